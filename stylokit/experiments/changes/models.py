"""Ross's table of models as plain data, with his two checks on it."""

import math
from dataclasses import asdict
from typing import Any

from stylokit.changepoints import RankedModel, goodness_of_fit, rank_models, shuffle_study
from stylokit.config.changes import TABLE_KEYS, Changes
from stylokit.errors import InputError
from stylokit.experiments.changes.material import Material
from stylokit.registry.named import label
from stylokit.runtime.progress import note

REPLICATES = 199


def rank(material: Material, config: Changes) -> list[RankedModel]:
    """Return the fitted models, best first. Frequencies have none."""
    if not config.models:
        return []
    if material.counts.relative:
        if idle := config.altered("verdict", *TABLE_KEYS):
            raise InputError(f"{idle[0]}: the models need counts, and this table holds frequencies")
        note("The table holds frequencies, so Ross's models, which need counts, are not fitted.")
        return []
    models = {label(model): model for model in config.models}
    counts = material.counts.with_other()[0]
    ranked = rank_models(counts, material.time, models, config.scorer, config.shortest)
    if failed := [f"{m.name} {_form(m.drift, m.changes)}" for m in ranked if not m.converged]:
        note(f"These fits did not converge, so their scores may be too low: {'; '.join(failed)}.")
    return ranked


def _form(drift: bool, changes: bool) -> str:
    return ("constant", "with drift", "with changes", "with drift and changes")[drift + 2 * changes]


def rows(ranked: list[RankedModel], material: Material) -> list[dict[str, Any]]:
    """Return the table. `score` is the scorer's, and `bic` is there whichever that is."""
    price = 0.5 * math.log(len(material.documents))
    return [
        {
            "model": model.name,
            "drift": model.drift,
            "changes": model.changes,
            "log_likelihood": model.log_likelihood,
            "parameters": model.parameters,
            "bic": model.log_likelihood - price * model.parameters,
            "score": model.score,
            "converged": model.converged,
            "change_points": [material.documents[row]["id"] for row in model.change_points],
        }
        for model in ranked
    ]


def fits(material: Material, config: Changes) -> list[dict[str, Any]] | None:
    """Return the bootstrap test of each model, constant and with drift, if it is asked for."""
    if not config.goodness_of_fit:
        return None
    counts, time = material.counts.with_other()[0], material.time
    can_drift = len(counts) >= config.shortest[1]
    return [
        {"model": label(model), "drift": drift}
        | asdict(goodness_of_fit(counts, time, model, REPLICATES, config.seed, drift))
        for model in config.models
        for drift in (False, True)[: 1 + can_drift]
    ]


def shuffles(material: Material, config: Changes) -> dict[str, Any] | None:
    """Return the shuffle study, if it is asked for."""
    if not config.shuffles:
        return None
    counts, models = material.counts.with_other()[0], {label(m): m for m in config.models}
    study = shuffle_study(
        counts, material.time, models, config.scorer, config.shuffles, config.seed, config.shortest
    )
    winners = [
        {"model": name, "drift": drift, "changes": changes, "wins": wins}
        for (name, drift, changes), wins in study.winners.items()
    ]
    return vars(study) | {"winners": winners, "false_alarm_rate": study.false_alarm_rate}
