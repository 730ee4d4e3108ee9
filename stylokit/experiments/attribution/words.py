"""The answer in plain words."""

from collections import Counter
from typing import Any

from stylokit.authorship.held_out import FEWEST_WORKS
from stylokit.errors import listed, some
from stylokit.experiments.attribution.tables import stretches
from stylokit.experiments.findings import Table
from stylokit.runtime.progress import note

DOUBTFUL = 0.75
NAMED = 5


def answer(data: dict[str, Any]) -> str:
    """Say who wrote what, and how sure that is."""
    rows = data["attributions"]
    sentences = _one(rows[0], len(data["candidates"])) if len(rows) == 1 else _many(rows)
    if data["calibration"] is None:
        sentences.append("The known works are too few to say how sure this is.")
    if foreign := [row["document"] for row in rows if row["foreign"]]:
        sentences.append(f"Seemingly in another language: {some(foreign, NAMED)}.")
    if copied := [f"{row['document']} is {row['copy_of']}" for row in rows if row["copy_of"]]:
        sentences.append(
            f"Beware of copies of known works, which test nothing: {some(copied, NAMED)}."
        )
    return " ".join(sentences)


def note_limits(data: dict[str, Any]) -> None:
    """Say what the known works could not show."""
    rungs = data["calibration"]
    if rungs is None:
        note(
            f"Probabilities need {FEWEST_WORKS} known works that can be held out, which means two "
            "or more different works by "
            + (
                "a candidate, and two or more impostors."
                if data["impostors"]
                else "each of at least two authors."
            )
        )
        return
    if single := [c["author"] for c in data["candidates"] if c["works"] == 1]:
        note(f"With one known work, style is hard to tell from topic: {some(single)}.")
    rows = data["attributions"]
    if None in (rows[0]["words"], rungs[0]["words"]):
        note(
            "Frequencies do not give a text's length, so the probabilities suppose that the "
            "disputed texts are as long as the known works."
        )
    elif short := [row["document"] for row in rows if 2 * row["words"] < rungs[0]["words"]]:
        note(
            f"The shortest tests had {rungs[0]['words']:,} words, so the probabilities of these "
            f"texts are extrapolated: {some(short)}."
        )


def _one(row: dict[str, Any], candidates: int) -> list[str]:
    text, author, probability = row["document"], row["author"], row["probability"]
    if row["none_of_these"]:
        first = (
            f"{text} does not seem to be by {author}."
            if candidates == 1
            else f"None of the {candidates} candidates fits {text}. The nearest is {author}."
        )
    elif probability is None:
        first = f"{text} is most like the works of {author}, followed by {row['runner_up']}."
    else:
        verb = "is attributed to" if probability >= DOUBTFUL else "is in doubt. The likeliest is"
        first = f"{text} {verb} {author}, with a probability of {_percent(probability)}."
        first += f" The runner-up is {row['runner_up']}." * (candidates > 1)
    return [first, *([_rolled(row["windows"])] if "windows" in row else [])]


def _many(rows: Table) -> list[str]:
    placed = [row for row in rows if not row["none_of_these"]]
    counts = Counter(row["author"] for row in placed).most_common()
    if not placed:
        return [f"No candidate fits any of the {len(rows):,} texts."]
    parts = [f"{n:,} to {author}" for author, n in counts[:NAMED]]
    if len(counts) > NAMED:
        parts.append(f"{sum(n for _, n in counts[NAMED:]):,} to other candidates")
    if len(placed) < len(rows):
        parts.append(f"{len(rows) - len(placed):,} to none of the candidates")
    sentences = [
        f"All {len(rows):,} texts are attributed to {counts[0][0]}."
        if len(parts) == 1
        else f"Of {len(rows):,} texts, the attribution gives {listed(parts, len(parts))}."
    ]
    if placed[0]["probability"] is not None:
        low, high = (_percent(end(row["probability"] for row in placed)) for end in (min, max))
        sentences.append(
            f"The probability is {low}."
            if low == high
            else f"Probabilities run from {low} to {high}."
        )
        if doubtful := [row["document"] for row in placed if row["probability"] < DOUBTFUL]:
            sentences.append(f"In doubt, below {DOUBTFUL:.0%}: {some(doubtful, NAMED)}.")
    return sentences


def _rolled(windows: Table) -> str:
    words: Counter[str] = Counter()
    for stretch in stretches(windows):
        words[stretch["author"] or "none of the candidates"] += stretch["stop"] - stretch["start"]
    parts = [f"{n / words.total():.0%} to {author}" for author, n in words.most_common(NAMED)]
    return f"Window by window, the text goes {listed(parts)}."


def _percent(probability: float) -> str:
    return "over 99%" if probability > 0.99 else f"{probability:.0%}"
