"""The settings that decide what a document is, before any feature sees it."""

from typing import Annotated, Literal

from pydantic import NonNegativeInt

from stylokit.contracts.component import Settings
from stylokit.contracts.parser import Parser
from stylokit.contracts.reader import Reader
from stylokit.registry.named import Named


class Reading(Settings):
    """How files become documents."""

    readers: tuple[Annotated[Reader, Named(Reader)], ...] = ()
    """Readers with parameters of your own. Other files are read by their endings."""
    typography: Literal["plain", "keep"] = "plain"
    """Whether quotes, dashes, ligatures and line breaks are made uniform or kept as they are."""
    parser: Annotated[Parser, Named(Parser)] | None = None
    """What parses the texts for grammatical features. Files that are already parsed need none."""
    seed: NonNegativeInt = 0
    """The seed of everything random."""
