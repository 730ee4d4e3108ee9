"""Making a count table and writing it."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from stylokit.config.count import Count
from stylokit.corpus.load import load_corpus
from stylokit.corpus.table_out import write_table
from stylokit.counting.census import Request, count
from stylokit.counting.pairing import check_keys, check_pairing
from stylokit.counting.table import default_feature, feature_for, tabulate
from stylokit.counting.vocabulary import Vocabulary
from stylokit.errors import InputError
from stylokit.results.folder import check_file, move_all
from stylokit.results.run import working


def count_table(config: Count, out: Path | None) -> tuple[str, list[str]]:
    """Return a table as CSV, with the notes of the run. Write it to `out`, whole or not at all."""
    if out:
        if out.suffix.lower() != ".csv":
            raise InputError(f"{out}: a count table is written as CSV, so end its name in .csv")
        check_file(out, config.overwrite)
    with working(config) as notes:
        corpus = load_corpus(config.corpus, config.readers)
        inputs = [*corpus.tables, *(work.source.content for work in corpus.works if work.source)]
        if out and out.resolve() in [*inputs, config.like]:
            raise InputError(f"{out} is one of the inputs")
        check_keys([corpus], config)
        if config.like is None:
            counts = tabulate(corpus, config.feature or default_feature(corpus), config)
        elif (model := load_corpus(config.like)).table is None:
            raise InputError(f"like: {config.like} is not a count table")
        else:
            feature = config.feature or feature_for(model)
            check_pairing([corpus, model], [feature], config)
            [every] = count(corpus, [Request(feature)], config).counts
            counts = Vocabulary(model.table.items).apply(every)
    text = io.StringIO()
    write_table(counts, [w.id for w in corpus.works], text, [w.author for w in corpus.works])
    if out:
        with TemporaryDirectory(prefix=".draft-", dir=out.parent) as name:
            new, old = Path(name, "new"), Path(name, "old")
            new.write_text(text.getvalue(), "utf-8-sig", newline="")
            move_all([(out, old)] * (config.overwrite and out.exists()) + [(new, out)])
    return text.getvalue(), notes
