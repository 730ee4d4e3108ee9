"""The best segmentation, exactly (Ross 2019, section 3.3).

With F(0) = 0, the best score of the first e rows is F(e) = max_s F(s) + L(s, e) - penalty, where
L(s, e) is the log-likelihood of rows s to e - 1. Few segments need to be fitted. The rest stand
in with upper bounds, and each round fits those in the segmentations that then look best. Once the
best has only fitted segments, no other can beat it.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from stylokit.arrays import Bools, Floats
from stylokit.changepoints.bounds import SLACK, best_ways, best_ways_on, bound
from stylokit.contracts.model import Fit, SegmentFitter
from stylokit.runtime.progress import track

OVERLAP = 0.75  # the least part that two segments must share for one to be the other's warm start
REACH = 0.25  # how far down a round looks, from the best bound towards the best sure score

Span: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Segment:
    """Rows `start` to `end - 1`, and their fit."""

    start: int
    end: int
    fit: Fit


@dataclass(frozen=True)
class Search:
    """What a search found."""

    whole: Segment
    """All rows as one segment: the model without change points."""
    best: tuple[Segment, ...]
    converged: bool
    """Whether every fit that the search compared converged."""


def search(fit: SegmentFitter, rows: int, shortest: int, penalty: float, bounded: bool) -> Search:
    """Return the segments, of `shortest` rows or more, that maximise Σ (L - penalty).

    `bounded` says that no cut lowers a log-likelihood. Without it every segment is fitted.
    """
    shortest = min(shortest, rows)
    values = np.full((rows + 1, rows + 1), np.nan)  # by end and start
    pieces = np.zeros(values.shape, bool)
    starting: dict[int, Segment] = {}  # the latest fit from each start,
    ending: dict[int, Segment] = {}  # and to each end
    converged = True
    for start, end in track(_wanted(values, pieces, shortest, penalty), "Fitting segments", None):
        found = fit(start, end, _near(end - start, starting.get(start), ending.get(end)))
        starting[start] = ending[end] = Segment(start, end, found)
        # NaN would mean "not fitted yet".
        values[end, start] = max(-np.inf, found.log_likelihood)
        pieces[end, start] = bounded and found.converged and values[end, start] > -np.inf
        converged &= found.converged

    starts, cuts = best_ways(values, shortest, penalty)[1], [rows]
    while cuts[-1]:
        cuts.append(int(starts[cuts[-1]]))
    # Keeping every fit would take more memory than making these few again takes time.
    best = tuple(Segment(*span, fit(*span, None)) for span in pairwise(reversed(cuts)))
    whole = best[0] if len(best) == 1 else Segment(0, rows, fit(0, rows, None))
    return Search(whole, best, converged and all(segment.fit.converged for segment in best))


def _near(length: int, *neighbours: Segment | None) -> Fit | None:
    for other in neighbours:
        if other and OVERLAP <= (other.end - other.start) / length <= 1 / OVERLAP:
            return other.fit
    return None


def _wanted(values: Floats, pieces: Bools, shortest: int, penalty: float) -> Iterator[Span]:
    """Yield the segments to fit. The caller enters each in `values` before it takes the next."""
    bounds = np.empty_like(values)
    while True:
        bound(values, pieces, bounds)
        before, starts = best_ways(bounds, shortest, penalty)
        after, stops = best_ways_on(bounds, shortest, penalty)
        hope, sure = before[-1], best_ways(values, shortest, penalty)[0][-1]
        if sure >= hope:
            return
        # Take the segments on both sides of each cut that a hopeful segmentation makes.
        (cuts,) = np.nonzero(before + after > hope - REACH * (hope - sure) - SLACK)
        firsts, ends = np.append(starts[cuts], cuts), np.append(cuts, stops[cuts])
        new = (firsts < ends) & np.isnan(values[ends, firsts])
        hopeful = set(zip(firsts[new].tolist(), ends[new].tolist(), strict=True))
        yield from sorted(_parts_first(values, hopeful, shortest))


def _parts_first(values: Floats, spans: set[Span], shortest: int) -> set[Span]:
    """Put a segment's unfitted parts in its place. They are cheaper, and bound many others too."""
    wanted = set()
    while spans:
        parts = {
            span: [(s, e) for s, e in _parts(*span, shortest) if math.isnan(values[e, s])]
            for span in spans
        }
        wanted |= {span for span, own in parts.items() if not own}
        spans = {part for own in parts.values() for part in own}
    return wanted


def _parts(start: int, end: int, shortest: int) -> list[Span]:
    """Cut a segment at the roundest binary number that leaves both parts long enough, if any."""
    low, high = start + shortest, end - shortest
    bits = ((low - 1) ^ high).bit_length() - 1
    return list(pairwise((start, high >> bits << bits, end))) if low <= high else []
