"""The keys that every experiment has."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from pydantic import (
    PlainSerializer,
    PlainValidator,
    PositiveInt,
    ValidationInfo,
    WithJsonSchema,
)

from stylokit.contracts.component import Component, ConfigPath, Settings, resolve
from stylokit.counting.reading import Reading
from stylokit.errors import InputError

IN_MEMORY = "(in memory)"


def _corpus(given: object, info: ValidationInfo) -> object:
    if isinstance(given, str | PathLike):
        if given == IN_MEMORY:
            raise InputError("these texts were given in memory. Name their folder or table here.")
        if len(str(given)) > 1000 or "\n" in str(given):
            raise InputError("a string is taken as a path. Give a text as {'its id': text}.")
        if not (path := resolve(Path(given), info)).exists():
            raise InputError(f"{path} does not exist")
        return path
    if given is None or isinstance(given, int | float) or "base" in (info.context or {}):
        raise InputError("give the path of a folder, a file or a count table")
    return given


CorpusInput: TypeAlias = Annotated[
    Any,
    PlainValidator(_corpus),
    PlainSerializer(lambda given: str(given) if isinstance(given, Path) else IN_MEMORY),
    WithJsonSchema({"type": "string"}),
]
"""A path or, from Python, whatever else `load_corpus` takes."""


class Job(Reading):
    """Any work on a corpus."""

    cache: bool = True
    """Whether to reuse and keep counts and parses."""
    jobs: PositiveInt | None = None
    """How many processes long work may use; null is one for each core."""
    scheduler: str | None = None
    """The address of a Dask scheduler that does the long work instead."""


class Config(Job):
    """An experiment."""

    experiment: str
    out: ConfigPath | None = None
    """The folder for the results. The commands choose a new one if this is null."""
    overwrite: bool = False
    """Whether to replace an earlier run's results in that folder."""
    report: bool = True
    """Whether the saved results include the HTML report and its figures."""


def components(value: object) -> Iterator[Component]:
    """Yield every component anywhere inside a config."""
    if isinstance(value, Component):
        yield value
    if isinstance(value, Settings):
        value = list(vars(value).values())
    if isinstance(value, list | tuple):
        for part in value:
            yield from components(part)
