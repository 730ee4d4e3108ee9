"""Trying one method on some folds."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Ints
from stylokit.authorship.attributor import SAMPLES_PER_WORK
from stylokit.authorship.folds import Fold
from stylokit.authorship.panel import Library, Voter, rows_of, train
from stylokit.authorship.passages import Rows, requests
from stylokit.authorship.voting import Voting
from stylokit.counting.census import Request
from stylokit.counting.samples import Cut
from stylokit.data.counts import Counts
from stylokit.errors import InputError


@dataclass(frozen=True)
class Method:
    """One voter, or several with a voting scheme, tested on texts of one length."""

    name: str
    voters: tuple[Voter, ...]
    voting: Voting | None
    sample: int | None

    def requests(self, most: int | None) -> tuple[list[Request], list[Request]]:
        """Return what each voter learns from and is tested on. A work gives `most` tests.

        A voter with a `sample` of its own goes through the texts just as in an attribution.
        """
        tests, learning, testing = self.tests(most), [], []
        for voter in self.voters:
            if voter.sample == self.sample:
                learning.append(Request(voter.feature, tests))
                testing.append(learning[-1])
            else:
                learning += requests([voter], SAMPLES_PER_WORK)
                testing += requests([voter], SAMPLES_PER_WORK, tests)
        return learning, testing

    def tests(self, most: int | None) -> Cut | None:
        """Return how a work is cut into tests."""
        return Cut(self.sample, most) if self.sample else None


@dataclass(frozen=True, eq=False)
class Trial:
    """All that a worker needs. `texts` are the counts to test on, for each voter."""

    method: Method
    library: Library
    texts: Sequence[Counts]
    pieces: Ints  # how many tests each work gives
    folds: Sequence[Fold]
    seed: int


@dataclass(frozen=True, eq=False)
class Answers:
    """For each test: the work that it is from, the author given, and the number of candidates."""

    works: Ints
    authors: Ints
    candidates: Ints
    seconds: float

    @staticmethod
    def joined(parts: Sequence["Answers"]) -> "Answers":
        """Return all the answers as one."""
        return Answers(
            np.concatenate([part.works for part in parts]),
            np.concatenate([part.authors for part in parts]),
            np.concatenate([part.candidates for part in parts]),
            sum(part.seconds for part in parts),
        )


def run_trial(trial: Trial) -> Answers:
    """Train and answer in each fold. A failure names the method and ends the run."""
    try:
        return Answers.joined([_run_fold(trial, fold) for fold in trial.folds])
    except InputError as error:
        raise InputError(f"{trial.method.name}: {error}") from error
    except Exception as error:
        raise RuntimeError(f"the method {trial.method.name} failed: {error!r}") from error


def _run_fold(trial: Trial, fold: Fold) -> Answers:
    start, method = time.perf_counter(), trial.method
    panel = train(method.voters, method.voting or "hard", trial.library, fold.train, trial.seed)
    works, pairs = np.sort(fold.test), zip(panel.voters, trial.texts, strict=True)
    pieces = trial.pieces[works]
    scores = np.array(
        [Rows(voter, rows_of(counts, works)).scores(pieces) for voter, counts in pairs]
    )
    authors = panel.candidates[panel.vote(scores).argmax(axis=1)]
    candidates = np.full(len(authors), len(panel.candidates))
    return Answers(np.repeat(works, pieces), authors, candidates, time.perf_counter() - start)
