"""The voters that are used when a config names none. They depend on the known texts alone."""

from contextlib import suppress

from stylokit.authorship.panel import Voter
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.parts import wholes
from stylokit.counting.table import feature_for
from stylokit.errors import InputError

SAMPLE = 500
ITEMS = 100_000
LITTLE_TEXT = 1_000_000
"""Below so many known words, character n-grams add enough to be worth their time."""


def default_voters(known: Corpus) -> tuple[Voter, ...]:
    """Return `linear` on word and character n-grams, or Cosine Delta for a count table."""
    if known.table is not None:
        return (table_voter(known),)
    # Among few works, an item that is in only one of them is as likely style as topic.
    works = wholes(known).max() + 1
    culling = {"size": ITEMS, "works": 1 if works < 8 else 2 if works < 30 else 3}
    features = [{"name": "word-ngrams", "n": 2, "shortest": 1, "punctuation": True, **culling}]
    if _little(known):
        features.append({"name": "char-ngrams", "n": 4, **culling})
    given = ({"feature": feature, "scorer": "linear", "sample": SAMPLE} for feature in features)
    return tuple(map(Voter.model_validate, given))


def table_voter(known: Corpus) -> Voter:
    """Return the voter for when either side is a count table, which cannot be cut into samples."""
    return Voter.model_validate({"feature": feature_for(known), "scorer": "cosine-delta"})


def _little(known: Corpus) -> bool:
    words = 0
    for work in known.works:
        with suppress(InputError):  # counting will list every unreadable work at once
            words += len(work.source.read().words) if work.source else 0
        if words >= LITTLE_TEXT:
            return False
    return True
