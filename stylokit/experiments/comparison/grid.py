"""The methods that a config asks for."""

from collections import Counter
from dataclasses import replace
from typing import Any

from stylokit.authorship.panel import Voter
from stylokit.config.comparison import Comparison
from stylokit.contracts.scorer import Scorer
from stylokit.corpus.corpus import Corpus
from stylokit.counting.table import default_feature
from stylokit.registry.named import Named, label
from stylokit.validation.trial import Method

SIZES = (100, 300, 1000, 3000)
SCORERS = ("cosine-delta", "burrows-delta", "min-max")


def defaults(config: Comparison, corpus: Corpus) -> dict[str, Any]:
    """Return the values of the keys that the config leaves open."""
    filled: dict[str, Any] = {}
    if config.features or config.scorers or not config.voters:
        sizes = SIZES if corpus.table is None else SIZES[:1]
        filled["features"] = config.features or tuple(default_feature(corpus, n) for n in sizes)
        filled["scorers"] = config.scorers or tuple(map(Named(Scorer).build, SCORERS))
    if any(config.samples):
        filled["samples_per_work"] = config.samples_per_work or 25
    if config.validation == "grouped-k-fold":
        filled["folds"] = config.folds or 5
    return filled


def methods(config: Comparison) -> list[Method]:
    """Return each method once. A feature and scorer learn from samples as long as the tests."""
    found: list[Method] = []
    for sample in config.samples:
        panels = {
            label(scorer): [Voter(feature=f, scorer=scorer, sample=sample) for f in config.features]
            for scorer in config.scorers
        }
        for voter in (*(v for panel in panels.values() for v in panel), *config.voters):
            own = f", trained on {voter.sample or 'all'} words" * (voter.sample != sample)
            found.append(Method(voter.name + own, (voter,), None, sample))
        for name, panel in ({"the voters": [*config.voters]} if config.voters else panels).items():
            found += [Method(f"{v} vote of {name}", tuple(panel), v, sample) for v in config.voting]
    found = [method for i, method in enumerate(found) if method not in found[:i]]
    alike = Counter((method.name, method.sample) for method in found)  # as two lists of one length
    return [
        replace(m, name=f"{m.name} ({i})") if alike[m.name, m.sample] > 1 else m
        for i, m in enumerate(found, 1)
    ]
