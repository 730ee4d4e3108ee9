"""One feature's table for a whole corpus, where no text is held out."""

from stylokit.contracts.feature import Feature
from stylokit.corpus.corpus import Corpus
from stylokit.counting.census import Request, count
from stylokit.counting.reading import Reading
from stylokit.counting.samples import Cut
from stylokit.counting.vocabulary import choose
from stylokit.data.counts import Counts
from stylokit.registry.named import Named


def default_feature(corpus: Corpus, size: int = 200) -> Feature:
    """Return the commonest words for texts, and every column for a count table."""
    given = {"name": "function-words", "size": size if corpus.table is None else None}
    feature: Feature = Named(Feature).build(given)
    return feature


def tabulate(corpus: Corpus, feature: Feature, reading: Reading, cut: Cut | None = None) -> Counts:
    """Return the counts of the items that the feature keeps."""
    [counts] = count(corpus, [Request(feature, cut)], reading).counts
    return choose(counts, feature.selection()).apply(counts)
