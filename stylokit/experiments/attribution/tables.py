"""The plain data as flat tables."""

from itertools import groupby
from typing import Any

from stylokit.experiments.findings import Table

_ANSWER = ("author", "probability", "none_of_these")


def tables(data: dict[str, Any]) -> dict[str, Table]:
    """Return a table for each level of detail."""
    rows = data["attributions"]
    columns = ["document", "words", *_ANSWER, "runner_up"]
    columns += ["copy_of"] * any(row["copy_of"] for row in rows)
    found = {
        "attributions": [{key: row[key] for key in columns} for row in rows],
        "ranking": [
            {"document": row["document"], "rank": rank, **entry}
            for row in rows
            for rank, entry in enumerate(row["ranking"], 1)
        ],
        "votes": [
            {"document": row["document"], "voter": vote["voter"], "rank": rank, **entry}
            for row in rows
            for vote in row["votes"]
            for rank, entry in enumerate(vote["ranking"], 1)
        ],
        "telling": [{"document": r["document"], **item} for r in rows for item in r["telling"]],
        "calibration": data["calibration"] or [],
    }
    if "windows" in rows[0]:
        found["windows"] = [
            {"document": row["document"]} | {key: w[key] for key in ("start", "stop", *_ANSWER)}
            for row in rows
            for w in row["windows"]
        ]
        found["stretches"] = [
            {"document": row["document"], **stretch}
            for row in rows
            for stretch in stretches(row["windows"])
        ]
    return found


def stretches(windows: Table) -> Table:
    """Join successive windows with one answer. Two stretches meet in the middle of an overlap."""
    found: Table = []
    for author, run in groupby(windows, lambda w: None if w["none_of_these"] else w["author"]):
        own = list(run)
        start = own[0]["start"]
        if found:
            start = found[-1]["stop"] = (found[-1]["stop"] + start) // 2
        found.append(
            {"start": start, "stop": own[-1]["stop"], "author": author, "windows": len(own)}
        )
    return found
