"""The config of `stylokit count`."""

from typing import Annotated

from stylokit.config.base import CorpusInput, Job
from stylokit.contracts.feature import Feature
from stylokit.registry.named import Named


class Count(Job):
    """A count table."""

    corpus: CorpusInput
    """The works to count."""
    feature: Annotated[Feature, Named(Feature)] | None = None
    """What to count; null is the 200 commonest words."""
    like: CorpusInput | None = None
    """A count table whose columns to use, such as that of the known works."""
    overwrite: bool = False
    """Whether to replace the output file."""
