"""Plain text."""

from pydantic import field_validator

from stylokit.plugin import Document, InputError, Reader, decode


class Text(Reader):
    """Plain text in any common encoding."""

    suffixes = (".txt", ".text", ".md", "")

    encoding: str | None = None
    """The encoding of every file, such as `cp1250`; null finds each file's own."""

    @field_validator("encoding")
    @classmethod
    def _known(cls, encoding: str | None) -> str | None:
        try:
            "a".encode(encoding or "utf-8")
        except LookupError:
            raise InputError(f"'{encoding}' is no encoding. Try utf-8 or cp1252.") from None
        return encoding

    def read(self, data: bytes) -> Document:
        return Document(decode(data, self.encoding))
