"""What cached work depends on."""

from stylokit.contracts.component import Component
from stylokit.runtime import stamps


def identity(component: Component | None, ignored: set[str] | None = None) -> object:
    """Return plain data that changes with a component's code and parameters."""
    if component is None:
        return None
    kind, parameters = type(component), component.model_dump(mode="json", exclude=ignored)
    return kind.__module__, kind.__qualname__, stamps.code_stamp(kind), parameters
