"""The best segmentation, exactly (Ross 2019, section 3.3).

With F(0) = 0, the best score of the first e rows is F(e) = max_s F(s) + L(s, e) - penalty, where
L(s, e) is the log-likelihood of rows s to e - 1.

If cutting a segment never lowers its log-likelihood, then L(s, e) <= L(s, m) + L(m, e). So the
segments already fitted bound the longer ones, and one whose bound cannot reach F(e) is not fitted.
PELT rests on the same inequality, but drops a start for good, even for ends so close that no
segment (m, e) is allowed. Here a bound comes only from a segment that was really fitted.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.contracts.model import Fit, SegmentFitter
from stylokit.runtime.progress import track

OVERLAP = 0.75  # the least part of a segment that a neighbour must cover to be a warm start
SLACK = 0.1  # added to each piece of a bound, since a fit stops a little short of its maximum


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

    `bounded` says that the inequality above holds. Without it every segment is fitted.
    """
    scores = np.full(rows + 1, -np.inf)
    scores[0] = 0.0
    last: dict[int, Segment] = {}  # end -> the last segment of the best way there
    bounds = {0: np.empty(0)}  # end -> an upper bound on L(start, end), for each start
    latest: dict[int, Segment] = {}  # start -> the longest segment fitted from there
    converged, leader = True, 0

    ends = [*range(shortest, rows - shortest + 1), rows]
    for end in track(ends, "Fitting segments", len(ends)):
        bound = bounds[end] = np.full(end, np.inf)
        # What each start's log-likelihood is added to; -inf once fitted, or if not allowed.
        waiting = scores[: max(end - shortest, 0) + 1] - penalty
        open_bound = bound[: len(waiting)]
        start, best = leader, -np.inf  # the last winner sets a high bar at once
        while True:
            segment = latest[start] = _extend(fit, start, end, latest.get(start))
            found = segment.fit
            converged &= found.converged
            score = waiting[start] + found.log_likelihood
            if score > best or end not in last:
                best, leader, last[end] = score, start, segment
            waiting[start] = -np.inf
            if bounded and found.converged:
                piece = bound[start] = found.log_likelihood + SLACK
                np.minimum(bound[:start], bounds[start] + piece, out=bound[:start])
            (hopeful,) = (open_bound > best - waiting).nonzero()
            if not len(hopeful):
                break
            start = int(hopeful[-1])  # the shortest first: it is cheap, and bounds the others
        scores[end] = best

    segments = [last[rows]]
    while segments[-1].start:
        segments.append(last[segments[-1].start])
    whole = segments[0] if len(segments) == 1 else _extend(fit, 0, rows, latest[0])
    return Search(whole, tuple(reversed(segments)), converged)


def _extend(fit: SegmentFitter, start: int, end: int, before: Segment | None) -> Segment:
    near = before.fit if before and before.end - start >= OVERLAP * (end - start) else None
    return Segment(start, end, fit(start, end, near))
