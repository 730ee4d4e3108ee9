"""The methods paragraph of the `comparison` experiment."""

from stylokit.report import wording
from stylokit.report.outline import Data
from stylokit.report.wording import listing, plural


def methods(data: Data, settings: Data, texts: bool) -> str:
    """Return the methods paragraph."""
    tested = plural(data["tested_works"], "work")
    protocol = {
        "leave-one-work-out": f"Each of {tested} was held out in turn, with any copy of it.",
        "grouped-k-fold": f"In {data['folds']} folds that kept works whole, {tested} were tested.",
        "fixed-split": f"The tests were on a separate set of {tested}.",
        "author-subsets": f"A separate set of {tested} was tested against every set of two or "
        "more candidates that holds the true author.",
    }[data["validation"]]
    lengths = [length for length in settings["samples"] if length]
    tried = sum(m["sample"] == data["methods"][0]["sample"] for m in data["methods"])
    grid = [wording.voter(voter) for voter in settings["voters"]]
    if settings["features"]:
        scorers = wording.scorers(settings["scorers"])
        grid.insert(0, f"{wording.features(settings['features'])}, scored by {scorers}")
    if settings["voting"]:
        grid.append(f"their combination by {listing(settings['voting'])} voting")
    return wording.paragraph(
        f"We tried {plural(tried, 'attribution method')} on {plural(data['works'], 'work')} by",
        f"{len(data['authors']):,} authors: {'; '.join(grid)}.",
        wording.reading(settings) if texts else "The counts were read from a table.",
        protocol,
        bool(lengths)
        and f"Works were tested {'whole and ' * (None in settings['samples'])}in samples of "
        f"{listing(lengths)} words, at most {settings['samples_per_work']} a work.",
        "Vocabulary and scaling were learned from the training works alone. The 95% intervals",
        f"are from a Bayesian bootstrap of works (seed {settings['seed']}).",
        tried > 1
        and "Each method was compared with the leader by an exact paired sign-flip test over "
        "works, with Holm's correction.",
    )
