"""The verdict: split the series while a change is significant, then test for drift."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from stylokit.arrays import Floats
from stylokit.verdict import running
from stylokit.verdict.place import Place, locate
from stylokit.verdict.scan import DRAWS, SHORTEST, Scan, scan_changes, scan_drift
from stylokit.verdict.series import Series
from stylokit.verdict.space import Space, measure
from stylokit.verdict.turns import Turns, find_turns

SIGNIFICANCE, RUNNING_SIGNIFICANCE = 0.01, 0.02
"""The default levels. On real books each gives about two false alarms in a hundred."""

FEWEST = 2 * SHORTEST
"""The fewest documents that can be judged, besides one for each column of covariates."""


@dataclass(frozen=True)
class Change:
    """An abrupt change. The p-value allows for the search over places and over segments."""

    place: Place
    p_value: float


@dataclass(frozen=True, eq=False)
class Verdict:
    """Whether the style drifts, and where it changes beyond that."""

    drift: bool
    drift_p_value: float | None  # None where the changes and covariates leave too little to test
    changes: tuple[Change, ...]
    closest: Change | None  # the best candidate that fell short
    evidence: Floats  # -log10 p for a change just before each row


def default_significance(series: Series) -> float:
    """Return the level for separate works, or that for running text."""
    return RUNNING_SIGNIFICANCE if series.running else SIGNIFICANCE


def judge(series: Series, significance: float, seed: int = 0) -> Verdict | None:
    """Return the verdict, or None if there is too little to tell."""
    rng = np.random.default_rng(seed)
    tests = list(_split(series, 0, len(series), 0.0, significance, rng))
    if not tests:
        return None
    found = sorted((change for test, _ in tests for change in test), key=lambda c: c.place.row)
    changes = tuple(change for change in found if change.p_value <= significance)
    rest = [change for change in found if change.p_value > significance]
    drift = _drift(series, changes, rng)
    return Verdict(
        drift is not None and drift <= significance,
        drift,
        changes,
        min(rest, key=lambda change: change.p_value, default=None),
        np.max([evidence for _, evidence in tests], axis=0),
    )


def _split(
    whole: Series, start: int, stop: int, floor: float, level: float, rng: np.random.Generator
) -> Iterator[tuple[list[Change], Floats]]:
    """Yield the best candidate and the evidence in these rows, then in each part that it leaves.

    Each part has its own drift and its own yardstick, since two hands vary in different ways. The
    parts share the level by their lengths, and none can be surer than the split that made it.
    """
    series = whole.part(start, stop)
    edges = series.edges()
    blocks = series.pool(edges)
    if not (space := measure(blocks, FEWEST - 1)) or not (scan := scan_changes(blocks, space, rng)):
        return
    share = len(series) / len(whole)
    cuts, p_values = scan.places, _p_values(scan, blocks, space)
    if p_values.min() > level * share and (turns := find_turns(blocks, space)):
        bound = _turns_p_value(turns, blocks, space)
        if bound <= level * share:
            cuts = turns.places
            p_values[list(cuts)] = bound
    p_values = np.clip(p_values / share, floor, 1)
    p_value = float(min(max(p_values.min(), 1 / (DRAWS + 1) / share), 1))
    places = [
        Place(start + place.row, start + place.earliest, start + place.latest)
        for place in locate(series, edges, space, cuts)
    ]
    evidence = np.interp(np.arange(len(whole)), start + edges, np.log10(1 / p_values))
    yield [Change(place, p_value) for place in places], evidence
    if p_value <= level:
        limits = [start, *(place.row for place in places), stop]
        for first, last in pairwise(limits):
            yield from _split(whole, first, last, p_value, level, rng)


def _p_values(scan: Scan, blocks: Series, space: Space) -> Floats:
    """Return each place's p-value. Past the last rotation it falls slowly, to show the peak."""
    top = np.sort(scan.null)[-50:]
    past = np.maximum(scan.scores - top[-1], 0) / (top.mean() - top[0] + 1e-3)
    p_values: Floats = _rank(scan.scores, scan.null) / (1 + past)
    if blocks.running:
        p_values = np.maximum(p_values, running.CHANGE.p_values(scan.contrasts, blocks, space))
    return p_values


def _turns_p_value(turns: Turns, blocks: Series, space: Space) -> float:
    contrasts = np.array([turns.contrast])
    floor = running.CHANGE.p_values(contrasts, blocks, space)[0] if blocks.running else 0
    return float(max(turns.p_value, floor, 1 / (DRAWS + 1)))


def _rank(scores: Floats, null: Floats) -> Floats:
    """Return the share of the rotations, with the data as one more, that score as high."""
    return np.asarray((1 + (null >= scores[:, None] - 1e-9).sum(axis=1)) / (1 + len(null)))


def _drift(series: Series, changes: tuple[Change, ...], rng: np.random.Generator) -> float | None:
    steps = series.steps(np.array([change.place.row for change in changes], int))
    given = replace(series, covariates=np.hstack([series.covariates, steps]))
    blocks = given.pool(given.edges())
    if not (space := measure(blocks, FEWEST - 2)):
        return None
    score, null = scan_drift(blocks, space, rng)
    scores = np.array([score])
    floor = running.DRIFT.p_values(scores, blocks, space)[0] if series.running else 0
    return float(max(_rank(scores, null)[0], floor))
