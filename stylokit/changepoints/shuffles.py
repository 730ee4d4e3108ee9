"""How often does the criterion see time in documents that have none? (Ross 2019, section 4.2)"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.changepoints.ranking import SHORTEST, rank_models
from stylokit.changepoints.replicates import replicate
from stylokit.contracts.criterion import Criterion
from stylokit.contracts.model import Model

ROWS_A_BATCH = 200  # enough work to hide the cost of sending the table to a worker


class Winner(NamedTuple):
    """The best model of one shuffle. `changes` says that it has at least one change point."""

    name: str
    drift: bool
    changes: bool


@dataclass(frozen=True)
class ShuffleStudy:
    """The models that won when the documents were put in random orders."""

    shuffles: int
    winners: dict[Winner, int]
    """How often each won, the commonest first."""
    unconverged: int
    """The number of shuffles in which some fit did not converge."""

    @property
    def false_alarm_rate(self) -> float:
        """The share of shuffles won by a model with drift or a change: the paper's R / M."""
        alarms = sum(n for winner, n in self.winners.items() if winner.drift or winner.changes)
        return alarms / self.shuffles


def shuffle_study(
    counts: Ints | Floats,
    time: Ints | Floats,
    models: Mapping[str, Model],
    criterion: Criterion,
    shuffles: int,
    seed: int,
    shortest: tuple[int, int] = SHORTEST,
) -> ShuffleStudy:
    """Deal the documents out to the same times at random, and rank the models each time."""
    task = partial(_shuffle, counts, time, dict(models), criterion, shortest)
    results = replicate(task, shuffles, seed, "Shuffling", batch=1 + ROWS_A_BATCH // len(counts))
    winners = Counter(winner for winner, _ in results)
    return ShuffleStudy(shuffles, dict(winners.most_common()), sum(not ok for _, ok in results))


def _shuffle(
    counts: Ints | Floats,
    time: Ints | Floats,
    models: Mapping[str, Model],
    criterion: Criterion,
    shortest: tuple[int, int],
    rng: np.random.Generator,
) -> tuple[Winner, bool]:
    ranked = rank_models(counts[rng.permutation(len(counts))], time, models, criterion, shortest)
    best = ranked[0]
    winner = Winner(best.name, best.drift, bool(best.change_points))
    return winner, all(model.converged for model in ranked)
