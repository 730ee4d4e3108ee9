"""What the commonest items say, whatever the scorer: for which author, or for another language."""

from dataclasses import dataclass, replace

import numpy as np

from stylokit.arrays import Bools, Floats, Ints
from stylokit.counting.vocabulary import Vocabulary
from stylokit.data.counts import Counts

COMMONEST = 2000
SHOWN = 10
BASIC = 100


@dataclass(frozen=True)
class Telling:
    """An item's count in a text, and the counts that the two authors' habits would give."""

    item: str
    count: float
    expected: float
    expected_of_rival: float
    weight: float


@dataclass(frozen=True, eq=False)
class Habits:
    """Each author's rates of the commonest items, authors × items.

    `low` and `high` are the rates in two halves of the author's works. Only a difference that
    holds between the nearer halves counts, which keeps one book's names and topic out.
    """

    vocabulary: Vocabulary
    rates: Floats
    low: Floats
    high: Floats

    @staticmethod
    def learn(vocabulary: Vocabulary, known: Counts, authors: Ints) -> "Habits":
        """Learn from the rows of whole works. `authors` has an entry for each work."""
        vocabulary = _first(vocabulary, COMMONEST)
        counts = vocabulary.apply(known)
        works = counts.rows.work
        own = authors[works]
        # An author's only work is halved by its samples, if it has any.
        units = np.where(np.bincount(authors)[own] > 1, works, np.arange(len(works)))
        pairs, unit = np.unique(own * len(works) + units, return_inverse=True)
        owners = pairs // len(works)
        place = np.arange(len(pairs)) - np.searchsorted(owners, owners)
        later = 2 * place // np.bincount(owners)[owners]
        numbers, half = np.unique((2 * owners + later)[unit], return_inverse=True)
        halves = counts.pool(half)
        firsts = np.flatnonzero(numbers % 2 == 0)
        rates, whole = halves.rates(), halves.pool(numbers // 2).rates()
        # Half an occurrence in an author's texts is as near to never as they can show.
        floor = 0.5 * rates.sum(axis=1).mean() / max(np.median(halves.matrix.sum(axis=1)), 1e-9)
        floor = min(floor, rates[rates > 0].min(initial=1) if known.relative else 1)
        low, high = (end.reduceat(rates, firsts) + floor for end in (np.minimum, np.maximum))
        return Habits(vocabulary, whole, low, high)

    def foreign(self, rows: Counts, passages: Ints, authors: Ints) -> Bools:
        """Mark the passages with under a third of the basic items that their authors would use.

        A classifier weighs only what it knows, so it can be sure of a text in another language.
        """
        texts = _first(self.vocabulary, BASIC).apply(rows).pool(passages)
        expected = self.rates[authors, :BASIC] * texts.denominators()
        due = -np.expm1(-expected).sum(axis=1)
        return np.asarray((due > 10) & ((texts.dense() > expected / 10).sum(axis=1) < due / 3))

    def tell(self, texts: Counts, winners: Ints, rivals: Ints) -> list[list[Telling]]:
        """Return the items that most favour each text's winner, by their presence or absence.

        The weight is the Poisson log-likelihood ratio, count × log(a / b) − length × (a − b).
        """
        texts = self.vocabulary.apply(texts)
        texts = texts.pool(np.unique(texts.rows.work, return_inverse=True)[1])
        names, bounds, found = list(self.vocabulary.items), texts.matrix.indptr, []
        lengths = np.broadcast_to(texts.denominators(), texts.matrix.shape)
        for i, (winner, rival) in enumerate(zip(winners, rivals, strict=True)):
            counts, entries = np.zeros(len(names)), slice(bounds[i], bounds[i + 1])
            counts[texts.matrix.indices[entries]] = texts.matrix.data[entries]
            a = np.clip(self.low[rival], self.low[winner], self.high[winner])
            b = np.clip(a, self.low[rival], self.high[rival])
            weights = counts * np.log(a / b) - lengths[i] * (a - b)
            best = np.argpartition(-weights, min(SHOWN, len(names) - 1))[:SHOWN]
            best = best[np.lexsort((best, -weights[best]))]
            expected = self.rates[[[winner], [rival]], best] * lengths[i, best]
            values = np.column_stack([counts[best], *expected, weights[best]]).tolist()
            found.append(
                [Telling(names[j], *row) for j, row in zip(best, values, strict=True) if row[3] > 0]
            )
        return found


def _first(vocabulary: Vocabulary, size: int) -> Vocabulary:
    items = vocabulary.items
    return replace(vocabulary, items=items.take(np.arange(min(size, len(items)))))
