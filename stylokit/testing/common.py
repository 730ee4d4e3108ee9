"""The rules for every kind of component."""

from typing import TypeVar

import cloudpickle

from stylokit.contracts.component import Component

C = TypeVar("C", bound=Component)


def require(holds: object, rule: str) -> None:
    """Fail with the rule, even where `assert` is optimised away."""
    if not holds:
        raise AssertionError(rule)


def check_component(component: C) -> C:
    """Check what configs, help and workers need. Return the copy that a worker would get."""
    kind = type(component)
    require(kind.__doc__, "a component needs a docstring")
    for name, field in kind.model_fields.items():
        require(field.description, f"the parameter `{name}` needs a docstring under it")
    kind.model_json_schema()
    again = kind.model_validate(component.model_dump(mode="json"))
    require(again == component, "the parameters must survive a trip through a config")
    component.check()
    copy: C = cloudpickle.loads(cloudpickle.dumps(component))
    return copy
