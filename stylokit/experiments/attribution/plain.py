"""Answers as plain data. docs/attribution.md describes each key."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.authorship.attributor import Answers, Attributor
from stylokit.authorship.rolling import Windows
from stylokit.experiments.findings import Table
from stylokit.registry.catalogue import catalogue
from stylokit.registry.named import describe

WINDOW_RANKS = 5


def method(attributor: Attributor) -> dict[str, Any]:
    """Return the candidates, the voters and what calibration showed."""
    works, words = attributor.works, np.bincount(attributor.authors, attributor.words)
    relative = attributor.relative
    authors = [
        {"author": name, "works": int(works[i]), "words": None if relative else int(words[i])}
        for i, name in enumerate(attributor.names)
    ]
    panel, calibration = attributor.panel, attributor.calibration
    return {
        "candidates": authors[: attributor.candidates],
        "impostors": authors[-1] if len(authors) > attributor.candidates else None,
        "voters": [
            {"name": name, "feature": describe(t.voter.feature), "scorer": describe(t.voter.scorer)}
            | {"sample": t.voter.sample, "weight": weight, "items": len(t.vocabulary.items)}
            for name, t, weight in zip(
                _voter_names(attributor), panel.voters, panel.weights.tolist(), strict=True
            )
        ],
        "voting": panel.voting,
        "calibration": calibration
        and [
            asdict(rung) | {"words": None if relative else rung.words} for rung in calibration.rungs
        ],
    }


def attributions(attributor: Attributor, answers: Answers, ranks: int | None) -> Table:
    """Return each text's answer, with the rankings of the panel and of each voter."""
    rows, names = _answers(attributor, answers, ranks), np.array(attributor.names, object)
    columns = {
        "runner_up": names[answers.rivals],
        "fit": answers.fit,
        "least_fit": np.where(np.isnan(answers.least_fit), np.array(None), answers.least_fit),
        "foreign": answers.foreign,
    }
    for key, values in columns.items():
        for row, value in zip(rows, values.tolist(), strict=True):
            row[key] = value
    for voter, scores in zip(_voter_names(attributor), answers.ballot.scores, strict=True):
        order = np.argsort(-scores, kind="stable")[:, :ranks]
        for row, authors, own in zip(rows, names[order], _along(scores, order), strict=True):
            ranking = [{"author": a, "score": s} for a, s in zip(authors, own, strict=True)]
            vote = {"voter": voter, "author": authors[0], "ranking": ranking}
            row.setdefault("votes", []).append(vote)
    return rows


def windows(attributor: Attributor, rolled: Windows) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each window's answer after the place of its text."""
    places = np.column_stack([rolled.texts, rolled.starts, rolled.stops]).tolist()
    rows = _answers(attributor, rolled.answers, WINDOW_RANKS)
    for (text, start, stop), row in zip(places, rows, strict=True):
        yield text, {"start": start, "stop": stop, **row}


def _answers(attributor: Attributor, answers: Answers, ranks: int | None) -> Table:
    names, order = np.array(attributor.names, object), answers.ranking[:, :ranks]
    return [
        {
            "author": author,
            "probability": probability,
            "none_of_these": none,
            "ranking": [
                {"author": a, "probability": p, "share": share}
                for a, p, share in zip(*ranking, strict=True)
            ],
        }
        for author, [probability], none, *ranking in zip(
            names[answers.best],
            _along(answers.probabilities, answers.best[:, None]),
            answers.none_of_these,
            names[order],
            _along(answers.probabilities, order),
            _along(answers.ballot.shares, order),
            strict=True,
        )
    ]


def _along(values: Floats | None, order: Ints) -> list[list[float | None]]:
    taken = np.full(order.shape, None) if values is None else np.take_along_axis(values, order, 1)
    return list(taken.tolist())


def _voter_names(attributor: Attributor) -> list[str]:
    """Name a voter by its feature and scorer, with their parameters only where that is needed."""
    voters, name = [trained.voter for trained in attributor.panel.voters], catalogue().name_of
    short = [f"{name(voter.feature)} + {name(voter.scorer)}" for voter in voters]
    names = [s if short.count(s) == 1 else v.name for s, v in zip(short, voters, strict=True)]
    return [s if names.count(s) == 1 else f"{s} ({i})" for i, s in enumerate(names, 1)]
