"""Components as config values: `name`, `{name: …, parameter: …}`, or the object itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from stylokit.contracts.component import Component
from stylokit.errors import InputError, choices
from stylokit.registry.catalogue import catalogue


def usable(kind: str, base: type[Component] = Component) -> dict[str, type[Component]]:
    """Load every component of a kind that extends `base`, passing over the broken ones."""
    found = {}
    for _, offer in catalogue().listing(kind):
        try:
            found[offer.name] = catalogue().load(kind, offer.name)
        except InputError:
            continue
    return {name: component for name, component in found.items() if issubclass(component, base)}


def describe(component: Component) -> dict[str, Any]:
    """Return a component as a config gives it, with every parameter."""
    return {"name": catalogue().name_of(component), **component.model_dump(mode="json")}


def label(component: Component) -> str:
    """Return a component's name, with the parameters that differ from their defaults."""
    changed = component.model_dump(mode="json", exclude_defaults=True)
    name, details = catalogue().name_of(component), []
    for key, value in changed.items():
        own = getattr(component, key)
        long = isinstance(value, list) and len(value) > 4
        shown = (
            label(own) if isinstance(own, Component) else f"{len(value)} items" if long else value
        )
        if shown != type(component).model_fields[key].default:  # which may be a component's name
            details.append(f"{key}={shown}")
    return f"{name}({', '.join(details)})" if details else name


@dataclass(frozen=True)
class Named:
    """Marks a field as a component that is chosen by name: `Annotated[Model, Named(Model)]`."""

    base: type[Component]

    def build(self, given: object, context: Any = None) -> Any:
        """Return the component that a config value stands for."""
        if isinstance(given, self.base):
            return given
        kind = self.base.kind
        parameters = dict(given) if isinstance(given, Mapping) else {"name": given}
        name = parameters.pop("name", None)
        if not isinstance(name, str):
            valid = choices("", usable(kind, self.base))
            raise InputError(f"give a {kind}'s name, or a mapping with its `name`. {valid}")
        component = catalogue().load(kind, name)
        if not issubclass(component, self.base):
            valid = choices("", usable(kind, self.base))
            raise InputError(f"the {kind} '{name}' does another job. {valid}")
        return component.model_validate(parameters, context=context)

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        def validate(given: object, info: ValidationInfo) -> Any:
            return self.build(given, info.context)

        dump = core_schema.plain_serializer_function_ser_schema(describe)
        return core_schema.with_info_plain_validator_function(validate, serialization=dump)

    def parameter_schema(self, schema: JsonSchemaValue) -> JsonSchemaValue:
        """Return the JSON Schema of what a config may give for one parameter."""
        return schema

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        components = usable(self.base.kind, self.base)
        options: list[JsonSchemaValue] = [{"enum": list(components)}]
        for name, component in components.items():
            component.model_rebuild()
            own = handler.resolve_ref_schema(handler(component.__pydantic_core_schema__))
            parameters = {k: self.parameter_schema(v) for k, v in own["properties"].items()}
            properties = {"name": {"const": name}, **parameters}
            options.append(own | {"properties": properties, "required": ["name"]})
        return {"anyOf": options, "x-kind": self.base.kind}
