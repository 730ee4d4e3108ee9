"""One feature's table for a whole corpus, where no text is held out."""

import math

import numpy as np

from stylokit.contracts.feature import Feature
from stylokit.corpus.corpus import Corpus
from stylokit.counting import copies
from stylokit.counting.census import Request, count
from stylokit.counting.reading import Reading
from stylokit.counting.samples import Cut
from stylokit.counting.vocabulary import choose
from stylokit.data.counts import Counts
from stylokit.errors import InputError, some
from stylokit.registry.named import Named
from stylokit.runtime.progress import note


def default_feature(corpus: Corpus, size: int = 200) -> Feature:
    """Return the commonest words for texts, and every column for a count table."""
    given = {"name": "function-words", "size": size if corpus.table is None else None}
    feature: Feature = Named(Feature).build(given)
    return feature


def feature_for(table: Corpus) -> Feature:
    """Return the words to count in texts that are to go with a table: all, or Ross's spellings."""
    ross: Feature = Named(Feature).build({"name": "function-words", "words": "ross"})
    his = table.table is not None and set(table.table.items) == set(ross.selection().listed or ())
    return ross if his else default_feature(table)


def tabulate(
    corpus: Corpus,
    feature: Feature,
    reading: Reading,
    cut: Cut | None = None,
    most_cells: float = math.inf,
) -> Counts:
    """Return the counts of the items that the feature keeps, and note any copies."""
    census = count(corpus, [Request(feature, cut)], reading)
    families, [counts] = copies.families(census.sketches), census.counts
    for family in np.flatnonzero(np.bincount(families) > 1)[:10]:
        names = some(corpus.works[i].id for i in np.flatnonzero(families == family))
        note(f"These documents share much of their text, so keep only one of them: {names}.")
    vocabulary = choose(counts, feature.selection())
    if len(vocabulary.items) * len(counts) > most_cells:
        raise InputError(
            f"feature: {len(vocabulary.items):,} items in {len(counts):,} rows pass the limit of "
            f"{most_cells:,} rates. Give the feature a smaller `size`."
        )
    return vocabulary.apply(counts)
