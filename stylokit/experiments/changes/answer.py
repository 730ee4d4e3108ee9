"""The answer in plain words, from the plain data."""

from typing import Any

from stylokit.errors import listed
from stylokit.verdict.judge import FEWEST
from stylokit.verdict.scan import DRAWS
from stylokit.verdict.series import LEAST_BLOCK_WORDS

FEW_DOCUMENTS, FEW_WORDS = 12, 10_000
"""Below these, a change of hand is often missed."""

MOST_TOLD = 5


def answer(data: dict[str, Any]) -> str:
    """Return the verdict in a sentence, then a paragraph for each finding and each caution."""
    parts = _verdict(data) if data["verdict"]["conclusive"] else [_too_little(data)]
    return "\n\n".join(filter(None, [*parts, data["disagreement"], _checks(data)]))


def _verdict(data: dict[str, Any]) -> list[str]:
    verdict = data["verdict"]
    changes = verdict["changes"]
    parts = [_headline(data)]
    parts += [_change(change, data) for change in changes[:MOST_TOLD]]
    if effect := verdict["drift_effect"]:
        parts.append(
            f"The drift{_p(verdict['drift_p_value'])} {_size(effect)}. From early "
            f"to late, it shows most in {_drivers(effect)}."
        )
    if not changes and (closest := verdict["closest"]) and closest["p_value"] < 0.2:
        parts.append(
            f"The likeliest place for a change is {_at(closest, data)}{_p(closest['p_value'])}, "
            f"which falls short of the level of {verdict['significance']:g}."
        )
    if verdict["method"] == "calibrated":
        parts.append(_caution(data))
    return parts


def _checks(data: dict[str, Any]) -> str:
    parts = []
    if fits := data["goodness_of_fit"]:
        passed = [f["model"] + " with drift" * f["drift"] for f in fits if f["p_value"] > 0.05]
        parts.append(
            f"At the 5% level, the test of fit rejects {len(fits) - len(passed)} of the "
            f"{len(fits)} models without changes"
            + (f", but not {listed(passed)}." if passed else ".")
        )
    if study := data["shuffles"]:
        parts.append(
            f"In {study['shuffles']:,} random orders, a model with drift or a change came first "
            f"{study['false_alarm_rate']:.0%} of the time."
        )
    return " ".join(parts)


def disagreement(data: dict[str, Any]) -> str | None:
    """Say how the best model in the table differs from the calibrated verdict, and why."""
    verdict, ids = data["verdict"], [document["id"] for document in data["documents"]]
    if not data["models"] or not verdict["conclusive"] or verdict["method"] != "calibrated":
        return None
    best, scorer = data["models"][0], data["scorer"].upper()
    theirs = {_numbered(at, data): at for at in map(ids.index, best["change_points"])}
    ours = [change["position"] for change in verdict["changes"]]
    extra = [name for name, at in theirs.items() if all(abs(at - own) > 1 for own in ours)]
    missed = [own for own in ours if all(abs(at - own) > 1 for at in theirs.values())]
    points = []
    if extra:
        why = (
            f"it takes neighbouring {data['unit']}s to be independent, and scenes run on"
            if data["unit"] != "document"
            else f"it does not allow for {listed(data['covariates'])}"
            if data["covariates"]
            else "it can draw gradual drift as steps"
            if verdict["drift"] and not best["drift"]
            else "it takes the items to vary alike and apart, so that a run of similar documents "
            "can pass for a change"
        )
        points.append(
            f"It puts {'a change' if len(extra) == 1 else 'changes'} at {listed(extra)}: {why}."
        )
    if best["drift"] and not verdict["drift"]:
        points.append(
            "It finds drift: it counts items that move together as separate evidence"
            + (", and a slope can stand in for a step." if missed else ".")
        )
    lacking = ["the drift"] * (verdict["drift"] and not best["drift"] and not extra)
    lacking += [f"the change at {_numbered(int(own), data)}" for own in missed]
    if lacking:
        points.append(
            f"It lacks {listed(lacking)}: {scorer} charges for all {data['features']:,} items at "
            "once, even where only some of them move."
        )
    return " ".join([f"The best model by {scorer} disagrees.", *points]) if points else None


