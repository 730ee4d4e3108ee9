"""A linear classifier on damped, weighted counts."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from pydantic import Field, JsonValue, model_validator

from stylokit.plugin import Counts, Floats, InputError, Judge, Known, Scorer
from stylokit_builtin.scorers._classifiers import Classifier, build
from stylokit_builtin.scorers._ridge import directions
from stylokit_builtin.scorers._weighting import Weighting


class Linear(Scorer):
    """Ridge regression, or any scikit-learn classifier. It does best on samples of the works.

    Counts are damped almost to presence. An item weighs more if it is rare, and less if it varies
    between one author's works.
    """

    penalty: float = Field(default=0.1, ge=1e-4, le=1e6)
    """The ridge penalty, for rows of unit length."""
    classifier: str | None = None
    """The name of a scikit-learn classifier to use instead, such as LinearSVC."""
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    """That classifier's parameters, as plain values."""

    @model_validator(mode="after")
    def _every_key_counts(self) -> Self:
        if self.classifier is None and self.parameters:
            raise InputError("`parameters` needs a `classifier`")
        if self.classifier is not None:
            if self.penalty != type(self).model_fields["penalty"].default:
                raise InputError("`penalty` is for ridge. Give a classifier's in `parameters`.")
            build(self.classifier, self.parameters)
        return self

    @property
    def learning_curve(self) -> float:
        """Twice the works nearly halve the variance of ridge's scores, but keep their signal."""
        return 0.95 if self.classifier is None else super().learning_curve

    def fit(self, known: Known) -> Judge:
        weighting = Weighting.learn(known)
        rows = weighting(known.counts)
        if self.classifier is None:
            return _Judge(weighting, directions(rows, known.authors, self.penalty, known.seed))
        unfitted = Classifier(build(self.classifier, self.parameters, known.seed))
        return _Judge(weighting, unfitted.fit(rows, known.authors))


@dataclass(frozen=True, eq=False)
class _Judge:
    weighting: Weighting
    model: Floats | Classifier

    def __call__(self, texts: Counts) -> Floats:
        rows, model = self.weighting(texts), self.model
        scores = model.scores(rows) if isinstance(model, Classifier) else rows @ model
        return np.asarray(scores, float)
