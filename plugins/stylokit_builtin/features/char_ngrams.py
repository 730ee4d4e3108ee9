"""Runs of characters."""

from stylokit.plugin import Document, Tally, character_ngrams, lowercase
from stylokit_builtin.features._ngrams import Length, Ngrams


class CharNgrams(Ngrams):
    """Counts of runs of characters, with `_` for white space. None spans two samples."""

    n: Length = 3
    """The number of characters in an n-gram."""
    lowercase: bool = False
    """Whether a capital counts as its small letter."""

    def count(self, document: Document) -> Tally:
        text = self.requoted(document).text
        text = lowercase(text) if self.lowercase else text
        text = text.replace("\n\n", " ").replace("\n", " ").replace(" ", "_")
        return Tally.of(character_ngrams(text, *self.lengths()))

    def could_count(self, item: str) -> bool:
        return len(item) in self.lengths()
