"""The config of the `attribution` experiment."""

from typing import Annotated, Any, Literal

from pydantic import Field, PositiveInt, field_validator

from stylokit.authorship.attributor import SAMPLES_PER_WORK
from stylokit.authorship.panel import Voter
from stylokit.authorship.rolling import Rolling
from stylokit.authorship.voting import Voting
from stylokit.config.base import Config, CorpusInput


class Attribution(Config):
    """Who wrote it?"""

    experiment: Literal["attribution"] = "attribution"
    known: CorpusInput
    """The works of the candidates."""
    unknown: CorpusInput
    """The disputed texts."""
    impostors: CorpusInput | None = None
    """Texts by other people, to stand for "someone else". One candidate is then enough."""
    voters: Annotated[tuple[Voter, ...], Field(min_length=1)] | None = None
    """Features with their scorers; null is the default method."""
    voting: Voting = "soft"
    """How the voters are combined."""
    samples_per_work: PositiveInt | None = SAMPLES_PER_WORK
    """How many evenly spaced samples a text gives at most; null is all of them."""
    rolling: Rolling | None = None
    """Attribute successive windows of each disputed text too."""
    ranks: Annotated[int, Field(ge=2)] | None = 10
    """How many authors each ranking lists; null is all of them."""

    @field_validator("rolling", mode="before")
    @classmethod
    def _false_is_null(cls, given: Any) -> Any:
        return None if given is False else given
