"""Every installed component passes the public checks, and the checks catch real faults."""

import numpy as np
import pytest

from stylokit import testing
from stylokit.plugin import Criterion, Feature, Scorer
from stylokit.registry.catalogue import catalogue

CHECKS = {
    "feature": testing.check_feature,
    "model": testing.check_model,
    "scorer": testing.check_scorer,
}
OFFERS = [(offer.kind, offer.name) for _, offer in catalogue().listing() if offer.kind in CHECKS]


@pytest.mark.parametrize(("kind", "name"), OFFERS)
def test_component(kind, name):
    component = catalogue().load(kind, name)()
    (testing.check_criterion if isinstance(component, Criterion) else CHECKS[kind])(component)


def test_a_scorer_that_looks_across_disputed_texts_is_caught():
    class Leaky(Scorer):
        """Centres the texts on their own mean."""

        def fit(self, known):
            means = known.counts.pool(known.authors).rates()
            return lambda texts: (texts.rates() - np.mean(texts.rates(), axis=0)) @ means.T

    with pytest.raises(AssertionError, match="other texts must not change a score"):
        testing.check_scorer(Leaky())


def test_a_feature_that_chooses_its_own_vocabulary_is_caught():
    class Choosy(Feature):
        """Keeps the first words."""

        def count(self, document):
            return dict.fromkeys(document.text.split()[: self.size], 1)

    with pytest.raises(AssertionError, match="for core to apply"):
        testing.check_feature(Choosy())
