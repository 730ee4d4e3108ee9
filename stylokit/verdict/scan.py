"""Rotation tests: for a step or a stretch beyond the drift, and for the drift itself.

Under the null hypothesis the part of the data that the drift leaves over looks alike in every
direction. So it may be rotated at will, and the whole search run again (Langsrud 2005). Turning
the patterns instead of the data comes to the same, and G need not be inverted again.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.verdict.series import Series
from stylokit.verdict.space import TINY, Space

DRAWS = 999
BATCH = 50  # rotations at a time, to stay in the processor's cache
SHORTEST = 3
"""The fewest documents on each side of a change, so that one or two odd ones are not a change."""

BENDS = np.linspace(-0.5, 0.5, 11)
"""Drift follows t + bend · t² for t from -1 to 1: these are the parabolas that never turn back."""

# Prices, in units of `Space.noise`. They share out the power, and the rotations pay them too.
BEND_PRICE = 1.5
DRIFT_PRICE = 6.5
STRETCH_PRICE = 2.7
RIVAL_PRICE = 3.0


@dataclass(frozen=True, eq=False)
class Scan:
    """The best step or stretch. Arrays over places run from 0 to the number of documents."""

    places: tuple[int, ...]  # one for a step, two for a stretch
    scores: Floats  # of a change at each place, less the best smooth curve's; -inf if not allowed
    contrasts: Floats  # of the pattern that has that score
    null: Floats  # the best score in each rotation


def drift_curve(series: Series, space: Space) -> Floats:
    """Return the unit coordinates of the best curve, or zeros if the covariates explain time."""
    curves, prices = _curves(series, space)
    return _unit(curves)[:, np.argmax(space.contrasts(curves) - prices)]


def scan_drift(series: Series, space: Space, rng: np.random.Generator) -> tuple[float, Floats]:
    """Return the score of the best curve, and its score in each rotation."""
    curves, prices = _curves(series, space)
    axes = _random_axes(space, np.empty((len(curves), 0)), rng)
    turned = axes @ _turn(axes.T @ curves, 0, rng)
    scores = (space.contrasts(np.hstack(list(turned))).reshape(DRAWS + 1, -1) - prices).max(axis=1)
    return float(scores[0]), scores[1:]


def scan_changes(series: Series, space: Space, rng: np.random.Generator) -> Scan | None:
    """Search every step and stretch, alone and on top of the drift. None if none is possible."""
    n, time = len(series), series.clocks()
    curve = drift_curve(series, space)
    # Each pattern is the difference of two columns. The step at n is all zeros.
    rivals = np.column_stack([time**2, time**3 - 0.6 * time])
    columns = space.coordinates(np.column_stack([series.steps(np.arange(n + 1)), rivals]))
    starts, stops = _candidates(n)
    extra = np.arange(rivals.shape[1])
    starts, stops = np.append(starts, n + 1 + extra), np.append(stops, np.full_like(extra, n))
    patterns = columns[:, starts] - columns[:, stops]
    lengths = (patterns**2).sum(axis=0)
    beyond = lengths - (curve @ patterns) ** 2
    possible = beyond > 1e-6
    starts, stops, lengths, beyond = (x[possible] for x in (starts, stops, lengths, beyond))
    abrupt = int((starts < n).sum())
    if not abrupt:
        return None

    noise = space.noise
    prices = np.exp(noise * (STRETCH_PRICE * (stops < n) + RIVAL_PRICE * (starts > n)))
    alone, on_drift = prices / lengths, prices * np.exp(noise * DRIFT_PRICE) / beyond
    if series.running:  # the reference for running text is of patterns that stand alone
        on_drift[:] = 1 / TINY
    drifts = int(curve.any())
    axes = _random_axes(space, curve[:, None][:, :drifts], rng)
    precision = axes.T * space.precision @ axes
    of_drift = precision[0, 0] if drifts else 1.0

    def scores(turned: Floats) -> Floats:
        weighted = precision @ turned
        products = turned.transpose(0, 2, 1) @ weighted
        squares = np.diagonal(products, axis1=1, axis2=2)
        own = squares[:, starts] + squares[:, stops] - 2 * products[:, starts, stops]
        shared = drifts * (weighted[:, 0, starts] - weighted[:, 0, stops])
        ratios = np.minimum(own * alone, (of_drift * own - shared**2) * on_drift)
        smooth = ratios[:, abrupt:].min(axis=1, keepdims=True, initial=min(of_drift, 1.0))
        return np.asarray(smooth / ratios[:, :abrupt])

    turned = _turn(axes.T @ columns, drifts, rng)
    observed = np.log(scores(turned[:1])[0])
    null = [scores(turned[i : i + BATCH]).max(axis=1) for i in range(1, DRAWS + 1, BATCH)]
    contrasts = space.contrasts(patterns[:, possible][:, :abrupt])
    return _best(n, starts[:abrupt], stops[:abrupt], observed, contrasts, np.log(np.hstack(null)))


def _best(n: int, starts: Ints, stops: Ints, scores: Floats, sizes: Floats, null: Floats) -> Scan:
    """Profile the winner: move the step, or each end of the stretch with the other held."""
    start, stop = starts[scores.argmax()], stops[scores.argmax()]
    profile, contrasts = np.full(n + 1, -np.inf), np.zeros(n + 1)
    for chosen, places in ((stops == stop, starts), ((starts == start) & (stop < n), stops)):
        chosen = chosen & (scores > profile[places]) & (places < n)
        profile[places[chosen]], contrasts[places[chosen]] = scores[chosen], sizes[chosen]
    return Scan((int(start),) if stop == n else (int(start), int(stop)), profile, contrasts, null)


def _candidates(n: int) -> tuple[Ints, Ints]:
    starts, stops = np.triu_indices(n + 1, SHORTEST)
    allowed = (starts >= SHORTEST) & ((stops == n) | (stops <= n - SHORTEST))
    return starts[allowed], stops[allowed]


def _curves(series: Series, space: Space) -> tuple[Floats, Floats]:
    """Bend every clock. Drift with the calendar is then no jump where years of work are missing."""
    times = series.clocks().T[:, :, None]
    prices = np.tile(space.noise * BEND_PRICE * (2 * BENDS) ** 2, len(times))
    return space.coordinates(np.hstack(list(times + BENDS * times**2))), prices


def _unit(columns: Floats) -> Floats:
    norms = np.linalg.norm(columns, axis=0)
    return np.asarray(columns / np.where(norms**2 > TINY, norms, np.inf))


def _random_axes(space: Space, first: Floats, rng: np.random.Generator) -> Floats:
    """Return an orthonormal basis that begins with the given columns and is otherwise random.

    It is drawn over the documents, so that it does not hang on the signs that LAPACK chooses.
    """
    drawn = rng.standard_normal((len(space.axes), len(first) - first.shape[1]))
    basis, triangle = np.linalg.qr(np.hstack([first, space.axes.T @ drawn]))
    return np.asarray(basis * np.sign(np.diag(triangle)))


def _turn(columns: Floats, held: int, rng: np.random.Generator) -> Floats:
    """Return the columns, then DRAWS copies with all rows but the first `held` shuffled and signed.

    On random axes that is a group of rotations, which is all that the test needs.
    """
    order = np.tile(np.arange(len(columns)), (DRAWS + 1, 1))
    order[1:, held:] = rng.permuted(order[1:, held:], axis=1)
    signs = np.ones(order.shape)
    signs[1:, held:] = rng.choice([-1.0, 1.0], signs[1:, held:].shape)
    return np.asarray(columns[order] * signs[:, :, None])
