"""The keys that every experiment has."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Self, TypeAlias

from pydantic import (
    PlainSerializer,
    PlainValidator,
    PositiveInt,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from stylokit.contracts.component import ConfigPath, resolve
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

    @field_validator("*", mode="wrap")
    @classmethod
    def _overrides_start_here(
        cls, given: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Any:
        """A path that replaces one in a file is relative to the working folder, not to the file."""
        context = info.context or {}
        if info.field_name not in context.get("overridden", ()):
            return validate(given)
        base = context.pop("base")
        try:
            return validate(given)
        finally:
            context["base"] = base

    @model_validator(mode="after")
    def _here_or_there(self) -> Self:
        if self.jobs and self.scheduler:
            raise InputError("`jobs` has no effect with a `scheduler`, whose workers are all used")
        return self


class Config(Job):
    """An experiment."""

    experiment: str
    out: ConfigPath | None = None
    """The folder for the results. The commands choose a new one if this is null."""
    overwrite: bool = False
    """Whether to replace an earlier run's results in that folder."""
    report: bool = True
    """Whether the saved results include the HTML report and its figures."""
