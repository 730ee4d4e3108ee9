"""Numbers, documents and components in words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from stylokit.errors import listed
from stylokit.report.outline import Data

_SCORERS = {
    "argamon-delta": "Argamon's Delta (Argamon 2008)",
    "burrows-delta": "Burrows's Delta (Burrows 2002)",
    "chi-squared": "the chi-squared distance",
    "cosine-delta": "Cosine Delta (Smith and Aldridge 2011)",
    "eder-delta": "Eder's Delta (Eder, Rybicki and Kestemont 2016)",
    "min-max": "the min-max distance",
}
_PROFILES = {
    "mean": "each author's mean",
    "pooled": "each author's pooled texts",
    "nearest": "each author's nearest text",
}


def number(value: float | None, digits: int = 3) -> str:
    """Return a number with so many decimals, and a true minus sign."""
    return "–" if value is None else f"{value:z,.{digits}f}".replace("-", "−")


def percent(share: float | None, digits: int = 0) -> str:
    """Return a share as a percentage."""
    return "–" if share is None else f"{share:.{digits}%}"


def probability(value: float | None) -> str:
    """Return a probability that is never rounded to certainty."""
    if value is None or 0.01 <= value <= 0.99:
        return percent(value)
    return "< 1%" if value < 0.01 else "> 99%"


def p_value(value: float | None) -> str:
    """Return a p-value as a paper would give it."""
    return "< 0.001" if value is not None and value < 0.001 else number(value)


def plural(count: int, noun: str) -> str:
    """Return a count with its noun."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listing(parts: Iterable[object], most: int = 12) -> str:
    """Return `a, b and c`."""
    texts = [f"{part:,}" if isinstance(part, int) else str(part) for part in parts]
    return listed(texts, most)


def paragraph(*parts: object) -> str:
    """Join the parts that are text, so that one can be written `condition and text`."""
    return " ".join(part for part in parts if part and isinstance(part, str))


def names(documents: Sequence[Data]) -> list[str]:
    """Name each document by its title, unless it has none or shares it within its group."""
    keys = [(document.get("title"), document.get("group")) for document in documents]
    uses = Counter(keys)
    pairs = zip(documents, keys, strict=True)
    return [key[0] if key[0] and uses[key] == 1 else document["id"] for document, key in pairs]


def tested(sample: int | None) -> str:
    """Say what a method was tested on."""
    return f"samples of {sample:,} words" if sample else "whole works"


def without_size(method: str) -> str:
    """Take the feature's size out of a method's name."""
    return re.sub(r"\(size=\d+\)|\bsize=\d+, ", "", method, count=1)


def component(given: Data, without: Sequence[str] = ()) -> str:
    """Return any component's name with all its parameters."""
    details = _parameters(given, without)
    return f"“{given['name']}”" + f" ({details})" * bool(details)


def _parameters(given: Data, without: Sequence[str]) -> str:
    shown = {k: v for k, v in given.items() if k not in ("name", *without) and v not in (None, {})}
    return ", ".join(f"{key}: {_value(value)}" for key, value in shown.items())


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return component(value) if "name" in value else _parameters(value, ())
    if isinstance(value, list):
        return listing(map(_value, value), 5)
    return str(value).lower() if isinstance(value, bool) else str(value)


def feature(given: Data, kept: int | None = None) -> str:
    """Say what a feature counts. `kept` is how many items there were, where that is known."""
    size, works, words = given["size"], given["works"], given.get("words")
    if given["name"] == "function-words" and words:
        ross = words == "ross"
        return "the function words of Ross (2019)" if ross else plural(len(words), "listed word")
    if size is None or (kept or size) < size:
        which = f"all {kept:,}" if kept else "all"
    else:
        which = f"the {size:,} commonest"
    if given["name"] not in ("function-words", "word-ngrams", "char-ngrams"):
        said = ["size", "works"] if works == 1 else ["size"]
        return f"{which} items of the feature {component(given, said)}"
    return f"{which} {_items(given)}" + f" found in at least {works} works" * bool(works > 1)


def _items(given: Data) -> str:
    if given["name"] == "function-words":
        return "words"
    lengths = "- to ".join(dict.fromkeys(map(str, (given["shortest"] or given["n"], given["n"]))))
    unit = "character" if given["name"] == "char-ngrams" else "word"
    mixed = "word and punctuation" if given.get("punctuation") else unit
    return f"{'lower-case ' * given.get('lowercase', False)}{mixed} {lengths}-grams"


def features(given: Sequence[Data]) -> str:
    """Say what several features count, naming once those that differ only in size."""
    sizes: dict[str, list[int]] = defaultdict(list)
    for one in given:
        sizes[feature(one | {"size": one["size"] and 1})].append(one["size"])
    return listing(text.replace("the 1 ", f"the {listing(own)} ", 1) for text, own in sizes.items())


def voter(given: Data, kept: int | None = None) -> str:
    """Say what a voter counts and how it scores."""
    samples = f", trained on samples of {given['sample']:,} words" if given["sample"] else ""
    return f"{scorer(given['scorer'])} on {feature(given['feature'], kept)}{samples}"


def scorer(given: Data, profile: bool = True) -> str:
    """Name a scorer, with its source if it has a well-known one, and what stands for an author."""
    if given["name"] == "linear" and given["classifier"] is None:
        return f"a ridge classifier (penalty {given['penalty']:g}, with counts damped and weighted)"
    if given["name"] not in _SCORERS:
        return f"the scorer {component(given, () if profile else ['profile'])}"
    return _SCORERS[given["name"]] + f" to {_PROFILES[given['profile']]}" * profile


def scorers(given: Sequence[Data]) -> str:
    """Name several scorers, and say only once what stands for an author if they agree."""
    profiles = {one["profile"] if one["name"] in _SCORERS else None for one in given}
    if len(profiles) > 1 or None in profiles:
        return listing(map(scorer, given))
    return f"{listing(scorer(one, False) for one in given)} to {_PROFILES[given[0]['profile']]}"


def reading(settings: Data) -> str:
    """Say how texts were prepared."""
    kept = settings["typography"] == "keep"
    how = (
        "Typography was left as it stood"
        if kept
        else "Quotes, dashes and ligatures were made uniform"
    )
    parser = settings.get("parser")
    return how + (f", and the parser was {component(parser)}." if parser else ".")
