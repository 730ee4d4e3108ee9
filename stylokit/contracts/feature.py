"""A feature counts named things in one document."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from pydantic import PositiveInt

from stylokit.contracts.component import Component
from stylokit.data.counts import GIVEN
from stylokit.data.document import Document
from stylokit.data.syntax import Layer


@dataclass(frozen=True)
class Selection:
    """Which counted items to keep. Core applies it to the known texts alone."""

    size: int | None = None  # the commonest so many
    works: int = 1  # of those found in so many works,
    per_author: bool = False  # all by one author;
    listed: tuple[str, ...] | None = None  # or exactly these
    conditional: bool = False


class Feature(Component):
    """Implement `count`. Core adds the choice of vocabulary, caching and parallel work."""

    kind: ClassVar[str] = "feature"
    needs: ClassVar[Layer | None] = None
    """What `document.sentences` must hold."""
    conditional: ClassVar[bool] = False
    """Whether items are named `condition → outcome`, with rates P(outcome | condition)."""

    size: PositiveInt | None = None
    """Keep this many of the commonest items; null keeps all."""
    works: PositiveInt = 1
    """Keep only the items that are found in at least this many works."""

    @abstractmethod
    def count(self, document: Document) -> Mapping[str, float]:
        """Return how often each item occurs, such as a `collections.Counter` or a `Tally`."""

    def could_count(self, item: str) -> bool:
        """Tell whether an item looks like this feature's, so that another's table is refused."""
        return GIVEN in item or not self.conditional

    def selection(self) -> Selection:
        """Return which items to keep. `count` must not depend on `size` or `works`."""
        return Selection(self.size, self.works, conditional=self.conditional)
