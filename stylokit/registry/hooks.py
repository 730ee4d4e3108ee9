"""The one hook. Importing it is cheap, so that listing plugins is quick."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

import pluggy

Kind: TypeAlias = Literal["reader", "parser", "feature", "model", "scorer"]
KINDS: tuple[Kind, ...] = get_args(Kind)

hookspec = pluggy.HookspecMarker("stylokit")
hookimpl = pluggy.HookimplMarker("stylokit")


@dataclass(frozen=True)
class Offer:
    """A component on offer. `target` is `module:Class`, imported on first use, or the class."""

    kind: Kind
    name: str
    target: str | type
    summary: str


@hookspec
def stylokit_components() -> Iterable[Offer]:
    """Return the components that this plugin offers."""
    raise NotImplementedError
