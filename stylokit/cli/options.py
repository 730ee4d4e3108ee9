"""Options are config keys. This file turns the one into the other."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from stylokit.errors import InputError
from stylokit.registry.local import load_file

Plugins = Annotated[
    list[Path] | None, Option("--plugin", metavar="FILE.py", help="Load components from a file.")
]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Set any config key, in YAML.")
]
Feature = Annotated[
    str | None, Option(help="A name, or YAML such as '{name: function-words, size: 100}'.")
]
Parser = Annotated[str | None, Option(help="The parser for grammatical features: spacy or stanza.")]


def work_options(
    set: Settings = None,
    plugin: Plugins = None,
    parser: Parser = None,
    no_cache: Annotated[bool, Option("--no-cache", help="Reuse and keep nothing.")] = False,
    jobs: Annotated[int | None, Option(help="Use at most this many processes.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Use a Dask cluster.")] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace earlier output.")] = False,
) -> dict[str, Any]:
    """Load the plugin files, and return the config keys of the options that all work takes."""
    for file in plugin or ():
        load_file(file)
    keys = given(
        parser=parsed(parser),
        cache=False if no_cache else None,
        jobs=jobs,
        scheduler=scheduler,
        overwrite=overwrite or None,
    )
    for setting in set or ():
        key, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f"--set takes KEY=VALUE, not '{setting}'")
        keys[key.strip()] = parsed(value)
    return keys


def given(**keys: object) -> dict[str, Any]:
    """Return the keys that the user gave."""
    return {key: value for key, value in keys.items() if value is not None}


def parsed(value: str | list[str] | None) -> Any:
    """Return an option's value, or each of its values, read as YAML."""
    if isinstance(value, list):
        return [parsed(one) for one in value] or None
    if value is None:
        return None
    from stylokit.config.yaml import Yaml

    return Yaml(value, f"'{value}'").load()


def including(shared: Callable[..., Any]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Give a command the options of `shared`, whose result becomes its first argument."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        extra = inspect.signature(shared).parameters
        own = list(inspect.signature(command).parameters.values())[1:]

        @wraps(command)
        def wrapper(**values: Any) -> Any:
            return command(shared(**{name: values.pop(name) for name in extra}), **values)

        parameters = [*own, *extra.values()]
        wrapper.__dict__["__signature__"] = inspect.Signature(parameters)
        wrapper.__annotations__ = {p.name: p.annotation for p in parameters}
        return wrapper

    return decorate
