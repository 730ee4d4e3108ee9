"""Inputs of any size, made from real books in the working folder."""

import csv
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from stylokit.plugin import decode


def _words(path: Path) -> list[str]:
    return decode(path.read_bytes()).split()


def _reordered(words: Sequence[str], rng: np.random.Generator) -> str:
    """Shuffle runs of four words, which keeps the style and makes a text that is no copy."""
    runs = [" ".join(words[i : i + 4]) for i in range(0, len(words), 4)]
    return " ".join(runs[i] for i in rng.permutation(len(runs)))


@cache
def enlarged(corpus: Path, times: int) -> Path:
    """Return a folder with `times` as many works, by `times` as many authors."""
    folder, rng = Path(f"{corpus.name}-x{times}").absolute(), np.random.default_rng(0)
    folder.mkdir()
    for path in sorted(corpus.glob("*.txt")):
        words = _words(path)
        for copy in range(times):
            name = path.name.replace("_", f"{chr(ord('a') + copy)}_", 1)
            (folder / name).write_text(_reordered(words, rng), "utf-8")
    return folder


@cache
def one_text(corpus: Path, length: int) -> Path:
    """Return a file of so many words, from the books one after another."""
    words: list[str] = []
    for path in sorted(corpus.glob("*.txt")):
        if len(words) < length:
            words += _words(path)
    file = Path(f"text-{length}.txt").absolute()
    file.write_text(" ".join(words[:length]), "utf-8")
    return file


@cache
def short_texts(
    corpus: Path, authors: int, each: int = 100, length: int = 150
) -> tuple[Path, Path]:
    """Return known and disputed folders of short texts. An "author" is a stretch of a novel."""
    known, unknown = (Path(f"short-{authors}-{side}").absolute() for side in ("known", "unknown"))
    known.mkdir(), unknown.mkdir()
    stretch = (each + 1) * length
    novels = map(_words, sorted(corpus.glob("*.txt")))
    parts = (w[i : i + stretch] for w in novels for i in range(0, len(w) - stretch, stretch))
    for author, words in zip(range(authors), parts, strict=False):
        for i in range(each + 1):
            text = " ".join(words[i * length : (i + 1) * length])
            file = (unknown if i == each // 2 else known) / f"Writer{author}x_text{i}.txt"
            file.write_text(text, "utf-8")
    return known, unknown


@cache
def career(documents: int, items: int) -> Path:
    """Return a count table that drifts, and jumps two thirds of the way through."""
    rng, time = np.random.default_rng(0), np.linspace(0, 1, documents)[:, None]
    slope, jump = rng.normal(0, 0.2, (2, items))
    weights = np.exp(slope * time + jump * (time > 2 / 3)) / np.arange(3, items + 3)
    weights *= 5000 / weights.sum(axis=1, keepdims=True)
    file = Path(f"career-{documents}x{items}.csv").absolute()
    with file.open("w", newline="") as out:
        table = csv.writer(out)
        table.writerow(["document", *(f"w{j}" for j in range(items))])
        for i, alpha in enumerate(weights):
            table.writerow([f"book{i}", *rng.multinomial(80_000, rng.dirichlet(alpha))])
    return file
