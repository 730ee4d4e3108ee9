import pytest

from stylokit.corpus.load import load_corpus
from stylokit.counting.census import Request, count
from stylokit.counting.reading import Reading
from stylokit.plugin import Feature, Named
from stylokit.runtime import cache, progress, workers


@pytest.fixture
def write(tmp_path):
    """Write texts by file name into a new folder."""

    def write(files, name="corpus"):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        for file, text in files.items():
            (folder / file).write_text(text, "utf-8")
        return folder

    return write


@pytest.fixture
def census():
    """Return each feature's rows as dictionaries, and then the notes."""

    def census(path, *features, cut=None, cached=True, jobs=1, **keys):
        reading = Reading(**keys)
        requests = [Request(Named(Feature).build(feature), cut) for feature in features]
        with cache.using(cached), workers.using(jobs), progress.taking_notes() as notes:
            found = count(load_corpus(path, reading.readers), requests, reading)
        tables = [
            [{k: n for k, n in zip(c.items, row, strict=True) if n} for row in c.dense()]
            for c in found.counts
        ]
        return *tables, notes

    return census
