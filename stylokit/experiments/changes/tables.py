"""The tables of the `changes` experiment, from the plain data."""

from typing import Any

from stylokit.experiments.findings import Table


def tables(data: dict[str, Any]) -> dict[str, Table]:
    """Return the tables. One that has no meaning in this run is empty."""
    verdict, scorer = data["verdict"], data["scorer"]
    numbers = {document["id"]: i for i, document in enumerate(data["documents"], 1)}
    models = [
        {key: model[key] for key in ("model", "drift", "changes", "log_likelihood", "parameters")}
        | {scorer: model["score"], "changes_at": [numbers[name] for name in model["change_points"]]}
        for model in data["models"]
    ]
    effects = [(f"change at {change['first_after']}", change) for change in verdict["changes"]]
    effects += [("drift", verdict["drift_effect"])] * verdict["drift"]
    return {
        "models": models,
        "changes": [_change(change, data["unit"] == "window") for change in verdict["changes"]],
        "drivers": [{"of": name} | row for name, effect in effects for row in effect["drivers"]],
        "documents": [{"number": numbers[row["id"]]} | row for row in data["documents"]],
        "goodness_of_fit": data["goodness_of_fit"] or [],
        "shuffles": data["shuffles"]["winners"] if data["shuffles"] else [],
    }


def _change(change: dict[str, Any], inside_text: bool) -> dict[str, Any]:
    key, interval = "word" if inside_text else "first_after", change["interval"]
    ends = {end: interval and interval[end][key] for end in ("earliest", "latest")}
    rest = ("fraction", "p_value", "size", *["quotation"] * inside_text)
    return {key: change[key]} | ends | {name: change[name] for name in rest}
