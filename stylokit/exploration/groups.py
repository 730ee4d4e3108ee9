"""Sorting works into groups by a column of their metadata."""

from stylokit.corpus.corpus import Corpus, Work
from stylokit.errors import InputError, choices


def facts(work: Work) -> dict[str, str]:
    """Return all that is known of a work, by column."""
    date = None if work.date is None else f"{work.date:g}"
    known = {**work.metadata, "author": work.author, "title": work.title, "date": date}
    return {column: value for column, value in known.items() if value}


def default_column(corpus: Corpus) -> str | None:
    """Return `author` if there are several, or else `date` if there are several."""
    for column in ("author", "date"):
        if len({facts(work).get(column) for work in corpus.works}) > 1:
            return column
    return None


def groups_by(corpus: Corpus, column: str | None) -> list[str | None]:
    """Return each work's value in a column, or None where it has none."""
    known = [facts(work) for work in corpus.works]
    columns = {name for work in known for name in work}
    if column is not None and column not in columns:
        raise InputError(
            f"colour: {corpus.name} has no metadata column '{column}'. {choices(column, columns)}"
        )
    return [work.get(column or "") for work in known]
