"""The config of the `comparison` experiment."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt, field_validator, model_validator

from stylokit.authorship.panel import Voter
from stylokit.authorship.voting import Voting
from stylokit.config.base import Config, CorpusInput
from stylokit.config.sweep import Sweep, check_grid
from stylokit.contracts.feature import Feature
from stylokit.contracts.scorer import Scorer
from stylokit.errors import InputError


class Comparison(Config):
    """Which method attributes best?"""

    experiment: Literal["comparison"] = "comparison"
    corpus: CorpusInput
    """Works of known authorship."""
    features: tuple[Annotated[Feature, Sweep(Feature)], ...] = ()
    """Features to try with each scorer. A list of values for a parameter is a sweep."""
    scorers: tuple[Annotated[Scorer, Sweep(Scorer)], ...] = ()
    """Scorers to try with each feature. A list of values for a parameter is a sweep."""
    voters: tuple[Voter, ...] = ()
    """Further methods, which are also the panel that `voting` combines."""
    voting: tuple[Voting, ...] = ()
    """Schemes that combine the `voters` or, without them, all the features under each scorer."""
    samples: tuple[PositiveInt | None, ...] = Field(default=(None,), min_length=1)
    """Lengths in words to cut the works to; null is whole works."""
    samples_per_work: PositiveInt | None = None
    """The most evenly spaced samples that a work gives at each of those lengths; null is 25."""
    validation: Literal["leave-one-work-out", "grouped-k-fold", "fixed-split", "author-subsets"] = (
        "leave-one-work-out"
    )
    """How works are held out. The last two test on `test`."""
    folds: Annotated[int, Field(ge=2)] | None = None
    """The k of grouped-k-fold; null is 5."""
    test: CorpusInput | None = None
    """The works to answer for, in fixed-split and author-subsets."""

    @field_validator("features", "scorers", "voting", "samples", mode="before")
    @classmethod
    def _one_is_a_list(cls, given: Any) -> Any:
        return given if isinstance(given, list | tuple | range) else [given]

    @field_validator("features", "scorers")
    @classmethod
    def _flatten(cls, sweeps: Any) -> Any:
        return tuple(component for sweep in sweeps for component in sweep)

    @model_validator(mode="after")
    def _every_key_counts(self) -> Self:
        if (self.test is None) == (self.validation in ("fixed-split", "author-subsets")):
            raise InputError("`test` goes with `validation: fixed-split` or `author-subsets`")
        if self.folds and self.validation != "grouped-k-fold":
            raise InputError("`folds` goes with `validation: grouped-k-fold`")
        if self.samples_per_work and not any(self.samples):
            raise InputError("`samples_per_work` needs a length in `samples`")
        if not self.voting and any(voter.weight != 1 for voter in self.voters):
            raise InputError("a voter's `weight` needs a `voting`")
        if self.voting and len(self.voters or self.features) < 2:
            raise InputError("`voting` needs two or more `voters` or `features`")
        each_scorer = max(1, len(self.features)) + len(self.voting)
        check_grid((each_scorer * max(1, len(self.scorers)) + len(self.voters)) * len(self.samples))
        return self
