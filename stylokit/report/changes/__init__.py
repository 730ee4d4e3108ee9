"""The report of the `changes` experiment."""

from functools import partial

from stylokit.report.changes import figures, models
from stylokit.report.changes.methods import methods
from stylokit.report.drawing.rows import visible
from stylokit.report.outline import Data, Plot, Section, Table
from stylokit.report.wording import names, number, p_value, percent

__all__ = ["QUESTION", "methods", "sections"]

QUESTION = "Did the style change?"
MOST_IN_DETAIL = 3
"""How many changes get a figure of their items."""
PANELS = 6


def sections(data: Data) -> list[Section]:
    """Return the timeline, the evidence, the driving items, the map and Ross's table."""
    return [
        Section("Timeline", [_timeline(data)]),
        Section("The evidence for a change", _evidence(data)),
        Section("What changes", _drivers(data)),
        Section("Map", _map(data)),
        Section("Ross's models", models.tables(data)),
    ]


def _timeline(data: Data) -> Plot:
    found = data["verdict"]["changes"] or data["verdict"]["drift"]
    line = "in the direction where the findings show most" if found else "along its first axis"
    caption = (
        f"Each {data['unit']}'s place on the map of principal components, {line}. The map holds "
        f"{percent(sum(data['map']['explained']))} of the variation; the verdict uses all of it."
    )
    return Plot("timeline", "Style in order", caption, partial(figures.timeline, data))


def _place(place: Data, data: Data) -> str:
    if data["unit"] == "window":
        return f"word {place['word']:,} ({place['fraction']:.1%})"
    at = int(place["position"])
    return f"no. {at + 1}, {names(data['documents'])[at]}"


def _interval(change: Data) -> str:
    ends = change["interval"].values() if change["interval"] else ()
    numbers = (f"{end['word'] or int(end['position']) + 1:,}" for end in ends)
    return "–".join(dict.fromkeys(numbers)) or "–"


def _evidence(data: Data) -> list[Plot | Table]:
    verdict, blocks = data["verdict"], list[Plot | Table]()
    if data["evidence"]:
        caption = (
            "Higher is stronger evidence of a change beyond any drift. Only the black lines are "
            "changes: other places can stand high because of one, and fall once it is allowed for."
        )
        blocks.append(Plot("evidence", "At each place", caption, partial(figures.evidence, data)))

    found = [
        [f"Change at {_place(c, data)}", _interval(c), p_value(c["p_value"]), number(c["size"], 1)]
        for c in verdict["changes"]
    ]
    marked = list(range(len(found)))
    if (closest := verdict["closest"]) and closest["p_value"] < 0.5:
        which = "Next likeliest" if found else "Likeliest"
        text = f"{which} change, not accepted: {_place(closest, data)}"
        found.append([text, _interval(closest), p_value(closest["p_value"]), "–"])
    if (drift := verdict["drift_effect"]) or verdict["drift_p_value"] is not None:
        marked += [len(found)] * bool(drift)
        text, size = ("Drift", drift["size"]) if drift else ("Drift, not accepted", None)
        found.append([text, "–", p_value(verdict["drift_p_value"]), number(size, 1)])
    caption = f"A size is the typical item's shift, in standard deviations between {data['unit']}s."
    columns = ["Finding", "#Interval", "#p", "#Size"]
    return blocks + [Table("The verdict", caption, columns, found, marked)] * bool(found)


def _drivers(data: Data) -> list[Plot | Table]:
    verdict, blocks = data["verdict"], list[Plot | Table]()
    changes = verdict["changes"]
    largest = sorted(changes, key=lambda change: -change["size"])[:MOST_IN_DETAIL]
    effects = [
        (f"change-{i}", f"The change at {_place(change, data)}", change)
        for i, change in enumerate(changes, 1)
    ]
    effects += [("drift", "The drift", verdict["drift_effect"])] * bool(verdict["drift_effect"])
    for name, title, effect in effects:
        items = [driver["item"] for driver in effect["drivers"][:PANELS]]
        if items and (name == "drift" or effect in largest):
            caption = (
                f"The items that show it most, as a rate per 1,000 in each {data['unit']}, with "
                "the verdict's fitted lines. They were picked as the clearest, so are not typical."
            )
            blocks.append(Plot(name, title, caption, partial(figures.trends, data, items)))
    cells = [
        [title * (i == 0), visible(d["item"]), *(number(d[k], 2) for k in ("before", "after", "t"))]
        for _, title, effect in effects
        for i, d in enumerate(effect["drivers"])
    ]
    columns = ["Finding", "Item", "#Before", "#After", "#t"]
    caption = "Rates per 1,000. For drift, they are the fitted rates at the first and the last."
    return blocks + [Table("The rates as a table", caption, columns, cells, folded=True)] * bool(
        cells
    )


def _map(data: Data) -> list[Plot | Table]:
    documents, unit = data["documents"], data["unit"]
    caption = (
        f"Near {unit}s are alike in style. Drift shows as a slow walk across the map, and an "
        "abrupt change as a leap between two clouds."
    )
    plot = Plot("map", f"The {unit}s, numbered in order", caption, partial(figures.book_map, data))
    cells = [
        [str(i), name, "" if d["date"] is None else f"{d['date']:g}", number(d["words"], 0)]
        for i, (name, d) in enumerate(zip(names(documents), documents, strict=True), 1)
    ]
    columns = ["#No.", "Title", "#Date", "#Words"]
    table = Table(f"The {unit}s by number", "", columns, cells, folded=True, most=1000)
    if len(documents) < 3:  # two points make no map
        return [table]
    return [plot] if unit == "window" else [plot, table]
