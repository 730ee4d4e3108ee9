"""Ross's table of models as plain data, with his two checks on it."""

import math
from typing import Any

from stylokit.changepoints import RankedModel, rank_models
from stylokit.config.changes import TABLE_KEYS, Changes
from stylokit.errors import InputError
from stylokit.experiments.changes.material import Material
from stylokit.registry.named import label
from stylokit.runtime.progress import note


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
    if failed := [f"{m.name} {form(m.drift, m.changes)}" for m in ranked if not m.converged]:
        note(f"These fits did not converge, so their scores may be too low: {'; '.join(failed)}.")
    return ranked


def form(drift: bool, changes: bool) -> str:
    """Return the name of one of a model's four forms."""
    return ("constant", "with drift", "with changes", "with drift and changes")[drift + 2 * changes]


def rows(ranked: list[RankedModel], material: Material, config: Changes) -> list[dict[str, Any]]:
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
