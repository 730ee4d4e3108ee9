"""What all components share: typed parameters that are also their config schema."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """Frozen, validated values. An unknown key is an error, and docstrings describe the keys."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True
    )


class Component(Settings):
    """A reader, parser, feature, model or scorer. Its annotated attributes are its parameters."""

    def check(self) -> None:
        """Raise `InputError` if something needed is missing. It is called before any work."""
