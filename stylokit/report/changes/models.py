"""Ross's table of models, and his two checks on it."""

from stylokit.report.outline import Data, Table
from stylokit.report.wording import listing, number, p_value, percent


def tables(data: Data) -> list[Table | str]:
    """Return the ranking, the goodness of fit and the shuffles, as far as they were made."""
    if not data["models"]:
        return []
    fits, study = data["goodness_of_fit"], data["shuffles"]
    untested = "To test how well these models fit, run again with `goodness_of_fit: true`."
    return [
        _ranking(data),
        _fits(fits) if fits else untested,
        *([_shuffles(study)] if study else []),
    ]


def _name(model: Data) -> str:
    form = " + drift" * model["drift"] + " + changes" * model.get("changes", False)
    return f"{model['model']}{form}{'' if model.get('converged', True) else ' (not converged)'}"


def _ranking(data: Data) -> Table:
    models, scorer = data["models"], data["scorer"].upper()
    numbers = {document["id"]: str(i) for i, document in enumerate(data["documents"], 1)}
    cells = [
        [
            _name(m),
            listing(map(numbers.get, m["change_points"]), 8) or ("none" if m["changes"] else "–"),
            *(number(m["score"], 1), number(m["score"] - models[0]["score"], 1)),
            *(number(m["log_likelihood"], 1), f"{m['parameters']:,}"),
        ]
        for m in models
    ]
    caption = f"Larger is better. A change is numbered by the first {data['unit']} after it."
    if data["verdict"]["method"] == "calibrated":
        caption += " The verdict does not rest on this table, which can take drift for changes."
    columns = ["Model", "Changes", f"#{scorer}", "#Gap", "#Log-likelihood", "#Parameters"]
    return Table(f"Ranked by {scorer}", caption, columns, cells, [0], wide=True)


def _fits(fits: list[Data]) -> Table:
    return Table(
        "Goodness of fit",
        "The statistic sums the squared, standardised residuals. A small p-value says that the "
        "counts vary more than the model allows. Models in bold are not rejected at 5%.",
        ["Model", "#Statistic", "#p"],
        [[_name(fit), number(fit["statistic"], 0), p_value(fit["p_value"])] for fit in fits],
        [i for i, fit in enumerate(fits) if fit["p_value"] > 0.05],
    )


def _shuffles(study: Data) -> Table:
    return Table(
        "In random orders",
        "The best model after each shuffle. No drift or change is left to find, so any is a "
        f"false alarm: {percent(study['false_alarm_rate'])} were.",
        ["Model", "#Wins"],
        [[_name(winner), f"{winner['wins']:,}"] for winner in study["winners"]],
    )
