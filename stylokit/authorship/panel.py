"""A panel of voters, trained on some of the works of a counted corpus."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from stylokit.arrays import Floats, Ints
from stylokit.authorship.folds import grouped_folds
from stylokit.authorship.voting import Voting, learn, vote
from stylokit.contracts.component import Settings
from stylokit.contracts.feature import Feature
from stylokit.contracts.scorer import Distance, Judge, Known, Scorer
from stylokit.counting.vocabulary import Vocabulary, choose
from stylokit.data.counts import Counts, indicator
from stylokit.errors import InputError
from stylokit.registry.named import Named, label
from stylokit.runtime.progress import note

LEARNING_FOLDS = 5


class Voter(Settings):
    """A feature with a scorer."""

    feature: Annotated[Feature, Named(Feature)]
    """What to count."""
    scorer: Annotated[Scorer, Named(Scorer)]
    """How to score the authors on those counts."""
    weight: PositiveFloat = Field(default=1, allow_inf_nan=False)
    """Its weight in the vote. Learned voting starts from it."""
    sample: PositiveInt | None = None
    """Learn from samples of this many words; null learns from whole works."""

    @property
    def name(self) -> str:
        """The feature and the scorer, with what is not default about them."""
        return f"{label(self.feature)} + {label(self.scorer)}"

    def check(self, counts: Counts) -> None:
        """Refuse frequencies, known or disputed, where the scorer needs counts."""
        if counts.relative and self.scorer.needs_counts:
            raise InputError(f"{label(self.scorer)} needs counts, but the table has frequencies")


@dataclass(frozen=True, eq=False)
class Library:
    """The known documents: their counts for each voter, and three numbers for each document."""

    counts: Sequence[Counts]
    authors: Ints
    wholes: Ints  # the work that it is a part of
    families: Ints  # what it is held out with: the other parts, and any copies

    def authors_of_wholes(self) -> Ints:
        """Return the author of each whole work."""
        return self.authors[np.unique(self.wholes, return_index=True)[1]]


@dataclass(frozen=True, eq=False)
class Trained:
    """A voter that has learned from the known works."""

    voter: Voter
    vocabulary: Vocabulary
    judge: Judge

    def scores(self, texts: Counts) -> Floats:
        """Return texts × candidates, larger for likelier: a distance is negated."""
        self.voter.check(texts)
        scores = self.judge(self.vocabulary.apply(texts))
        if not np.isfinite(scores).all():
            raise ArithmeticError(f"{self.voter.name} gave a score that is not a finite number")
        return scores

    def evidence(self, scores: Floats) -> Floats:
        """Put scores on a logarithmic scale, where only the ratios of distances count."""
        if isinstance(self.voter.scorer, Distance):
            return -np.log(np.maximum(-scores, 1e-12))
        return scores


@dataclass(frozen=True, eq=False)
class Panel:
    """Trained voters. Column j of any scores is the author `candidates[j]`."""

    voters: list[Trained]
    candidates: Ints
    weights: Floats
    voting: Voting

    def evidence(self, scores: Floats) -> Floats:
        """Put every voter's scores on its logarithmic scale."""
        return np.array([v.evidence(own) for v, own in zip(self.voters, scores, strict=True)])

    def vote(self, scores: Floats) -> Floats:
        """Return each candidate's share of the vote, texts × candidates."""
        return vote(self.evidence(scores), self.weights, self.voting)


def rows_of(counts: Counts, works: Ints) -> Counts:
    """Return the rows that belong to these works."""
    theirs = np.isin(counts.rows.work, works)
    return counts if theirs.all() else counts.take(np.flatnonzero(theirs))


def in_wholes(counts: Counts, wholes: Ints) -> Counts:
    """Return the same rows, as samples of whole works: a novel's chapters all share its names."""
    rows = counts.rows.copy()
    rows.work = wholes[rows.work]
    return replace(counts, rows=rows)


def train(
    voters: Sequence[Voter], voting: Voting, library: Library, works: Ints, seed: int = 0
) -> Panel:
    """Train on these works. No other work shapes a vocabulary, a scale or a weight."""
    candidates = np.unique(library.authors[works])
    trained = []
    for voter, every in zip(voters, library.counts, strict=True):
        voter.check(every)
        counts = rows_of(every, works)
        authors = np.searchsorted(candidates, library.authors[counts.rows.work])
        counts = in_wholes(counts, library.wholes)
        vocabulary = choose(counts, voter.feature.selection(), authors)
        judge = voter.scorer.fit(Known(vocabulary.apply(counts), authors, seed))
        trained.append(Trained(voter, vocabulary, judge))
    weights = np.array([voter.weight for voter in voters], float)
    if voting == "learned":
        learned = _learn_weights(voters, weights, library, works, seed)
        if learned is None:
            note("No author has two known works to learn weights from, so the vote is soft.")
            return Panel(trained, candidates, weights, "soft")
        weights = learned
    return Panel(trained, candidates, weights, voting)


def _learn_weights(
    voters: Sequence[Voter], prior: Floats, library: Library, works: Ints, seed: int
) -> Floats | None:
    evidence, truth = [], []
    candidates = np.unique(library.authors[works])
    for fold in grouped_folds(works, library.authors, library.families, LEARNING_FOLDS, seed):
        panel = train(voters, "soft", library, fold.train, seed)
        if len(panel.candidates) == len(candidates):
            pairs = zip(panel.voters, library.counts, strict=True)
            scores = [_by_work(voter, rows_of(counts, fold.test)) for voter, counts in pairs]
            evidence.append(panel.evidence(np.array(scores)))
            truth.append(np.searchsorted(candidates, library.authors[np.sort(fold.test)]))
    return learn(np.concatenate(evidence, axis=1), np.concatenate(truth), prior) if truth else None


def _by_work(voter: Trained, rows: Counts) -> Floats:
    """Score each work by the mean over its rows, which are as long as those the voter knows."""
    works = np.unique(rows.rows.work, return_inverse=True)[1]
    return np.asarray(indicator(works) @ voter.scores(rows) / np.bincount(works)[:, None])
