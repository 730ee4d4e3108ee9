"""The config of the `exploration` experiment."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, PositiveInt, StringConstraints, model_validator

from stylokit.config.base import Config, CorpusInput
from stylokit.contracts.feature import Feature
from stylokit.contracts.scorer import Distance
from stylokit.errors import InputError
from stylokit.exploration.trees import Linkage
from stylokit.registry.named import Named


class Exploration(Config):
    """Which works are alike, and in what?"""

    model_config = ConfigDict(coerce_numbers_to_str=True)  # a group can be a year

    experiment: Literal["exploration"] = "exploration"
    corpus: CorpusInput
    """A folder of works, or a table of counts or frequencies."""
    feature: Annotated[Feature, Named(Feature)] | None = None
    """What to count; null is the 1,000 commonest words, or every column of a table."""
    scorer: Annotated[Distance, Named(Distance)] = Field("cosine-delta", validate_default=True)
    """The distance between two works."""
    linkage: Linkage = "ward"
    """How the trees join clusters."""
    consensus: Annotated[tuple[PositiveInt, ...], Field(min_length=1, max_length=100)] | None = None
    """The feature counts of the consensus tree; null is ten even steps up to all the features."""
    agreement: Annotated[float, Field(ge=0.5, le=1)] = 0.5
    """The share of those trees that must have a branch. It must also be a majority."""
    colour: Annotated[str, StringConstraints(to_lower=True)] | None = None
    """The metadata column that groups and colours the works; null is the author, or the date."""
    zeta: Annotated[tuple[str, ...], Field(max_length=2)] | None = None
    """Two groups to contrast, one against the rest, or none; null is both, if there are two."""
    segment: Annotated[int, Field(ge=50)] | None = None
    """The words in each of Zeta's segments; null is 2,000, or less to fit the shortest work."""

    @model_validator(mode="after")
    def _every_key_counts(self) -> Self:
        if self.scorer.profile != type(self.scorer).model_fields["profile"].default:
            raise InputError("scorer: `profile` is for authors, and here works are compared")
        if self.zeta and len(set(self.zeta)) < len(self.zeta):
            raise InputError("zeta: give two different groups")
        return self
