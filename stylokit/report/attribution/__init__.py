"""The report of the `attribution` experiment."""

from collections.abc import Sequence
from functools import partial

from stylokit.report.attribution import figures, reasons
from stylokit.report.attribution.methods import methods
from stylokit.report.drawing.rows import visible
from stylokit.report.outline import Data, Plot, Section, Table
from stylokit.report.wording import number, percent, probability

__all__ = ["QUESTION", "methods", "sections"]

QUESTION = "Who wrote it?"
MOST_BARS = 100
MOST_IN_DETAIL = 4
"""How many texts get figures of their own."""


def sections(data: Data) -> list[Section]:
    """Return the answers, the rolling plots, the votes, the telling features and the tests."""
    texts = data["attributions"]
    names = [row["document"] for row in texts]
    telling = _telling(texts, names)
    return [
        Section("Along the text", _rolling(texts, names)),
        Section("The candidates compared", _answers(texts, names)),
        Section("Telling features", telling, sum(isinstance(b, Plot) for b in telling) > 1),
        Section("How each voter voted", _votes(data, names)),
        Section("What the known works show", _known(data)),
    ]


def _answers(texts: Sequence[Data], names: Sequence[str]) -> list[Plot | Table]:
    caption = (
        "Shares of the vote give an order only. They are not probabilities."
        if texts[0]["probability"] is None
        else "Each probability is calibrated on held-out known works, and supposes that the "
        "author is one of those compared."
    )
    refused = any(row["none_of_these"] for row in texts)
    if len(texts) == 1:
        caption += " No candidate fits this text well enough to be named." * refused
        return [Plot("ranking", names[0], caption, partial(figures.ranking, texts[0]))]
    caption += " A bar is pale where no candidate fits well enough to be named." * refused
    plot = Plot("ranking", "Each disputed text", caption, partial(figures.overview, texts, names))
    if len(texts) > MOST_BARS:
        caption = "How many texts go to each of the commonest answers."
        plot = Plot("ranking", "The answers in all", caption, partial(figures.tally, texts))
    cells = [
        [
            *(name, number(row["words"], 0)),
            row["author"] + " (does not fit)" * bool(row["none_of_these"]),
            *(probability(row["probability"]), row["runner_up"]),
        ]
        for name, row in zip(names, texts, strict=True)
    ]
    columns = ["Text", "#Words", "Best candidate", "#Probability", "Runner-up"]
    return [plot, Table("The answers as a table", "", columns, cells, folded=True, most=500)]


def _rolling(texts: Sequence[Data], names: Sequence[str]) -> list[Plot | str]:
    rolled = [i for i, row in enumerate(texts) if row.get("windows")]
    rolled.sort(key=lambda i: -len(set(map(figures.verdict, texts[i]["windows"]))))
    shown = sorted(rolled[: 2 * MOST_IN_DETAIL])
    caption = "Each window is attributed as if it were a text. The band above shows the winner."
    plots = [
        Plot(_file("rolling", i, texts), names[i], caption, partial(figures.rolling, texts[i]))
        for i in shown
    ]
    rest = f"These are the {len(shown)} most divided texts. All are in windows.csv."
    return [*[rest] * (len(rolled) > len(shown)), *plots]


def _file(stem: str, place: int, texts: Sequence[Data]) -> str:
    return f"{stem}-{place + 1}" if len(texts) > 1 else stem


def _telling(texts: Sequence[Data], names: Sequence[str]) -> list[Plot | Table | str]:
    told = [i for i, row in enumerate(texts) if row["telling"] and not row["none_of_these"]]
    if not told:
        return []
    lead = (
        "These features favour the best candidate over the runner-up. They illustrate the "
        "answer, which rests on many more."
    )
    shown = told
    if len(told) > MOST_IN_DETAIL:
        ranked = sorted(
            told, key=lambda i: texts[i]["probability"] or texts[i]["ranking"][0]["share"]
        )
        shown = [ranked[-1], ranked[0]]
        lead += " The figures show the clearest text and the closest call."
    plots = [
        Plot(
            _file("telling", i, texts),
            names[i],
            f"For {texts[i]['author']} against {texts[i]['runner_up']}.",
            partial(reasons.telling, texts[i]),
        )
        for i in shown
    ]

    def items(row: Data, used: bool) -> str:
        own = (t for t in row["telling"] if (t["expected"] > t["expected_of_rival"]) == used)
        return " ".join(f"“{visible(t['item'])}”" for t in own)

    cells = [
        [names[i], texts[i]["author"], items(texts[i], True), items(texts[i], False)] for i in told
    ]
    table = Table(
        "Every text's features", "", ["Text", "For", "Used", "Avoided"], cells, folded=True
    )
    return [lead, *plots, *[table] * (len(shown) < len(told))]


def _votes(data: Data, names: Sequence[str]) -> list[Plot | Table]:
    texts, voters = data["attributions"], data["voters"]
    if len(texts) == 1:
        caption = "Each voter's scores, on its own scale. Farther right is likelier."
        return [
            Plot("votes", "The voters' first choices", caption, partial(reasons.votes, texts[0]))
        ]
    if len(voters) == 1:
        return []
    choices = [[vote["author"] for vote in row["votes"]] for row in texts]
    split = [i for i, own in enumerate(choices) if len(set(own)) > 1]
    caption = (
        f"They disagree on {len(split):,} of the {len(texts):,} texts."
        if split
        else f"They agree on all {len(texts):,} texts."
    )
    if len(texts) <= 40 and len(voters) <= 5:
        caption += " A bar is the lead of a voter's first choice over its second, on its own scale."
        return [
            Plot(
                "votes", "The voters' first choices", caption, partial(reasons.leads, texts, names)
            )
        ]
    columns = ["Text", *(voter["name"] for voter in voters)]
    cells = [[names[i], *choices[i]] for i in split or range(len(texts))]
    return [Table("The voters' first choices", caption, columns, cells, wide=True, most=20)]


def _known(data: Data) -> list[Table]:
    authors = [*data["candidates"], *filter(None, [data["impostors"]])]
    known = Table(
        "The known works",
        "",
        ["Author", "#Works", "#Words"],
        [[a["author"], f"{a['works']:,}", number(a["words"], 0)] for a in authors],
        folded=len(authors) > 8,
        most=500,
    )
    tests = Table(
        "Tests on held-out works",
        "How often the method was right on passages of each length, having learned from the other "
        "known works. Each author counts equally.",
        ["#Words in a passage", "#Works", "#Passages", "#Right"],
        [
            [
                *(number(rung[k], 0) for k in ("words", "works", "passages")),
                percent(rung["accuracy"]),
            ]
            for rung in data["calibration"] or ()
        ],
    )
    return [tests, known] if tests.rows else [known]
