"""Running a config."""

import pkgutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from stylokit.config.base import Job
from stylokit.config.load import load_config
from stylokit.contracts.component import components
from stylokit.experiments.findings import Findings
from stylokit.registry.local import LOCAL_PREFIX
from stylokit.results.folder import check_folder
from stylokit.results.record import make_record, note_differences, read_record
from stylokit.results.result import Result
from stylokit.runtime import cache, progress, workers


@contextmanager
def working(config: Job) -> Iterator[list[str]]:
    """Check that the work can be done, then set up its cache and workers. Yield its notes."""
    modules = set()
    for component in components(config):
        component.check()
        modules.add(type(component).__module__)
    installed = [name for name in modules if not name.startswith(("__main__", LOCAL_PREFIX))]
    with (
        progress.taking_notes() as notes,
        cache.using(config.cache),
        workers.using(config.jobs, config.scheduler, installed),
    ):
        yield notes


def execute(given: str | PathLike[str] | Mapping[str, Any], overrides: Mapping[str, Any]) -> Result:
    """Run a config. One that was saved with results is checked against their record."""
    config = load_config(given, **overrides)
    repeats = None if isinstance(given, Mapping) else read_record(Path(given).parent)
    if config.out:
        check_folder(config.out, config.overwrite)
    experiment = pkgutil.resolve_name(f"stylokit.experiments.{config.experiment}:run")
    with working(config) as notes:
        findings: Findings = experiment(config)
        record = make_record(findings.corpora, config.seed)
        if repeats:
            note_differences(repeats, record)
    return Result(config.model_copy(update=findings.resolved), findings, notes, record)
