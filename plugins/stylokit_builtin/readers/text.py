"""Plain text."""

from stylokit.plugin import Document, Reader, decode


class Text(Reader):
    """Plain text in any common encoding."""

    suffixes = (".txt",)

    def read(self, data: bytes) -> Document:
        return Document(decode(data))
