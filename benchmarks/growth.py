"""What ten times the input costs."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import inputs, measure
from benchmarks.doors import DELTA


def rows(corpora: Path, python: str) -> Iterator[list[object]]:
    """Yield the header, then a row for each job, on one process."""
    yield ["Job", "Input", "Cost", "Ten times the input", "Times the CPU"]
    novels = corpora / "english-novels"
    delta = [f"--set={key}={json.dumps(value)}" for key, value in DELTA.items()]
    jobs: dict[tuple[str, str], Callable[[int], list[object]]] = {
        ("count", "99 novels"): lambda k: ["count", inputs.enlarged(novels, k)],
        ("leave-one-out", "99 novels"): lambda k: ["compare", inputs.enlarged(novels, k), *delta],
        ("attribution", "5,000 short texts by 50 authors"): lambda k: [
            "attribute",
            *inputs.short_texts(novels, 50 * k),
        ],
        ("changes", "60 documents"): lambda k: ["changes", inputs.career(60 * k, 200)],
        ("changes", "200 features"): lambda k: ["changes", inputs.career(35, 200 * k)],
    }
    for (job, name), command in jobs.items():
        small, large = (measure.stylokit(*command(k), "--jobs=1") for k in (1, 10))
        yield [job, name, small, large, large.cpu / small.cpu]
