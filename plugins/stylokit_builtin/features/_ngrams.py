"""The parameters of n-gram features."""

from typing import Annotated, Self

from pydantic import Field, PositiveInt, model_validator

from stylokit.plugin import Feature, InputError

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

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if not self.lengths():
            raise InputError("`shortest` cannot be more than `n`")
        return self

    def lengths(self) -> range:
        """Return the lengths to count."""
        return range(self.shortest or self.n, self.n + 1)
