"""From bytes to text."""

from stylokit.errors import InputError

# Below both of these, one guess in twenty is wrong, and above either hardly any is.
_FEW_BYTES, _LOW_CONFIDENCE = 64, 0.2


def decode(data: bytes) -> str:
    """Return the text of a file in any common encoding."""
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
    )
    if (encoding := found["encoding"]) is None:
        raise InputError("is binary, not text")
    if 0 < len(data) < _FEW_BYTES and found["confidence"] < _LOW_CONFIDENCE:
        raise InputError(
            f"is too short to show its encoding, perhaps {encoding}. Save it as UTF-8."
        )
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise InputError(f"is damaged or cut short: {error}") from None
