"""A feature needs only to count one document."""

import re
from collections import Counter

from pydantic import PositiveInt

from stylokit.plugin import Document, Feature


class SentenceLengths(Feature):
    """How many sentences have each length in words."""

    band: PositiveInt = 5
    """The width of a band of lengths."""

    def count(self, document: Document) -> Counter[str]:
        lengths = (len(sentence.split()) for sentence in re.split(r"[.!?]+", document.text))
        bands = ((length - 1) // self.band * self.band for length in lengths if length)
        return Counter(f"{low + 1} to {low + self.band} words" for low in bands)
