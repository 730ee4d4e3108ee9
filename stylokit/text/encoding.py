"""From bytes to text."""

from stylokit.errors import InputError

DOUBTFUL = 0.05
"""A confidence that right guesses exceed on 150 characters of prose."""

# Below both of these, about one guess in twenty is wrong.
_FEW_BYTES, _LOW_CONFIDENCE = 64, 0.2


def detect(data: bytes) -> tuple[str, float]:
    """Return the likeliest encoding, and chardet's confidence in it."""
    import chardet

    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, max_bytes=len(data) or 1, encoding_era=era, prefer_superset=True)
    if found["encoding"] is None:
        raise InputError("is binary, not text")
    return found["encoding"], found["confidence"]


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the text of a file in any common encoding, refusing a guess that may be wrong."""
    if encoding is None:
        encoding, confidence = detect(data)
        if data and confidence < (_LOW_CONFIDENCE if len(data) < _FEW_BYTES else DOUBTFUL):
            raise InputError(
                f"does not clearly show its encoding (perhaps {encoding}). Save it as UTF-8, or "
                "give the text reader its `encoding`."
            )
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise InputError(f"is damaged, cut short or not in {encoding}: {error}") from None
