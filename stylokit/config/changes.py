"""The config of the `changes` experiment."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from stylokit.changepoints import SHORTEST, can_bootstrap
from stylokit.config.base import Config, CorpusInput
from stylokit.contracts.criterion import Criterion
from stylokit.contracts.feature import Feature
from stylokit.contracts.model import Model
from stylokit.errors import InputError
from stylokit.registry.named import Named, label

MODELS = ("multinomial", "dirichlet-multinomial")
_ONE_OR_MORE = BeforeValidator(lambda given: given if isinstance(given, list | tuple) else [given])


class Changes(Config):
    """Did the style drift, or change abruptly, and where?"""

    experiment: Literal["changes"] = "changes"
    corpus: CorpusInput
    """A folder of works, one text, or a count table."""
    feature: Annotated[Feature, Named(Feature)] | None = None
    """What to count; null is the 200 commonest words (500 in running text), or all columns."""
    leave_out: dict[str, Any] = Field(default_factory=dict)
    """Documents to leave out, as a metadata column (or `id`) with one or more of its values."""
    time: Literal["order", "date"] = "order"
    """Whether drift runs with the order of the documents or with their dates."""
    verdict: Literal["calibrated", "bic"] = "calibrated"
    """The calibrated tests, or Ross's rule: whatever the best model in the table says."""
    significance: Annotated[float, Field(ge=0.002, le=0.2)] | None = None
    """The largest p-value that is reported as a finding; null is 0.01, or 0.02 in running text."""
    covariates: Annotated[tuple[str, ...], _ONE_OR_MORE] = ()
    """Metadata columns, such as genre, that the calibrated verdict allows for."""
    chapters: bool | None = None
    """Whether the documents are parts of one text; null decides from their names and counts."""
    windows: Annotated[int, Field(ge=2, le=200)] | None = None
    """How many windows of one text the table and the figures have; null is 40, or fewer."""
    models: Annotated[tuple[Annotated[Model, Named(Model)], ...], _ONE_OR_MORE] = Field(
        MODELS,
        validate_default=True,
    )
    """The models of the table. Each is fitted constant, with drift, with changes, and with both."""
    scorer: Annotated[Criterion, Named(Criterion)] = Field("bic", validate_default=True)
    """What ranks the table: bic or aic."""
    shortest: tuple[PositiveInt, PositiveInt] = SHORTEST
    """The fewest documents in a segment of the table's models, without drift and with it."""
    goodness_of_fit: bool = False
    """Whether to test by the bootstrap how well the table's models fit."""
    shuffles: Annotated[int, Field(ge=0, le=10_000, strict=True)] = 0
    """How many random orders of the documents to rank the table on, as a check on Ross's rule."""

    def altered(self, *keys: str) -> list[str]:
        """Return those of these keys that differ from their defaults."""
        values = vars(self) | {
            "models": tuple(map(label, self.models)),
            "scorer": label(self.scorer),
        }
        fields = type(self).model_fields
        return [k for k in keys if values[k] != fields[k].get_default(call_default_factory=True)]

    @model_validator(mode="after")
    def _refuse_idle_keys(self) -> Self:
        if self.verdict == "bic" and (
            idle := self.altered("significance", "covariates", "chapters")
        ):
            raise InputError(f"{idle[0]}: only the calibrated verdict uses it, not `verdict: bic`")
        if len(set(map(label, self.models))) < len(self.models):
            raise InputError("models: one is given twice")
        if not self.models and (idle := self.altered("verdict", *TABLE_KEYS[1:])):
            raise InputError(f"{idle[0]}: it needs the table of models, but `models` is empty")
        if self.goodness_of_fit and (unfit := [m for m in self.models if not can_bootstrap(m)]):
            raise InputError(f"goodness_of_fit: the model {label(unfit[0])} cannot draw samples")
        return self


TABLE_KEYS = ("models", "scorer", "shortest", "goodness_of_fit", "shuffles")
"""The keys that bear on the table of models alone."""
