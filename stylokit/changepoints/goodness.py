"""Does a model describe the counts at all? Ross's parametric bootstrap (2019, section 3.1)."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.changepoints.replicates import replicate
from stylokit.contracts.model import Fit, Model
from stylokit.errors import InputError


@dataclass(frozen=True)
class GoodnessOfFit:
    """A small `p_value` says that the documents vary more than the model allows."""

    statistic: float
    p_value: float
    replicates: int
    converged: bool
    """Whether the fit to the counts, and every refit, converged."""


def can_bootstrap(model: Model) -> bool:
    """Say whether the model has the two optional methods that `goodness_of_fit` needs."""
    return type(model).variances is not Model.variances and type(model).sample is not Model.sample


def goodness_of_fit(
    counts: Ints | Floats,
    time: Ints | Floats,
    model: Model,
    replicates: int,
    seed: int,
    drift: bool = False,
) -> GoodnessOfFit:
    """Test one segment by S = Σ (count - mean)² / variance, which is Equation 1.

    Each replicate draws documents of the same lengths from the fit, and is fitted afresh. The
    p-value counts the observed table among them, so it is never below 1 / (replicates + 1).
    """
    if not can_bootstrap(model):
        raise InputError(
            f"{type(model).__name__} has no `variances` and `sample`, "
            "so its goodness of fit cannot be tested."
        )
    table, times = np.ascontiguousarray(counts, float), np.ascontiguousarray(time, float)
    lengths = np.rint(table.sum(axis=1)).astype(np.int64)
    fit = model.fit(table, times, drift)
    observed = _statistic(model, fit, table, lengths, times)
    task = partial(_simulate, model, fit, lengths, times, drift)
    drawn = replicate(task, replicates, seed, "Testing the fit", batch=100)
    as_large = sum(statistic >= observed for statistic, _ in drawn)
    converged = fit.converged and all(done for _, done in drawn)
    return GoodnessOfFit(observed, (1 + as_large) / (1 + replicates), replicates, converged)


def _statistic(model: Model, fit: Fit, counts: Floats, lengths: Ints, time: Floats) -> float:
    residuals = counts - lengths[:, None] * model.shares(fit, time)
    variances = model.variances(fit, lengths, time)
    varies = variances > 1e-9  # not an empty document, nor an item that is absent or alone
    return float((residuals[varies] ** 2 / variances[varies]).sum())


def _simulate(
    model: Model, fit: Fit, lengths: Ints, time: Floats, drift: bool, rng: np.random.Generator
) -> tuple[float, bool]:
    counts = model.sample(fit, lengths, time, rng).astype(float)
    refit = model.fit(counts, time, drift, fit)
    return _statistic(model, refit, counts, lengths, time), refit.converged
