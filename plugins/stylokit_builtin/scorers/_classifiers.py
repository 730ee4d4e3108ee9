"""scikit-learn's classifiers, by name. A name is looked up in its list, and never imported."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from threading import Lock
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from stylokit.plugin import Floats, InputError, Ints

MOST_DENSE_CELLS = 200_000_000
LEAST_PROBABILITY = 1e-6
_ONE_AT_A_TIME = Lock()  # liblinear and libsvm have one random generator for all threads


@cache
def _classes() -> dict[str, type]:
    from sklearn.utils import all_estimators

    return dict(all_estimators("classifier"))


def build(name: str, parameters: Mapping[str, Any], seed: int = 0) -> Any:
    """Return an unfitted classifier, seeded unless the parameters say otherwise."""
    if name not in _classes():
        raise InputError(
            f"scikit-learn has no classifier '{name}'. It has {', '.join(_classes())}."
        )
    try:
        estimator = _classes()[name](**parameters)
    except TypeError as error:
        raise InputError(f"{name}: {error}") from error
    if "random_state" in estimator.get_params(deep=False) and "random_state" not in parameters:
        estimator.set_params(random_state=seed)
    return estimator


@dataclass(frozen=True, eq=False)
class Classifier:
    """A scikit-learn classifier that scores by its margins, or else by its log probabilities."""

    estimator: Any

    def fit(self, rows: csr_array, authors: Ints) -> "Classifier":
        """Fit the estimator. Its complaints are about the user's parameters or texts."""
        given = self._input(rows)
        try:
            with _ONE_AT_A_TIME:
                self.estimator.fit(given, authors)
        except (ValueError, TypeError) as error:
            raise InputError(f"{type(self.estimator).__name__}: {error}") from error
        return self

    def scores(self, rows: csr_array) -> Floats:
        """Return rows × authors."""
        estimator, given = self.estimator, self._input(rows)
        pairwise = getattr(estimator, "decision_function_shape", None) == "ovo"
        try:
            if hasattr(estimator, "decision_function") and not pairwise:
                margins = np.asarray(estimator.decision_function(given))
                return margins if margins.ndim == 2 else np.column_stack([-margins, margins])
            if hasattr(estimator, "predict_proba"):
                return np.asarray(np.log(estimator.predict_proba(given) + LEAST_PROBABILITY))
            return np.asarray(estimator.predict(given)[:, None] == estimator.classes_, float)
        except ValueError as error:
            raise InputError(f"{type(estimator).__name__}: {error}") from error

    def _input(self, rows: csr_array) -> Any:
        from sklearn.utils import get_tags

        if get_tags(self.estimator).input_tags.sparse:
            return rows.sorted_indices()
        if rows.shape[0] * rows.shape[1] > MOST_DENSE_CELLS:
            raise InputError(
                f"{type(self.estimator).__name__} needs a dense table, and {rows.shape[0]:,} × "
                f"{rows.shape[1]:,} is over {MOST_DENSE_CELLS:,} cells. Lower the feature's `size`."
            )
        return rows.toarray()
