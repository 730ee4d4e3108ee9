"""Accuracy against the number of features, of words and of candidates."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from stylokit.report import wording
from stylokit.report.drawing.lines import MOST_SERIES, accuracy_lines
from stylokit.report.outline import Data, Plot


def by_size(ranking: Sequence[Data]) -> list[Plot]:
    """Plot the methods of one ranking that differ only in their feature's size."""
    sized = [m for m in ranking if m["feature"] and m["feature"]["size"]]
    series: dict[str, dict[float, float]] = defaultdict(dict)
    for m in sized:
        series[wording.without_size(m["name"])][math.log(m["feature"]["size"])] = m["accuracy"]
    ticks = {math.log(m["feature"]["size"]): f"{m['feature']['size']:,}" for m in sized}
    about = f"Accuracy on {wording.tested(ranking[0]['sample'])}, as rarer features are added."
    return _curves("feature-count", "Number of features", about, series, ticks)


def by_length(ranked: Sequence[Data]) -> list[Plot]:
    """Plot each method across the rankings, with whole works last."""
    whole = 2.5 * max(m["sample"] or 1 for m in ranked)
    series: dict[str, dict[float, float]] = defaultdict(dict)
    ticks = {}
    for m in ranked:
        series[m["name"]][at := math.log(m["sample"] or whole)] = m["accuracy"]
        ticks[at] = f"{m['sample']:,}" if m["sample"] else "whole"
    about = "Accuracy as the tested texts grow longer."
    return _curves("sample-length", "Words in a sample", about, series, ticks)


def by_candidates(ranking: Sequence[Data]) -> list[Plot]:
    """Plot the methods of one ranking by the size of the authors' subset."""
    series = {m["name"]: {float(n): a for n, a in m["by_candidates"].items()} for m in ranking}
    ticks = {float(n): n for n in ranking[0]["by_candidates"]}
    about = f"Accuracy on {wording.tested(ranking[0]['sample'])}, as the choice grows wider."
    return _curves("candidates", "Number of candidates", about, series, ticks)


def _curves(
    name: str,
    title: str,
    about: str,
    series: dict[str, dict[float, float]],
    ticks: dict[float, str],
) -> list[Plot]:
    """Return a plot of the best series that have more than one point, if there are any."""
    lines = [(label, values) for label, values in series.items() if len(values) > 1]
    lines.sort(key=lambda line: -sum(line[1].values()) / len(line[1]))
    about += f" The best {MOST_SERIES} of {len(lines)} methods." * (len(lines) > MOST_SERIES)
    draw = partial(accuracy_lines, dict(lines[:MOST_SERIES]), dict(sorted(ticks.items())), title)
    return [Plot(name, title, about, draw)] if lines else []
