"""Where a work's text comes from, and how it becomes a document."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from stylokit.contracts.reader import Reader
from stylokit.data.document import Document
from stylokit.errors import InputError
from stylokit.text.gutenberg import unwrap
from stylokit.text.limits import check_size, read_file
from stylokit.text.typography import compose, tidy

_KEPT_BYTES = 8_000  # for a file this small, opening it again costs more than keeping it


@dataclass(eq=False)
class _Reading:
    """What the first reading of a file found."""

    digest: str = ""
    stamp: tuple[int, int] = (0, 0)
    data: bytes | None = None


@dataclass(frozen=True, eq=False)
class Source:
    """A file with its reader, that file's bytes, or a text in memory."""

    name: str  # for messages
    content: Path | bytes | str
    reader: Reader | None = None
    _first: _Reading = field(default_factory=_Reading, init=False, repr=False)

    @cached_property
    def size(self) -> int:
        """The length in bytes or characters."""
        return self.content.stat().st_size if isinstance(self.content, Path) else len(self.content)

    @property
    def digest(self) -> str:
        """The SHA-256 of the content. A file that has been read is not opened again for it."""
        if not self._first.digest:
            data = self._bytes()
            self._first.digest = self._first.digest or hashlib.sha256(data).hexdigest()
        return self._first.digest

    def loaded(self) -> "Source":
        """Return a source that needs no disk, to send to a worker."""
        return replace(self, content=self._bytes()) if isinstance(self.content, Path) else self

    def read(self, typography: bool = False) -> Document:
        """Return the body, with its typography tidied unless it is to be kept."""
        data = self._bytes()
        try:
            check_size(len(data))
            body = self.reader.read(data) if self.reader else Document(data.decode())
            text = (compose if typography else tidy)(unwrap(body.text))
            document = Document(text, body.sentences)
            if not len(document.words):
                raise InputError("holds no words")
        except InputError as error:
            raise InputError(*(f"{self.name}: {cause}" for cause in error.problems)) from error
        except Exception as error:
            error.add_note(f"This happened while reading {self.name}.")
            raise
        return document

    def _bytes(self) -> bytes:
        if not isinstance(self.content, Path):
            given = self.content
            return given.encode(errors="replace") if isinstance(given, str) else given
        first = self._first
        if first.data is not None:
            return first.data
        try:
            data = read_file(self.content)
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from error
        stamp = (len(data), self.content.stat().st_mtime_ns if len(data) > _KEPT_BYTES else 0)
        if not first.digest:
            first.digest, first.stamp = hashlib.sha256(data).hexdigest(), stamp
            first.data = data if len(data) <= _KEPT_BYTES else None
        elif stamp != first.stamp and hashlib.sha256(data).hexdigest() != first.digest:
            # Its counts would be cached under the digest of what it held before.
            raise InputError(f"{self.name}: has changed since it was first read. Run again.")
        return data
