"""Attribution as a classifier."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_consistent_length, check_is_fitted

from stylokit.arrays import Floats
from stylokit.authorship import attributor
from stylokit.authorship.default import default_voters
from stylokit.config.attribution import Attribution
from stylokit.config.load import validate
from stylokit.errors import InputError
from stylokit.estimators.texts import as_corpus, job_keys
from stylokit.results.run import working


class AuthorClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """What `stylokit.attribute` does, with texts as X and authors as y.

    The parameters are the config keys of those names. Give whole works: it cuts its own
    samples, and calibrates by holding out each text of X as one work.
    """

    def __init__(self, voters: Any = None, voting: str = "soft", parser: Any = None, seed: int = 0):
        self.voters, self.voting, self.parser, self.seed = voters, voting, parser, seed

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from the known texts."""
        check_consistent_length(X, y)
        self.classes_, numbers = np.unique(np.asarray(y), return_inverse=True)
        keys = self.get_params(deep=False) | job_keys(self.parser) | {"known": [], "unknown": []}
        config = self.config_ = validate(Attribution, keys)
        known = as_corpus(X, config)
        # Padded numbers sort as `classes_` does, whatever the labels' type.
        works = (replace(w, author=f"{n:09}") for w, n in zip(known.works, numbers, strict=True))
        known = replace(known, works=tuple(works))
        if len(self.classes_) < 2:
            raise InputError("y must name at least two authors")
        with working(config):
            voters = config.voters or default_voters(known)
            self.attributor_ = attributor.fit(
                known, voters, config.voting, reading=config, seed=config.seed
            )
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        """Return the likeliest author of each text."""
        best = self._answer(X).best
        return np.asarray(self.classes_[best])

    def predict_proba(self, X: Any) -> Floats:
        """Return calibrated probabilities, texts × `classes_`."""
        if (probabilities := self._answer(X).probabilities) is None:
            raise InputError("the known texts are too few to calibrate probabilities")
        return probabilities

    def _answer(self, X: Any) -> attributor.Answers:
        check_is_fitted(self)
        with working(self.config_):
            return self.attributor_.answer(self.attributor_.count(as_corpus(X, self.config_)))
