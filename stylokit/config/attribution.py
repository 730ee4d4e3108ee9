"""The config of the `attribution` experiment."""

from typing import Literal

from stylokit.authorship.panel import Voter
from stylokit.authorship.voting import Voting
from stylokit.config.base import Config, CorpusInput


class Attribution(Config):
    """Who wrote it?"""

    experiment: Literal["attribution"] = "attribution"
    known: CorpusInput
    """The works of the candidates."""
    unknown: CorpusInput
    """The disputed texts."""
    voters: tuple[Voter, ...] | None = None
    """Features with their scorers; null is the default method."""
    voting: Voting = "soft"
    """How the voters are combined."""
