"""What a feature counts."""

from dataclasses import dataclass
from functools import cached_property

from stylokit.data.syntax import Sentence
from stylokit.text.tokens import Tokens, tokenise


@dataclass(frozen=True)
class Document:
    """The body of a text, or a sample of it. It holds no name or metadata, so none can leak."""

    text: str
    sentences: tuple[Sentence, ...] | None = None

    @cached_property
    def words(self) -> Tokens:
        """The lower-case words. Iterate over `words.items` for strings."""
        return tokenise(self.text)

    @cached_property
    def tokens(self) -> Tokens:
        """The lower-case words with the punctuation marks and numbers among them."""
        return tokenise(self.text, punctuation=True)

    def part(self, start: int, stop: int) -> "Document":
        """Return words `start` to `stop`, half-open."""
        n, positions = len(self.words), self.words.positions
        if start == 0 and stop >= n:
            return self
        end = positions[stop] if stop < n else None
        return Document(self.text[positions[start] if start else 0 : end])
