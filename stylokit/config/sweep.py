"""Sweeps: a list where one value is expected stands for a component with each value."""

import math
from collections.abc import Mapping
from itertools import product
from typing import Any, get_args, get_origin

from pydantic.json_schema import JsonSchemaValue

from stylokit.errors import InputError
from stylokit.registry.catalogue import catalogue
from stylokit.registry.named import Named

MOST_METHODS = 1000


def check_grid(size: int) -> None:
    """Refuse a grid past the limit."""
    if size > MOST_METHODS:
        raise InputError(f"the grid has {size:,} methods, and the limit is {MOST_METHODS:,}")


class Sweep(Named):
    """Like `Named`, but builds a tuple with a component for each combination of values."""

    def build(self, given: object, context: Any = None) -> Any:
        if not isinstance(given, Mapping) or not isinstance(given.get("name"), str):
            return (super().build(given, context),)
        fields = catalogue().load(self.base.kind, given["name"]).model_fields
        axes = {
            key: _values(value, fields[key].annotation if key in fields else None)
            for key, value in given.items()
        }
        check_grid(math.prod(map(len, axes.values())))
        points = (dict(zip(axes, point, strict=True)) for point in product(*axes.values()))
        return tuple(Named.build(self, point, context) for point in points)

    def parameter_schema(self, schema: JsonSchemaValue) -> JsonSchemaValue:
        described = {key: schema[key] for key in ("description", "default") if key in schema}
        return described | {"anyOf": [schema, {"type": "array", "items": schema}]}


def _values(value: object, annotation: object) -> list[object]:
    """A parameter that takes a list itself is swept only by a list of lists."""
    if not isinstance(value, list | tuple) or not value:
        return [value]
    nested = any(isinstance(part, list | tuple) for part in value)
    return list(value) if nested or not _takes_list(annotation) else [value]


def _takes_list(annotation: object) -> bool:
    origin = get_origin(annotation) or annotation
    return origin in (list, tuple, set, frozenset) or any(map(_takes_list, get_args(annotation)))