def _headline(data: dict[str, Any]) -> str:
    verdict = data["verdict"]
    changes, drift = verdict["changes"], verdict["drift"]
    scope = (
        f"this text of {data['words']:,} words"
        if data["unit"] == "window"
        else f"these {len(data['documents']):,} {data['unit']}s"
    )
    opening = "In" if verdict["method"] == "calibrated" else "By Ross's rule, in"
    if data["covariates"]:
        opening = f"Allowing for {listed(data['covariates'])}, in"
    if not changes:
        found = "the style drifts gradually, with no sign of an abrupt change"
        found = found if drift else "there is no sign of an abrupt change of style, or of drift"
        return f"{opening} {scope} {found}."
    times = {1: "once", 2: "twice"}.get(len(changes), f"{len(changes)} times")
    places = listed([_at(change, data) for change in changes])
    rest = "It also drifts gradually." if drift else "There is no sign of drift besides."
    return f"{opening} {scope} the style changes abruptly {times}, {places}. {rest}"


def _change(change: dict[str, Any], data: dict[str, Any]) -> str:
    text = f"The change {_at(change, data)}{_p(change['p_value'])} {_size(change)}"
    if interval := change["interval"]:
        first, last = interval["earliest"], interval["latest"]
        if data["unit"] == "window":
            text += f", and lies between words {first['word']:,} and {last['word']:,}"
        elif first != last:
            text += f", and may lie anywhere from {_name(first, data)} to {_name(last, data)}"
    quoted = f" The text there reads: “{change['quotation']}”." if change["quotation"] else ""
    return f"{text}.{quoted} It shows most in {_drivers(change)}."


def _caution(data: dict[str, Any]) -> str:
    verdict, cautions = data["verdict"], []
    if data["unit"] == "chapter":
        cautions.append(
            "The documents are taken as chapters of one text, whose style wanders with its scenes. "
            "If they are separate works, set `chapters: false`."
        )
    if data["unit"] != "document" and verdict["changes"]:
        cautions.append("A new narrator or a new story can change the style as a new hand does.")
    if not verdict["changes"]:
        if data["unit"] == "window" and data["words"] < FEW_WORDS:
            cautions.append("In so short a text, a change of hand can easily be missed.")
        elif data["unit"] != "window" and len(data["documents"]) < FEW_DOCUMENTS:
            cautions.append(f"With so few {data['unit']}s, a change can easily be missed.")
        if data["covariates"]:
            names = listed(data["covariates"])
            cautions.append(
                f"A change of style that comes with a change of {names} cannot be seen."
            )
    return " ".join(cautions)


def _too_little(data: dict[str, Any]) -> str:
    question = "to tell whether the style drifts or changes"
    n, least = len(data["documents"]), FEWEST * LEAST_BLOCK_WORDS
    if data["unit"] != "document" and (data["words"] or least) < least:
        return f"There are too few words {question}: it takes {least}, and many more to be sure."
    if n < FEWEST and data["unit"] != "window":
        return f"There are too few documents {question}: it takes {FEWEST}, and there are {n}."
    if data["covariates"]:
        return f"Allowing for {listed(data['covariates'])} leaves too few documents {question}."
    return f"The {data['unit']}s differ too little in what was counted {question}."


def _at(place: dict[str, Any], data: dict[str, Any]) -> str:
    if data["unit"] == "window":
        return f"{place['fraction']:.1%} of the way through"
    return f"at {_name(place, data)}"


def _name(place: dict[str, Any], data: dict[str, Any]) -> str:
    return _numbered(int(place["position"]), data)


def _numbered(index: int, data: dict[str, Any]) -> str:
    document = data["documents"][index]
    if data["unit"] == "window":
        return str(document["id"])
    return f"no. {index + 1}, “{document['title'] or document['id']}”"


def _drivers(effect: dict[str, Any]) -> str:
    told = [
        f"“{row['item']}” ({row['before']:.2f} to {row['after']:.2f}{' per 1,000' * (i == 0)})"
        for i, row in enumerate(effect["drivers"][:4])
    ]
    return listed(told) or "no item"


def _size(effect: dict[str, Any]) -> str:
    return f"moves a typical rate by {effect['size']:.1f} standard deviations"


def _p(p_value: float | None) -> str:
    if p_value is None:
        return ""
    return f" (p {'≤' if p_value <= 1 / (DRAWS + 1) else '='} {p_value:.2g})"
