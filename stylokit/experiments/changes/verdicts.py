"""Either verdict as plain data, with its places, sizes and driving items."""

from typing import Any

import numpy as np

from stylokit.changepoints import RankedModel
from stylokit.config.changes import Changes
from stylokit.experiments.changes.material import Material
from stylokit.verdict.effects import Effect, effects
from stylokit.verdict.judge import Change, default_significance, judge

DRIVERS = 10
QUOTED_WORDS = 14


def calibrated(material: Material, config: Changes) -> dict[str, Any]:
    """Return the keys `verdict`, `trends` and `evidence`, from the calibrated tests."""
    level = config.significance or default_significance(material.series)
    found = judge(material.series, level, config.seed)
    changes = found.changes if found else ()
    data = _described(
        material, [change.place.row for change in changes], bool(found and found.drift)
    )
    verdict = data["verdict"]
    verdict |= {"conclusive": found is not None, "significance": level}
    if found is None:
        return data
    for entry, change in zip(verdict["changes"], changes, strict=True):
        entry |= _tested(material, change)
    verdict["drift_p_value"] = found.drift_p_value
    if closest := found.closest:
        verdict["closest"] = _place(material, closest.place.row) | _tested(material, closest)
    rows = np.arange(1, len(material.series))
    data["evidence"] = {
        "positions": _position(material, rows).round(3).tolist(),
        "values": found.evidence[rows].round(3).tolist(),
        "threshold": float(-np.log10(level)),
    }
    return data


def by_table(material: Material, best: RankedModel) -> dict[str, Any]:
    """Return the same keys by Ross's rule, which has no p-values, intervals or evidence."""
    return _described(material, material.edges[list(best.change_points)].tolist(), best.drift)


def _described(material: Material, rows: list[int], drift: bool) -> dict[str, Any]:
    found = effects(material.series, material.edges, np.array(rows, int), drift)
    items, rates = list(material.counts.items), material.counts.rates()
    changes = [
        _place(material, row) | {"p_value": None, "interval": None} | _effect(effect, items)
        for row, effect in zip(rows, found.changes, strict=True)
    ]
    verdict = {
        "conclusive": True,
        "significance": None,
        "drift": drift,
        "drift_p_value": None,
        "drift_effect": found.drift and _effect(found.drift, items),
        "changes": changes,
        "closest": None,
    }
    every = [effect for effect in (*found.changes, found.drift) if effect]
    trends = {
        items[j]: {"rates": _per_mille(rates[:, j]), "fitted": _per_mille(found.fitted[:, j])}
        for effect in every
        for j in effect.drivers(DRIVERS)
    }
    return {"verdict": verdict, "trends": trends, "evidence": None}


def _effect(effect: Effect, items: list[str]) -> dict[str, Any]:
    chosen = effect.drivers(DRIVERS)
    rates = _per_mille(np.column_stack([effect.before, effect.after, effect.shift])[chosen])
    drivers = [
        {"item": items[j], "before": before, "after": after, "shift": shift, "t": t}
        for j, (before, after, shift), t in zip(
            chosen, rates, effect.t[chosen].round(2).tolist(), strict=True
        )
    ]
    return {"size": round(effect.size, 3), "drivers": drivers}


def _tested(material: Material, change: Change) -> dict[str, Any]:
    inside = int(material.text is not None)  # the change may lie inside either slice at an end
    rows = max(change.place.earliest - inside, 1), change.place.latest + inside
    ends = [_place(material, min(row, len(material.series) - 1)) for row in rows]
    return {"p_value": change.p_value, "interval": {"earliest": ends[0], "latest": ends[1]}}


def _place(material: Material, row: int) -> dict[str, Any]:
    """Describe the boundary just before a row of the series."""
    lengths, position = material.series.lengths, float(_position(material, row))
    word = int(lengths[:row].sum())
    text = material.text
    return {
        "first_after": material.documents[int(position)]["id"],
        "position": round(position, 3),
        "fraction": word / (len(text.words) if text else float(lengths.sum())),
        "word": text and word + 1,
        "quotation": text and " ".join(text.part(word, word + QUOTED_WORDS).text.split()),
    }


def _position(material: Material, rows: Any) -> Any:
    """Return how many documents lie before each row. Part of a window counts as a part."""
    return np.interp(rows, material.edges, np.arange(len(material.edges)))


def _per_mille(rates: Any) -> Any:
    return np.round(1000 * rates, 5).tolist()
