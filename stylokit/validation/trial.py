"""Trying one method on some folds."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Ints
from stylokit.authorship.folds import Fold
from stylokit.authorship.panel import Library, Voter, rows_of, train
from stylokit.authorship.voting import Voting
from stylokit.data.counts import Counts
from stylokit.errors import InputError


@dataclass(frozen=True)
class Method:
    """One voter, or several with a voting scheme, tested on texts of one length."""

    name: str
    voters: tuple[Voter, ...]
    voting: Voting | None
    sample: int | None


@dataclass(frozen=True, eq=False)
class Trial:
    """All that a worker needs. `texts` are the counts to test on, for each voter."""

    method: Method
    library: Library
    texts: Sequence[Counts]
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
    texts = [rows_of(counts, fold.test) for counts in trial.texts]
    authors = panel.candidates[panel.vote(panel.scores(texts)).argmax(axis=1)]
    candidates = np.full(len(authors), len(panel.candidates))
    return Answers(texts[0].rows.work, authors, candidates, time.perf_counter() - start)
