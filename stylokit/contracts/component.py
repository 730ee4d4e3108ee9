"""What all components share: typed parameters that are also their config schema."""

import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import InitErrorDetails

from stylokit.errors import choices


def resolve(path: Path, info: ValidationInfo) -> Path:
    """Return a path made absolute. In a config file it is relative to that file."""
    base: Path = (info.context or {}).get("base", Path())
    return (base / path.expanduser()).resolve()


ConfigPath: TypeAlias = Annotated[Path, AfterValidator(resolve)]
"""The type of a parameter that names a file or folder."""


class Settings(BaseModel):
    """Frozen, validated values. An unknown key is an error, and docstrings describe the keys."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        """Do as `extra="forbid"` does, but name the valid keys."""
        errors = [
            InitErrorDetails(
                type="value_error",
                loc=(str(key),),
                input=given[key],
                ctx={"error": ValueError(f"unknown key. {choices(key, cls.model_fields)}")},
            )
            for key in (given if isinstance(given, Mapping) else ())
            if key not in cls.model_fields
        ]
        if errors:
            raise ValidationError.from_exception_data(cls.__name__, errors)
        return given


class Component(Settings):
    """A reader, parser, feature, model or scorer. Its annotated attributes are its parameters."""

    kind: ClassVar[str]
    defined_at: ClassVar[int]
    """When this class's code was run, in nanoseconds. The cache compares its files with that."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.defined_at = time.time_ns()

    def check(self) -> None:
        """Raise `InputError` if something needed is missing. It is called before any work."""


def components(value: object) -> Iterator[Component]:
    """Yield every component anywhere inside a config."""
    if isinstance(value, Component):
        yield value
    if isinstance(value, Settings):
        value = list(vars(value).values())
    if isinstance(value, list | tuple):
        for part in value:
            yield from components(part)
