"""The parameters of n-gram features."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from stylokit.plugin import Document, Feature, InputError

Length = Annotated[int, Field(ge=1, le=10)]


class Ngrams(Feature):
    """What word and character n-grams share."""

    size: PositiveInt | None = 2000
    """Keep this many of the commonest n-grams; null keeps all."""
    works: PositiveInt = 2
    """Keep only the n-grams that are found in at least this many works."""
    n: Length
    """The length of an n-gram."""
    shortest: Length | None = None
    """Count the shorter n-grams too, down to this length."""
    quotes: Literal["alike", "apart"] = "alike"
    """Whether double and single quotation marks, which are the printer's choice, count as one."""

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if not self.lengths():
            raise InputError("`shortest` cannot be more than `n`")
        return self

    def lengths(self) -> range:
        """Return the lengths to count."""
        return range(self.shortest or self.n, self.n + 1)

    def requoted(self, document: Document) -> Document:
        """Return the document with its quotation marks as they are to be counted."""
        return document if self.quotes == "apart" else Document(document.text.replace('"', "'"))
