"""Where a work's text comes from, and how it becomes a document."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from stylokit.contracts.reader import Reader
from stylokit.data.document import Document
from stylokit.errors import InputError
from stylokit.text.typography import compose, tidy


@dataclass(frozen=True, eq=False)
class Source:
    """A file with its reader, that file's bytes, or a text in memory."""

    name: str  # for messages
    content: Path | bytes | str
    reader: Reader | None = None

    @cached_property
    def size(self) -> int:
        """The length in bytes or characters."""
        return self.content.stat().st_size if isinstance(self.content, Path) else len(self.content)

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of the content."""
        return hashlib.sha256(self._bytes()).hexdigest()

    def loaded(self) -> "Source":
        """Return a source that needs no disk, to send to a worker."""
        return replace(self, content=self._bytes()) if isinstance(self.content, Path) else self

    def read(self, typography: bool = False) -> Document:
        """Return the body, with its typography tidied unless it is to be kept."""
        try:
            body = self.reader.read(self._bytes()) if self.reader else Document(str(self.content))
            document = Document((compose if typography else tidy)(body.text), body.sentences)
            if not len(document.words):
                raise InputError("holds no words")
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from error
        return document

    def _bytes(self) -> bytes:
        if isinstance(self.content, Path):
            return self.content.read_bytes()
        return self.content.encode() if isinstance(self.content, str) else self.content
