"""How the default attribution holds up with few authors, little text or unequal amounts."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import TypeAlias

import numpy as np

import stylokit
from benchmarks import peers

Novels: TypeAlias = list[list[str]]


def _excerpts(novels: Novels) -> Novels:
    return [words[len(words) // 3 :][:2500] for words in novels]


# name -> (the authors in a contest, what is known of the author in each place)
CASES: dict[str, tuple[int, Callable[[int, Novels], Novels]]] = {
    "Two authors at a time": (2, lambda _, novels: novels),
    "One novel an author": (99, lambda _, novels: novels[:1]),
    "2,500 words of each of two novels": (99, lambda _, novels: _excerpts(novels)),
    "That for every other author": (99, lambda i, novels: _excerpts(novels) if i % 2 else novels),
}


def rows(corpora: Path, python: str) -> Iterator[list[object]]:
    """Hold out each author's three novels in turn, and attribute 25 passages of 1,000 words."""
    yield ["Known", "Novels", "Right", "Word SVM", "Mean probability", "Wrongly refused"]
    for (case, (size, keep)), language in product(CASES.items(), ("English", "German")):
        shelves = defaultdict(list)
        for text, author in zip(*peers.read(corpora / f"{language.lower()}-novels"), strict=True):
            shelves[author].append(text.split())
        authors = [author for author, novels in shelves.items() if len(novels) == 3]
        scores = []
        for held, first in product(range(3), range(0, len(authors) - 1, size)):
            known, truth, passages = {}, [], []
            for i, author in enumerate(authors[first : first + size]):
                disputed, *others = shelves[author][held:] + shelves[author][:held]
                known |= {
                    f"{author}_{k}": " ".join(w) for k, w in enumerate(keep(i + held, others))
                }
                starts = np.linspace(1000, len(disputed) - 2000, 25).astype(int)
                passages += [" ".join(disputed[start : start + 1000]) for start in starts]
                truth += [author] * len(starts)
            ours = stylokit.attribute(known, passages, cache=False).to_dict()["attributions"]
            labels = [name.partition("_")[0] for name in known]
            theirs = peers.svm_answers(list(known.values()), labels, passages)
            scores += [
                (row["author"] == true, svm == true, row["probability"], row["none_of_these"])
                for row, svm, true in zip(ours, theirs, truth, strict=True)
            ]
        means = np.array(scores, float).mean(axis=0)
        yield [case, language, *("–" if np.isnan(mean) else f"{mean:.3f}" for mean in means)]
