"""The Python interface. Every option is a config key, and nothing heavy is imported until used."""

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any

from stylokit.runtime.collector import collecting_rarely

if TYPE_CHECKING:
    from stylokit.results.result import Result


@collecting_rarely()
def run(config: str | PathLike[str] | Mapping[str, Any], /, **options: Any) -> "Result":
    """Run the experiment of a YAML file or a mapping. `options` replace its keys."""
    from stylokit.results.run import execute

    result = execute(config, options)
    if result.config.out:
        result.save(result.config.out, result.config.overwrite)
    return result


def changes(corpus: object, **options: Any) -> "Result":
    """Find drift and abrupt changes of style in a series of works, or inside one text."""
    return run({**options, "experiment": "changes", "corpus": corpus})


def attribute(known: object, unknown: object, **options: Any) -> "Result":
    """Find which of the known works' authors wrote each unknown text."""
    return run({**options, "experiment": "attribution", "known": known, "unknown": unknown})


def compare(corpus: object, **options: Any) -> "Result":
    """Compare attribution methods on works of known authorship."""
    return run({**options, "experiment": "comparison", "corpus": corpus})


def explore(corpus: object, **options: Any) -> "Result":
    """Measure the distances between works, and arrange them in trees and maps."""
    return run({**options, "experiment": "exploration", "corpus": corpus})
