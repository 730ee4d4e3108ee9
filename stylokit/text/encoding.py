"""From bytes to text."""

import chardet

from stylokit.errors import InputError


def decode(data: bytes) -> str:
    """Return the text of a file in any common encoding."""
    era = chardet.EncodingEra.MODERN_WEB
    encoding = chardet.detect(data, max_bytes=len(data) or 1, encoding_era=era)["encoding"]
    if encoding is None:
        raise InputError("is binary, not text")
    return data.decode(encoding)
