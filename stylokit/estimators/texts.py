"""What scikit-learn passes as X."""

from pathlib import Path
from typing import Any

from stylokit.corpus.corpus import Corpus, Work
from stylokit.corpus.load import is_path
from stylokit.corpus.readers import find_sources
from stylokit.corpus.source import Source
from stylokit.counting.reading import Reading
from stylokit.errors import InputError


def as_corpus(texts: Any, reading: Reading) -> Corpus:
    """Return a corpus in the order given, from texts or paths, or one column of them."""
    if isinstance(texts, str | Path) or getattr(texts, "shape", ())[1:] not in ((), (1,)):
        raise InputError("X must be a list, a Series or one column of texts or Paths")
    works = []
    for i, text in enumerate(texts.to_numpy().ravel() if hasattr(texts, "iloc") else texts):
        text = text[0] if getattr(text, "shape", None) == (1,) else text
        if is_path(text):
            works.append(Work(str(i), _source(Path(text), reading)))
        elif isinstance(text, str):
            works.append(Work(str(i), Source(f"text {i}", text)))
        else:
            raise InputError(f"text {i} is neither a string nor the Path of a file: {text!r:.60}")
    if not works:
        raise InputError("X holds no texts")
    return Corpus("X", tuple(works))


def _source(path: Path, reading: Reading) -> Source:
    """Only the text is wanted, so no metadata is sought beside it."""
    problems = [] if path.is_file() else [f"{path} is no file"]
    found = find_sources(path.parent, [path.name], reading.readers, problems, named=True)
    if problems:
        raise InputError(*problems)
    _, source = found[path.name]
    return source


def job_keys(parser: Any) -> dict[str, Any]:
    """Return how an estimator works: parses are worth caching, but one fold's counts are not,
    and scikit-learn's `n_jobs` does the parallel work."""
    return {"parser": parser, "cache": parser is not None, "jobs": 1}
