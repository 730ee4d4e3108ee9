"""The one way into a corpus."""

from collections.abc import Sequence
from pathlib import Path

from stylokit.contracts.reader import Reader
from stylokit.corpus.corpus import Corpus, Work
from stylokit.corpus.source import Source
from stylokit.registry.named import Named


def load_corpus(given: object, readers: Sequence[Reader] = ()) -> Corpus:
    """Return the corpus at a path."""
    path, reader = Path(str(given)), Named(Reader).build("text")
    files = sorted(path.glob("*.txt")) if path.is_dir() else [path]
    works = [Work(f.stem, Source(str(f), f, reader), f.stem.split("_")[0]) for f in files]
    return Corpus(str(path), tuple(works))
