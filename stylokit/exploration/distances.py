"""The table of distances, and the network of nearest neighbours."""

from collections.abc import Sequence

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.contracts.scorer import Distance
from stylokit.registry.named import label

NEIGHBOURS = 3


def distance_table(rates: Floats, scorer: Distance) -> Floats:
    """Return the distances between all the rows of texts × items, scaled together.

    Trees and maps need symmetry, so a one-sided distance is averaged over both directions.
    """
    scaled = scorer.scaling(rates)(rates)
    table = np.array(scorer.between(scaled, scaled), float)
    if table.shape != (len(rates),) * 2 or not np.isfinite(table).all() or table.min() < -1e-9:
        raise ValueError(f"the scorer {label(scorer)} must give a finite distance ≥ 0 to each pair")
    np.fill_diagonal(table, 0)
    return np.asarray(np.maximum(table + table.T, 0) / 2)


def neighbours(table: Floats) -> Ints:
    """Return the other texts in order of distance from each, texts × (texts − 1)."""
    others = np.where(np.eye(len(table), dtype=bool), np.inf, table)
    return np.argsort(others, axis=1, kind="stable")[:, :-1]


def network(tables: Sequence[Floats]) -> Ints:
    """Return the weights of the consensus network of Eder (2017), texts × texts.

    In each table, each text gives 3, 2 and 1 to its links with its three nearest neighbours.
    """
    weights = np.zeros(tables[0].shape, int)
    for table in tables:
        nearest = neighbours(table)[:, :NEIGHBOURS]
        weights[np.arange(len(table))[:, None], nearest] += NEIGHBOURS - np.arange(nearest.shape[1])
    return weights + weights.T
