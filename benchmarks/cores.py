"""What a second core gives, in wall time."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks import measure


def rows(corpora: Path, python: str) -> Iterator[list[object]]:
    """Yield the header, then a row for each job."""
    yield ["Job", "One process", "Two", "Times faster"]
    zola, novels = corpora / "career-counts" / "fr_zola.csv", corpora / "detectives" / "known"
    jobs: dict[str, list[object]] = {
        "10,000 shuffles of 35 books": ["changes", zola, "--set=shuffles=10000"],
        "Parsing 10 novels with spaCy": [
            "count",
            novels,
            "--feature=dependency-rules",
            "--parser=spacy",
        ],
    }
    for name, command in jobs.items():
        one, two = (measure.stylokit(*command, f"--jobs={n}").wall for n in (1, 2))
        yield [name, f"{one:.0f} s", f"{two:.0f} s", f"{one / two:.2f}"]
