"""`stylokit init` and `stylokit schema`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from stylokit.cli.options import Plugins
from stylokit.errors import InputError, choices
from stylokit.registry.local import load_file


def init(
    experiment: Annotated[
        str, Argument(help="changes, attribution, comparison or exploration.")
    ] = "changes",
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write to.")] = Path(),
) -> None:
    """Write a commented config that runs, with example data."""
    from stylokit.config.load import EXPERIMENTS
    from stylokit.config.starter import starter_files

    if experiment not in EXPERIMENTS:
        raise InputError(f"'{experiment}' is no experiment. {choices(experiment, EXPERIMENTS)}")
    if (config := out / f"{experiment}.yaml").exists():
        raise InputError(f"{config} exists already, so nothing was written")
    for name, data in starter_files(experiment).items():
        if not (path := out / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    print(f"Wrote {config}. Run it with: stylokit run {config}")


def schema(plugin: Plugins = None) -> None:
    """Print the JSON Schema of configs, for an editor's completion."""
    from stylokit.config.schema import config_schema

    for file in plugin or ():
        load_file(file)
    print(json.dumps(config_schema(), indent=1))
