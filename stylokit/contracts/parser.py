"""The two sources of sentences: a parser, and a reader of files that are already parsed."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, TypeAlias

from pydantic import Field, PositiveInt

from stylokit.contracts.component import Component
from stylokit.contracts.reader import Reader
from stylokit.data.syntax import Layer, Sentence
from stylokit.errors import InputError

Parse: TypeAlias = Callable[[Sequence[str]], Iterable[Iterable[Sentence]]]
"""Maps passages, each a paragraph or less on one line, to the sentences of each."""


class Parser(Component):
    """Implement `layers` and `load`. Core adds sampling, caching, retries and parallel work.

    Import the library only in `load`, so that a run whose parses are cached does not pay for it.
    """

    kind: ClassVar[str] = "parser"

    sample: PositiveInt | None = None
    """Parse only this many sentences of each work, drawn by the seed; null parses all."""
    longest: int = Field(default=150, ge=1, le=1000)
    """Leave out sentences of more tokens than this. They are counted and reported."""

    @abstractmethod
    def layers(self) -> set[Layer]:
        """Return what its sentences hold."""

    @abstractmethod
    def load(self) -> Parse:
        """Load the model, once in each process, and return the function that parses.

        That function may give the words alone of a sentence that is longer than `longest`.
        If it raises, core retries in smaller pieces and leaves out the sentences that fail.
        Only `InputError` and `MemoryError` end the run.
        """

    def stamp(self) -> str | None:
        """Name all that parses depend on, apart from `longest`: library, model and settings.

        They are cached under this. With None, any change of code or parameters parses anew.
        """
        return None

    def uses_gpu(self) -> bool:
        """Return whether it parses on a GPU, which one process then has to itself."""
        return False

    def download(self) -> None:
        """Fetch the model, for `stylokit download`. Nothing else may use the network."""
        raise InputError("this parser has no model to download")


class Treebank(Reader):
    """A reader whose documents come with their sentences, and so need no parser."""

    layers: ClassVar[tuple[Layer, ...]]
    """What its sentences can hold."""
