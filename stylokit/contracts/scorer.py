"""A scorer learns from the known texts, and then scores each candidate author for any text."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal, TypeAlias

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.contracts.component import Component
from stylokit.data.counts import Counts, indicator

Judge: TypeAlias = Callable[[Counts], Floats]
"""Maps texts to scores, texts × authors. Larger is likelier, and each row stands alone."""

Scaling: TypeAlias = Callable[[Floats], Floats]


@dataclass(frozen=True, eq=False)
class Known:
    """All that a scorer may learn from. Authors are numbered from 0, and each has a row."""

    counts: Counts
    authors: Ints
    seed: int = 0


class Scorer(Component):
    """Implement `fit`."""

    kind: ClassVar[str] = "scorer"
    needs_counts: ClassVar[bool] = False
    """Whether a table of relative frequencies must be refused."""

    @property
    def learning_curve(self) -> float:
        """Learning from r times the works earns r to this power times the sharpness."""
        return 0.25

    @abstractmethod
    def fit(self, known: Known) -> Judge:
        """Return the function that scores texts, whose columns are those of `known.counts`."""


class Distance(Scorer):
    """A scaling and a distance. Implement `between`; it then serves exploration too."""

    profile: Literal["mean", "pooled", "nearest"] = "mean"
    """What stands for an author: the mean of the texts, their sum, or the nearest one."""

    def scaling(self, rates: Floats) -> Scaling:
        """Learn how to scale rates from the known texts' rates, texts × items."""
        return np.asarray

    @abstractmethod
    def between(self, texts: Floats, profiles: Floats) -> Floats:
        """Return the distances between scaled rows, texts × profiles."""

    def fit(self, known: Known) -> Judge:
        """Score an author by minus the distance to that author's profile."""
        rates = known.counts.rates()
        scale, members = self.scaling(rates), indicator(known.authors)
        if self.profile == "nearest":
            return partial(self._nearest, scale, scale(rates[members.indices]), members.indptr[:-1])
        if self.profile == "pooled":
            profiles = scale(known.counts.pool(known.authors).rates())
        else:
            profiles = scale(members @ rates / np.bincount(known.authors)[:, None])
        return partial(self._nearest, scale, profiles, np.arange(len(profiles)))

    def _nearest(self, scale: Scaling, profiles: Floats, firsts: Ints, texts: Counts) -> Floats:
        """`firsts` has the place of each author's first profile."""
        return -np.minimum.reduceat(self.between(scale(texts.rates()), profiles), firsts, axis=1)
