"""Testing a panel on known works that it has not seen, at a fixed ladder of lengths.

The ladder does not depend on the disputed texts, so no answer depends on another.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from stylokit.arrays import Ints
from stylokit.authorship.calibration import Calibration, Rung, Tests, gain
from stylokit.authorship.folds import Fold, grouped_folds
from stylokit.authorship.panel import Library, Panel, Voter, rows_of, train
from stylokit.authorship.passages import Ballot, Cover, Rows, requests
from stylokit.counting.census import Request
from stylokit.counting.samples import Cut
from stylokit.data.counts import Counts
from stylokit.runtime import workers
from stylokit.runtime.progress import taking_notes

LENGTHS = (100, 500, 1000, 2000, 5000, 20_000, 80_000)
UNIT = 500
"""The samples from which passages are put together for a voter that learns from whole works."""
NEARER = 1.3
"""Two lengths whose ratio is less than this are one rung."""
FEWEST_WORKS = 4
ENOUGH_WORKS = 200
MOST_WORKS = 2000
MOST_PASSAGES = 2000


@dataclass(frozen=True)
class Ladder:
    """What to count for the tests. Long passages reuse the samples that the voters learn from."""

    short: tuple[int, ...] = ()
    long: tuple[int, ...] = (0,)  # by default, the rows of a count table as they are
    requests: tuple[Request, ...] = ()  # voter by voter: for the long rungs, then each short one

    @staticmethod
    def of(voters: Sequence[Voter], most: int | None, works: int) -> "Ladder":
        """Return the ladder for a corpus of so many texts."""
        unit = max(voter.sample or UNIT for voter in voters)
        short = tuple(length for length in LENGTHS if length < unit)
        wanted = [Request(v.feature, Cover(v.sample or UNIT, most)) for v in voters]
        for length in short:
            passages = max(1, min(1000 // works, 10 * UNIT // length, 20))
            wanted += requests(voters, None, Cut(length, passages))
        return Ladder(short, LENGTHS[len(short) :] or (unit,), tuple(wanted))


def calibrate(
    panel: Panel,
    library: Library,
    ladder: Ladder,
    counted: Sequence[Counts],
    words: Ints,
    candidates: int,
    seed: int,
) -> Calibration | None:
    """Return what held-out works show, or None where the works are too few.

    `counted` answers `ladder.requests`. Authors numbered from `candidates` on are impostors.
    """
    pooled = replace(library, authors=np.minimum(library.authors, candidates))
    folds = _folds(pooled, candidates, seed)
    if not folds or not _enough(np.concatenate([fold.test for fold in folds]), pooled):
        return None
    voters = [trained.voter for trained in panel.voters]

    def test(fold: Fold) -> list[Tests]:
        with taking_notes():  # what is true of a fold need not be of the final panel
            trial = train(voters, "soft", library, fold.train, seed)
        trial = replace(trial, weights=panel.weights, voting=panel.voting)
        tested = _some(fold, seed)
        ballots = _ballots(trial, ladder, counted, tested, words[tested], candidates)
        return [_tests(*cast, tested, pooled, candidates) for cast in ballots]

    results = list(workers.map(test, folds, "Calibrating"))
    growth = len(library.authors) / float(np.mean([len(fold.train) for fold in folds]))
    rungs: list[Rung] = []
    for parts in zip(*results, strict=True):
        tests = Tests(*map(np.concatenate, zip(*(vars(t).values() for t in parts), strict=True)))
        if _enough(np.flatnonzero(np.isin(pooled.wholes, tests.works)), pooled):
            rung = Rung.of(tests, candidates, gain(panel, growth))
            if not rungs or rung.words > NEARER * rungs[-1].words:
                rungs.append(rung)
    return Calibration(tuple(rungs)) if rungs else None


def _folds(library: Library, candidates: int, seed: int) -> list[Fold]:
    """Return as many folds as a candidate usually has works, or the first few if they test enough.

    The more a fold has to learn from, the less must be assumed about the final panel.
    """
    n, written = len(library.authors), np.bincount(library.authors_of_wholes())[:candidates]
    k = int(np.clip(np.median(written), 2, max(5, min(n // ENOUGH_WORKS, 20))))
    folds = grouped_folds(np.arange(n), library.authors, library.families, k, seed)
    tested = np.cumsum([len(np.unique(library.wholes[fold.test])) for fold in folds])
    return folds[: np.searchsorted(tested, ENOUGH_WORKS) + 1]


def _enough(works: Ints, library: Library) -> bool:
    families, authors = set(library.families[works]), set(library.authors[works])
    return len(families) >= FEWEST_WORKS and len(authors) >= 2


def _some(fold: Fold, seed: int) -> Ints:
    return np.sort(np.random.default_rng(seed).permutation(fold.test)[:MOST_WORKS])


def _ballots(
    panel: Panel,
    ladder: Ladder,
    counted: Sequence[Counts],
    works: Ints,
    words: Ints,
    candidates: int,
) -> Iterator[tuple[Ballot, Ints, Ints]]:
    """Yield each rung's ballot, and each work's number of passages and their length (0 to skip)."""
    n = len(panel.voters)
    long, *short = (
        [Rows(v, rows_of(c, works)) for v, c in zip(panel.voters, counted[i : i + n], strict=True)]
        for i in range(0, len(counted), n)
    )
    below = 0
    for length, rows in zip(ladder.short, short, strict=True):
        lengths = np.minimum(length, words)
        pieces = rows[0].words // lengths
        yield (
            Ballot.cast(panel, rows, pieces, candidates),
            pieces,
            lengths * (words > NEARER * below),
        )
        below = length
    words, most = np.min([r.words for r in long], 0), np.min([r.sizes for r in long], 0)
    for length in ladder.long:
        pieces = np.clip(np.rint(words / max(length, 1)).astype(int), 1, most)
        lengths = np.maximum(words // pieces, 1) * (words >= NEARER * below)
        yield Ballot.cast(panel, long, pieces, candidates), pieces, lengths
        below = length


def _tests(
    ballot: Ballot, pieces: Ints, lengths: Ints, works: Ints, library: Library, candidates: int
) -> Tests:
    works, lengths = np.repeat(works, pieces), np.repeat(lengths, pieces)
    kept = np.flatnonzero(lengths)
    kept = kept[:: 1 + len(kept) // (MOST_PASSAGES + 1)]
    support, truth = ballot.support[kept], library.authors[works[kept]]
    fit = ballot.fit[kept, support[:, :candidates].argmax(axis=1)]
    return Tests(support, fit, truth, library.wholes[works[kept]], lengths[kept].astype(float))
