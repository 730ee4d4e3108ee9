"""Goldman and Allison's Markov chain of tags, their "preterminal tag bigram model"."""

from collections import Counter
from itertools import pairwise

from pydantic import PositiveInt

from stylokit.plugin import GIVEN, Document, Feature


class PosMarkov(Feature):
    """P(tag | previous tag), with items such as `DT → NN`.

    Each sentence runs from `(start)` to `(end)`, so a tag's transitions add up to its count.
    """

    needs = "tags"
    conditional = True

    size: PositiveInt | None = 200
    """Keep this many of the commonest transitions; null keeps all."""

    def count(self, document: Document) -> Counter[str]:
        chains = (("(start)", *s.tags, "(end)") for s in document.sentences or ())
        return Counter(GIVEN.join(pair) for chain in chains for pair in pairwise(chain))
