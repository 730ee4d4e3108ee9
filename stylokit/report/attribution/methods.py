"""The methods paragraph of the `attribution` experiment."""

from stylokit.report import wording
from stylokit.report.outline import Data
from stylokit.report.wording import listing, plural


def methods(data: Data, settings: Data, texts: bool) -> str:
    """Return the methods paragraph."""
    rows, candidates, voters = data["attributions"], data["candidates"], data["voters"]
    impostors, rolling = data["impostors"], settings["rolling"]
    works = plural(sum(candidate["works"] for candidate in candidates), "known work")
    who = listing(c["author"] for c in candidates) if len(candidates) <= 6 else ""
    others = f", and with {plural(impostors['works'], 'text')} by others" if impostors else ""
    given = [f"{voter['weight']:.3g}" for voter in voters]
    weights = f"weights {listing(given)}" if len(set(given)) > 1 else "equal weights"
    bar = (
        "the margin by which a candidate must beat the other people's texts"
        if impostors
        else "how poor a fit means that no candidate is the author"
    )
    most = settings["samples_per_work"]
    return wording.paragraph(
        f"We compared {plural(len(rows), 'disputed text')} with {works} by",
        (who or f"{len(candidates):,} candidates") + f"{others}.",
        "The method was" if len(voters) == 1 else f"There were {len(voters)} voters:",
        f"{'; and '.join(wording.voter(voter, voter['items']) for voter in voters)}.",
        len(voters) > 1 and f"They were combined by {data['voting']} voting, with {weights}.",
        most and any(v["sample"] for v in voters) and f"A text gave at most {most:,} samples.",
        wording.reading(settings) if texts else "The counts were read from a table.",
        "Vocabulary, scaling and models were learned without the disputed texts.",
        "Probabilities were calibrated at each text's length, by cross-validation over "
        f"the known works (seed {settings['seed']}). The same tests set {bar}."
        if data["calibration"]
        else "The known works were too few to calibrate probabilities.",
        rolling
        and f"Each text was also attributed in windows of {rolling['window']:,} words, which "
        f"start {rolling['step']:,} words apart.",
    )
