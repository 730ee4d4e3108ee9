"""Any feature as a transformer."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from stylokit.arrays import Floats
from stylokit.config.base import Job
from stylokit.config.load import validate
from stylokit.contracts.feature import Feature
from stylokit.counting.census import Request, count
from stylokit.counting.vocabulary import choose
from stylokit.data.counts import Counts
from stylokit.estimators.texts import as_corpus, job_keys
from stylokit.registry.catalogue import catalogue
from stylokit.registry.named import Named
from stylokit.results.run import working


class FeatureTransformer(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns texts into rates or counts, over a vocabulary chosen from the training texts.

    `feature` and `parser` are given as in a config. A grid search can set a feature's own
    parameters, as in `feature__size`.
    """

    def __init__(self, feature: Any = "function-words", rates: bool = True, parser: Any = None):
        self.feature, self.rates, self.parser = feature, rates, parser

    def set_params(self, **params: Any) -> Self:
        """Set parameters, including the feature's own."""
        nested = {k: params.pop(k) for k in list(params) if k.startswith("feature__")}
        super().set_params(**params)
        if nested:
            given = self.feature
            if isinstance(given, Feature):
                given = {"name": catalogue().name_of(given), **given.model_dump(exclude_unset=True)}
            base = given if isinstance(given, Mapping) else {"name": given}
            self.feature = {**base, **{k.removeprefix("feature__"): v for k, v in nested.items()}}
        return self

    def fit(self, X: Any, y: Any = None) -> Self:
        """Choose the vocabulary. `y`, the authors, matters only to features like limit-words."""
        self._fit(X, y)
        return self

    def fit_transform(self, X: Any, y: Any = None) -> Floats:
        """Fit and transform, counting the texts once."""
        return self._values(self._fit(X, y))

    def transform(self, X: Any) -> Floats:
        """Return texts × items."""
        check_is_fitted(self)
        return self._values(self._count(X))

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        """Return the items' names."""
        return np.array(list(self.vocabulary_.items), object)

    def _fit(self, X: Any, y: Any) -> Counts:
        self.feature_: Feature = Named(Feature).build(self.feature)
        counts = self._count(X)
        authors = None if y is None else np.unique(np.asarray(y), return_inverse=True)[1]
        self.vocabulary_ = choose(counts, self.feature_.selection(), authors)
        return counts

    def _count(self, X: Any) -> Counts:
        job = validate(Job, job_keys(self.parser))
        with working(job):
            return count(as_corpus(X, job), [Request(self.feature_)], job).counts[0]

    def _values(self, counts: Counts) -> Floats:
        kept = self.vocabulary_.apply(counts)
        return kept.rates() if self.rates else kept.dense()
