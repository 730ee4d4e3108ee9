"""Each job through YAML, the command line and Python, small and large, beside a peer."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks import inputs, measure, peers

COMMANDS = {
    "changes": "changes",
    "attribution": "attribute",
    "comparison": "compare",
    "exploration": "explore",
}
DELTA = {"features": [{"name": "function-words", "size": 1000}], "scorers": ["cosine-delta"]}


def rows(corpora: Path, python: str) -> Iterator[list[object]]:
    """Yield the header, then a row for each job and input."""
    yield ["Job", "Input", "YAML", "Command", "Python", "Peer", "Its cost", "Times faster"]
    oz, novels = corpora / "oz", corpora / "english-novels"
    federalist, detectives = corpora / "federalist", corpora / "detectives"
    careers = {"28 books": oz, "280 books": inputs.enlarged(oz, 10)}
    libraries = {"70 essays": federalist / "known", "990 novels": inputs.enlarged(novels, 10)}

    for name, corpus in careers.items():
        ours = measure.stylokit("count", corpus)
        theirs = measure.process(python, peers.__file__, "vectorizer", corpus)
        yield ["count", name, "–", ours, "–", "scikit-learn", theirs, theirs.cpu / ours.cpu]
    texts = {f"{n:,} words": inputs.one_text(novels, n) for n in (40_000, 1_000_000)}
    tables = {f"table of {n}": inputs.career(n, 200) for n in (35, 350)}
    for name, corpus in (careers | texts | tables).items():
        yield _row("changes", name, {"corpus": corpus}, {}, "ruptures", python)
    for name, known, unknown in (
        ("70 essays", federalist / "known", federalist / "disputed"),
        ("100 novels", inputs.enlarged(detectives / "known", 10), detectives / "disputed"),
    ):
        yield _row("attribution", name, {"known": known, "unknown": unknown}, {}, "svm", python)
    for name, corpus in libraries.items():
        yield _row("comparison", name, {"corpus": corpus}, DELTA, "bitig", python)
    for name, corpus in careers.items():
        yield _row("exploration", name, {"corpus": corpus}, {}, "cluster", python)


def _row(
    experiment: str, name: str, paths: dict[str, Path], keys: dict[str, Any], peer: str, python: str
) -> list[object]:
    config = json.dumps({"experiment": experiment, **paths, **keys, "cache": False}, default=str)
    Path("config.yaml").write_text(config)
    options = [f"--set={key}={json.dumps(value)}" for key, value in keys.items()]
    ours = [
        measure.stylokit("run", "config.yaml"),
        measure.stylokit(COMMANDS[experiment], *paths.values(), *options),
        measure.process(
            sys.executable, "-c", f"import json, stylokit; stylokit.run(json.loads({config!r}))"
        ),
    ]
    theirs = measure.process(python, peers.__file__, peer, *paths.values())
    label = {"svm": "word SVM", "cluster": "scikit-learn"}.get(peer, peer)
    seconds = [f"{cost.cpu:.3g} s" for cost in ours]
    return [
        experiment,
        name,
        seconds[0],
        ours[1],
        seconds[2],
        label,
        theirs,
        theirs.cpu / ours[1].cpu,
    ]
