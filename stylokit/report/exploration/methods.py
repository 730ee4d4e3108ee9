"""The methods paragraph of the `exploration` experiment."""

from stylokit.report import wording
from stylokit.report.outline import Data
from stylokit.report.wording import listing, plural


def methods(data: Data, settings: Data, texts: bool) -> str:
    """Return the methods paragraph."""
    consensus, zeta = data["consensus"], data["zeta"]
    sizes, agreement = consensus["sizes"], consensus["agreement"]
    counted = wording.feature(settings["feature"], data["features"])
    linkage = "Ward's method" if settings["linkage"] == "ward" else f"{settings['linkage']} linkage"
    share = "more than half" if agreement == 0.5 else f"at least {100 * agreement:g}%"
    sentences = [
        f"We described {plural(len(data['documents']), 'document')} by the relative frequencies of",
        f"{counted}. {wording.reading(settings)}"
        if texts
        else f"{plural(data['features'], 'column')} of a table.",
        f"Distances were measured by {wording.scorer(settings['scorer'], False)}, with any",
        f"scaling taken over all the documents, and clustered by {linkage}.",
        f"The consensus tree keeps the branches found in {share} of the trees made from the",
        f"{listing(sizes, 100)} commonest of those features.",
        "The maps are the classical multidimensional scaling of the distances, and the principal",
        "components of the features' correlation matrix.",
    ]
    if zeta:
        (first, second), (ours, theirs) = zeta["groups"], zeta["segments"]
        sentences += [
            f"Craig's Zeta (Craig and Kinney 2009) contrasted {plural(ours, 'segment')} of",
            f"{zeta['segment']:,} words from {first} with {theirs:,} from {second}, over all the",
            "items counted, however rare.",
        ]
    return " ".join(sentences)
