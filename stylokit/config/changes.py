"""The config of the `changes` experiment."""

from typing import Annotated, Literal

from stylokit.config.base import Config, CorpusInput
from stylokit.contracts.feature import Feature
from stylokit.registry.named import Named


class Changes(Config):
    """Did the style drift, or change abruptly, and where?"""

    experiment: Literal["changes"] = "changes"
    corpus: CorpusInput
    """A folder of works, one text, or a count table."""
    feature: Annotated[Feature, Named(Feature)] | None = None
    """What to count; null is the 200 commonest words, or every column of a count table."""
