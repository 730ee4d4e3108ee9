"""Real runs of every experiment, in every mode, on small texts with troublesome names."""

import csv
from collections import Counter
from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import multinomial

import stylokit
from stylokit.plugin import Distance, Feature, Fit, Model

WORDS = [a + b for a in "bcdfgh" for b in ("a", "e", "i", "o", "u", "ay", "ee", "oo")]
WORDS += ["και", "что", "的", "了"]
AUTHORS = ["<script>alert(1)</script>", r"$\frac{$ 100%", "=1+1", "曹雪芹", "Фёдор Достоевский"]
TITLES = [
    "The Life and Strange Surprizing Adventures of Robinson Crusoe, of York, Mariner",
    '"><img src=x onerror=alert(1)> --> & {{ 7*7 }}',
    "Ἱστορία τοῦ Πελοποννησιακοῦ Πολέμου",
    "Преступление и наказание",
    "占旺相四美钓游鱼 奉严词两番入家塾",
    "$x^2$ and $\\bad{$",
    "=HYPERLINK(1)",
]


class Initials(Feature):
    """A third party's feature, whose items are markup."""

    prefix: str = "<b>$"

    def count(self, document):
        return Counter(f"{self.prefix}{word[0]}$" for word in document.words.items)


class Canberra(Distance):
    def between(self, texts, profiles):
        return cdist(texts, profiles, "canberra")


class Pooled(Model):
    def fit(self, counts, time, drift, near=None):
        fit = Fit(0.0, (counts.sum(axis=0) + 1) / (counts.sum() + counts.shape[1]))
        return Fit(self.log_likelihood(fit, counts, time).sum(), fit.coefficients)

    def parameters(self, items, drift):
        return items - 1

    def shares(self, fit, time):
        return np.tile(fit.coefficients, (len(time), 1))

    def log_likelihood(self, fit, counts, time):
        return multinomial.logpmf(counts, counts.sum(axis=1), fit.coefficients)


def prose(hand, words, seed):
    habit = np.random.default_rng(hand).dirichlet(np.full(len(WORDS), 4))
    return " ".join(np.random.default_rng([hand, seed]).choice(WORDS, words, p=habit))


def texts(hands, words=800):
    return {f"{TITLES[i % 7]} {i}": prose(hand, words, 500 + i) for i, hand in enumerate(hands)}


def table(rows):
    rng = np.random.default_rng(0)
    return pd.DataFrame(rng.poisson(80, (rows, 12)), [f"d{i}" for i in range(rows)], WORDS[:12])


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    def folder(hands, words=1200):
        path, rows = tmp_path_factory.mktemp("texts"), [["file", "author", "title", "year", "form"]]
        for i, hand in enumerate(map(int, hands)):
            (path / f"t{i:03}.txt").write_text(prose(hand, words, i), "utf-8")
            author = AUTHORS[hand % 5] + f" {hand}" * (hand >= 5)
            rows.append([f"t{i:03}.txt", author, f"{TITLES[i % 7]} {i}", 1800 + i, "ab"[i % 2]])
        with (path / "metadata.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return path

    explore, changes = stylokit.explore, stylokit.changes
    attribute, compare = stylokit.attribute, stylokit.compare
    two, four = [0] * 7 + [1] * 7, [0, 1, 2, 3] * 3
    spliced = {"book": f"{prose(0, 6000, 900)} {prose(1, 5000, 901)}"}
    voters = [
        {"feature": Initials(), "scorer": Canberra()},
        {"feature": "graphemes", "scorer": "min-max"},
    ]
    sizes = [{"name": "function-words", "size": [5, 10, 11, 50]}]
    modes = {
        "explore-5": lambda: explore(folder(range(5))),
        "explore-zeta": lambda: explore(folder(four), zeta=AUTHORS[:2], segment=50),
        "explore-100": lambda: explore(folder(np.arange(100) // 3, 300)),
        "explore-dates": lambda: explore(
            folder([0] * 30, 300), feature=Initials(), scorer=Canberra()
        ),
        "explore-table": lambda: explore(table(200)),
        "changes": lambda: changes(
            folder(two), goodness_of_fit=True, shuffles=3, covariates="form"
        ),
        "changes-100": lambda: changes(folder(np.arange(100) // 20, 300), models=[], time="date"),
        "changes-bic": lambda: changes(
            folder(two), verdict="bic", feature=Initials(), models=[Pooled()]
        ),
        "changes-text": lambda: changes(spliced, models="multinomial"),
        "changes-few": lambda: changes(folder([0, 1])),
        "changes-none": lambda: changes(table(12) / 2000),
        "attribute": lambda: attribute(folder(four), texts([0, 1, 2, 3, 9, 0])),
        "attribute-rolling": lambda: attribute(folder(four), spliced, rolling=500),
        "attribute-uncalibrated": lambda: attribute(
            folder([0, 1]), texts([0, 1, 7]), voters=voters, rolling=400
        ),
        "attribute-verify": lambda: attribute(
            folder([0] * 4), texts([8]), impostors=texts([1, 2, 3, 4])
        ),
        "attribute-many": lambda: attribute(
            folder(four), texts([0, 1, 2] * 400, 60), voters=voters
        ),
        "attribute-table": lambda: attribute(
            table(8).rename(lambda d: f"{'AB'[d > 'd3']}_{d}"), table(2) + 1
        ),
        "compare": lambda: compare(folder(four), features=sizes, samples=[50, 200, None]),
        "compare-subsets": lambda: compare(
            folder(four),
            test=folder([0, 1, 2], 40),
            validation="author-subsets",
            voters=voters,
            voting="hard",
        ),
        "compare-40": lambda: compare(
            folder(np.arange(80) // 2, 100),
            features=Initials(),
            scorers=Canberra(),
            validation="grouped-k-fold",
        ),
    }
    assert tuple(modes) == MODES
    return cache(lambda mode: modes[mode]())


MODES = (
    *("explore-5", "explore-zeta", "explore-100", "explore-dates", "explore-table"),
    *("changes", "changes-100", "changes-bic", "changes-text", "changes-few", "changes-none"),
    *("attribute", "attribute-rolling", "attribute-uncalibrated", "attribute-verify"),
    *("attribute-many", "attribute-table", "compare", "compare-subsets", "compare-40"),
)


@pytest.fixture(params=MODES)
def mode(request):
    return request.param


@pytest.fixture(scope="session")
def saved(run, tmp_path_factory):
    return cache(lambda mode: run(mode).save(tmp_path_factory.mktemp(f"saved-{mode}-")))
