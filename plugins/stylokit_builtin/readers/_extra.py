"""Readers whose library comes with the `formats` extra."""

from importlib.util import find_spec
from typing import ClassVar

from stylokit.plugin import InputError, Reader


class FormatReader(Reader):
    """A reader that says how to install its library."""

    library: ClassVar[str] = "lxml"

    def check(self) -> None:
        if find_spec(self.library) is None:
            raise InputError(
                f'{self.library} is missing. In stylokit\'s checkout, run: pip install ".[formats]"'
            )
