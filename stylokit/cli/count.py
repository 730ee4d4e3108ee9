"""`stylokit count`."""

import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from stylokit.cli.experiments import Corpus
from stylokit.cli.options import Feature, given, including, parsed, work_options


@including(work_options)
def count(
    keys: dict[str, Any],
    corpus: Corpus,
    out: Annotated[
        Path | None, Option(metavar="FILE.csv", help="Write here, not to stdout.")
    ] = None,
    feature: Feature = None,
    like: Annotated[Path | None, Option(metavar="TABLE", help="Use this table's columns.")] = None,
) -> None:
    """Write a count table, which any command takes in place of the texts."""
    from stylokit.config.count import Count
    from stylokit.config.load import validate
    from stylokit.results.table import count_table

    config = validate(Count, given(corpus=corpus, feature=parsed(feature), like=like) | keys)
    table, notes = count_table(config, out)
    for note in notes:
        print(f"Note: {note}", file=sys.stderr)
    if out:
        print(f"Saved: {out}", file=sys.stderr)
    else:
        print(table, end="")
