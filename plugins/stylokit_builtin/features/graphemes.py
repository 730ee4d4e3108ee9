"""Goldman and Allison's graphemes."""

from pydantic import PositiveInt

from stylokit.plugin import Document, Feature, Tally, character_ngrams, lowercase


class Graphemes(Feature):
    """Counts of each letter, digit and punctuation mark. White space is not counted."""

    size: PositiveInt | None = 40
    """Keep this many of the commonest graphemes; null keeps all."""
    lowercase: bool = True
    """Whether a capital counts as its small letter."""

    def count(self, document: Document) -> dict[str, float]:
        text = lowercase(document.text) if self.lowercase else document.text
        tally = Tally.of(character_ngrams(text, 1))
        return {name: count for name, count in tally.items() if not name.isspace()}

    def could_count(self, item: str) -> bool:
        return len(item) == 1
