"""The methods paragraph of the `changes` experiment."""

from stylokit.report import wording
from stylokit.report.outline import Data
from stylokit.report.wording import listing, plural


def methods(data: Data, settings: Data, texts: bool) -> str:
    """Return the methods paragraph."""
    n, unit = len(data["documents"]), data["unit"]
    fits, study = data["goodness_of_fit"], data["shuffles"]
    counted = wording.feature(settings["feature"], data["features"])
    counted = counted if texts else f"{plural(data['features'], 'column')} of a table"
    order = "against their dates" if data["time"] == "date" else "in order"
    material = (
        f"along one text of {data['words']:,} words, shown in {n} windows"
        if unit == "window"
        else f"in {plural(n, unit)}, taken {order}"
    )
    return wording.paragraph(
        f"We followed the rates of {counted} {material}.",
        data["left_out"] and f"We left out {listing(data['left_out'], 6)}.",
        texts and wording.reading(settings),
        data["models"] and _table(data, settings),
        fits
        and "Goodness of fit was tested by a parametric bootstrap with "
        f"{fits[0]['replicates']:,} replicates.",
        study and f"The ranking was repeated on {plural(study['shuffles'], 'random order')}.",
        _verdict(data, settings),
    )


def _table(data: Data, settings: Data) -> str:
    models = settings["models"]
    plain, drifting = settings["shortest"]
    return (
        f"Following Ross (2019), we fitted the model{'s' * (len(models) > 1)} "
        f"{listing(map(wording.component, models))} without and with drift and change points, by "
        f"exact search over segments of at least {plural(plain, data['unit'])} ({drifting} with "
        f"drift), and ranked the fits by {data['scorer'].upper()}."
    )


def _verdict(data: Data, settings: Data) -> str:
    verdict = data["verdict"]
    if verdict["method"] != "calibrated":
        return "The verdict is that of the best fit. It is not a test, and has no p-values."
    if not verdict["conclusive"]:
        return "There was too little material to test for drift or change."
    return wording.paragraph(
        "The verdict comes from tests for an abrupt change beyond a gradual trend, allowing for",
        "the search over places, and for drift given the changes found, each at the level",
        f"{verdict['significance']:g}. The null distributions are those of random rotations",
        f"of the residuals (seed {settings['seed']}).",
        data["unit"] != "document"
        and "Since neighbouring parts of a text are not independent, a finding also had to exceed "
        "what the wandering of style within one book can give.",
        data["covariates"] and f"The tests allowed for {listing(data['covariates'])}.",
    )
