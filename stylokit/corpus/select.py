"""Choosing works by their metadata."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from stylokit.corpus.corpus import Corpus, Work
from stylokit.corpus.metadata import fold
from stylokit.corpus.order import time_order
from stylokit.errors import InputError, choices, some
from stylokit.runtime.progress import note


def column(corpus: Corpus, name: str) -> list[str]:
    """Return each work's value in a column of metadata, or its `id`. A missing value is empty."""
    key = name.strip().lower()
    valid = {"id"}.union(*(work.metadata for work in corpus.works))
    if key not in valid:
        raise InputError(f"{corpus.name} has no column '{name}'. {choices(name, valid)}")
    return [work.id if key == "id" else work.metadata.get(key, "") for work in corpus.works]


def leave_out(corpus: Corpus, unwanted: Mapping[str, object]) -> Corpus:
    """Return the corpus without the works that have any of these values, in any letter case."""
    dropped: set[int] = set()
    problems: list[str] = []
    for name, given in unwanted.items():
        try:
            cells = column(corpus, name)
        except InputError as error:
            problems += error.problems
            continue
        folded = list(map(fold, cells))
        for value in given if isinstance(given, list | tuple | set | range) else [given]:
            wanted = fold("" if value is None else str(value))
            if not (matches := {i for i, cell in enumerate(folded) if cell == wanted}):
                valid = choices(value, set(cells) - {""})
                problems.append(f"no document of {corpus.name} has the {name} '{value}'. {valid}")
            dropped |= matches
    if len(dropped) == len(corpus):
        problems.append(f"every document of {corpus.name} is left out")
    if problems:
        raise InputError(*problems)
    if not dropped:
        return corpus
    kept = corpus.take([i for i in range(len(corpus)) if i not in dropped])
    if kept.disorder is None or kept.table is not None:
        return kept
    order, disorder = time_order(kept.works, "folder")  # the undated works may be gone
    return replace(kept.take(order), disorder=disorder)


def without_files_of(corpus: Corpus, disputed: Corpus) -> Corpus:
    """Return the corpus without the very files that are disputed, which may lie in its folder."""
    files = set(map(_file, disputed.works)) - {None}
    same = [bool(files) and _file(work) in files for work in corpus.works]
    if all(same):
        raise InputError(
            f"{corpus.name}: every file in it is also disputed. To test on works of known "
            "authorship, use `stylokit compare`."
        )
    if names := [work.id for work, drop in zip(corpus.works, same, strict=True) if drop]:
        note(f"Nothing is learned from these disputed files in {corpus.name}: {some(names)}.")
    return corpus.take([i for i, drop in enumerate(same) if not drop]) if names else corpus


def _file(work: Work) -> tuple[str, int, int] | None:
    """Return what tells a file from any other, by whatever folders it is reached."""
    if not (work.source and isinstance(path := work.source.content, Path)):
        return None
    status = path.stat()
    return path.name, status.st_dev, status.st_ino
