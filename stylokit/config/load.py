"""From a YAML file or a mapping to a validated config, or to errors that say where and why."""

import pkgutil
from collections.abc import Collection, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from stylokit.config.base import Config
from stylokit.config.yaml import MOST_CHARACTERS, Yaml
from stylokit.contracts.component import Settings
from stylokit.errors import InputError, choices
from stylokit.text.encoding import decode

S = TypeVar("S", bound=Settings)

EXPERIMENTS = ("changes", "attribution", "comparison", "exploration")


def config_class(experiment: str) -> type[Config]:
    """Import and return an experiment's config model."""
    found: type[Config] = pkgutil.resolve_name(f"stylokit.config.{experiment}:{experiment.title()}")
    return found


def load_config(given: str | PathLike[str] | Mapping[str, Any], **overrides: Any) -> Config:
    """Return the config in a file or a mapping, with some keys replaced."""
    if isinstance(given, Mapping):
        values, source = given, None
    else:
        source = _read(Path(given))
        values = source.load()
        if not isinstance(values, Mapping):
            raise InputError(f"{given}: a config is a mapping that starts with `experiment: …`")
    values = {**values, **overrides}
    experiment = values.get("experiment")
    if experiment not in EXPERIMENTS:
        cause = "missing" if experiment is None else f"'{experiment}' is unknown"
        place = _place(("experiment",), source)
        raise InputError(f"{place}{cause}. {choices(experiment, EXPERIMENTS)}")
    return validate(config_class(experiment), values, source, overrides)


def validate(
    model: type[S],
    values: Mapping[str, Any],
    source: Yaml | None = None,
    overridden: Collection[str] = (),
) -> S:
    """Return validated settings, or raise one `InputError` with every problem."""
    context = {"base": Path(source.name).parent, "overridden": overridden} if source else None
    try:
        return model.model_validate(values, context=context)
    except ValidationError as error:
        # A list whose entries failed is also called too short, which would mislead.
        outer = {e["loc"][:n] for e in error.errors() for n in range(len(e["loc"]))}
        problems = [
            _place(e["loc"], None if e["loc"] and e["loc"][0] in overridden else source) + _cause(e)
            for e in error.errors()
            if not (e["type"] == "too_short" and e["loc"] in outer)
        ]
        raise InputError(*dict.fromkeys(problems)) from None


def _read(path: Path) -> Yaml:
    if not path.is_file():
        raise InputError(f"{path}: no such config file")
    if path.stat().st_size > 4 * MOST_CHARACTERS:
        raise InputError(f"{path}: longer than the limit of {MOST_CHARACTERS:,} characters")
    try:
        return Yaml(decode(path.read_bytes()), str(path))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def _place(keys: tuple[str | int, ...], source: Yaml | None) -> str:
    # pydantic adds the member of a union that it tried, as in `tuple[str, ...]`.
    keys = tuple(key for key in keys if "[" not in str(key))
    path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".")
    file = f"{source.name}, line {source.line(keys)}: " if source else ""
    return f"{file}{path}: " if path else file


def _cause(error: ErrorDetails) -> str:
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "missing":
        return "this key is required"
    message = error["msg"].replace("Input should", "should").replace("valid tuple", "list")
    return f"{message}, not {error['input']!r:.60}"
