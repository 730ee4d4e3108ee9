"""A reader turns the bytes of one file into a document."""

from abc import abstractmethod
from typing import ClassVar

from stylokit.contracts.component import Component
from stylokit.data.document import Document


class Reader(Component):
    """Implement `read`. Core then removes Project Gutenberg wrappers and tidies typography.

    Every reader's module is imported to learn its endings, so import any heavy library inside
    `read`, and report its absence from `check`.
    """

    kind: ClassVar[str] = "reader"
    suffixes: ClassVar[tuple[str, ...]]
    """The file name endings that it reads, in lower case, with the dot. The longest match wins."""

    @abstractmethod
    def read(self, data: bytes) -> Document:
        """Return the body, with blank lines between paragraphs.

        Raise `InputError` with the cause alone, as in "has no text": core adds the file's name.
        """
