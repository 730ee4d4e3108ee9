"""The parameters of a component, or the keys of a config, for people to read."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from stylokit.contracts.component import Component
from stylokit.registry.named import describe


@dataclass(frozen=True)
class Parameter:
    """A key, with the values that it takes and what it means."""

    name: str
    type: str
    required: bool
    default: Any
    description: str

    @property
    def shown_default(self) -> str:
        """The default as YAML."""
        return "required" if self.required else json.dumps(self.default).replace('"', "")


def parameters(settings: type[BaseModel]) -> list[Parameter]:
    """Return the keys of any settings."""
    schema = settings.model_json_schema()
    found = []
    for name, field in settings.model_fields.items():
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        found.append(
            Parameter(
                name,
                _type(schema["properties"][name]),
                field.is_required(),
                describe(default)
                if isinstance(default, Component)
                else to_jsonable_python(default),
                " ".join((field.description or "").split()),
            )
        )
    return found


def _type(schema: dict[str, Any]) -> str:
    if "x-kind" in schema:
        return str(schema["x-kind"])
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(map(_type, schema["anyOf"])))
    if "enum" in schema or "const" in schema:
        return " or ".join(map(str, schema.get("enum") or [schema["const"]]))
    if schema.get("type") == "array":
        return f"list of {_type(schema.get('items', {}))}"
    return str(schema.get("type", "mapping")).replace("object", "mapping")
