"""Runs of words."""

from stylokit.plugin import Document, Tally
from stylokit_builtin.features._ngrams import Length, Ngrams


class WordNgrams(Ngrams):
    """Counts of runs of lower-case words. None spans two samples."""

    n: Length = 2
    """The number of words in an n-gram."""
    punctuation: bool = False
    """Whether punctuation marks and numbers count as words."""

    def count(self, document: Document) -> Tally:
        tokens = self.requoted(document).tokens if self.punctuation else document.words
        return Tally.of(tokens.ngrams(*self.lengths()))

    def could_count(self, item: str) -> bool:
        return len(item.split()) in self.lengths()
