"""The components of all installed plugins, by kind and name."""

import pkgutil
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from typing import Any

import pluggy

from stylokit.errors import InputError, choices
from stylokit.registry import hooks
from stylokit.registry.hooks import KINDS, Offer


@dataclass
class Catalogue:
    """Offers by the name of their owner, and why each broken plugin failed."""

    offers: dict[str, list[Offer]] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)
    _names: dict[type, str] = field(default_factory=dict)

    def add(self, owner: str, plugin: object) -> None:
        """Take the offers of a module or object that implements the hook."""
        # A manager for each plugin tells whose offer is whose, and keeps failures apart.
        manager = pluggy.PluginManager("stylokit")
        manager.add_hookspecs(hooks)
        manager.register(plugin)
        manager.check_pending()
        offers = [offer for result in manager.hook.stylokit_components() for offer in result]
        for offer in offers:
            if offer.kind not in KINDS:
                raise InputError(f"unknown kind '{offer.kind}'. {choices(offer.kind, KINDS)}")
        self.offers.setdefault(owner, []).extend(offers)

    def listing(self, kind: str | None = None) -> list[tuple[str, Offer]]:
        """Return each offer, of one kind or of all, with its owner."""
        pairs = [(owner, offer) for owner, offers in self.offers.items() for offer in offers]
        pairs.sort(key=lambda pair: (KINDS.index(pair[1].kind), pair[1].name))
        return [pair for pair in pairs if kind in (None, pair[1].kind)]

    def owners(self, kind: str, name: str) -> list[str]:
        """Return who offers a component."""
        return [owner for owner, offer in self.listing(kind) if offer.name == name]

    def clash(self, kind: str, name: str) -> str | None:
        """Describe the clash, if several plugins offer this name."""
        owners = self.owners(kind, name)
        if len(owners) < 2:
            return None
        return f"the {kind} '{name}' is offered by {' and by '.join(owners)}. Remove or rename one."

    def missing(self) -> dict[str, str]:
        """Return, by owner, a module that an offer names and that is not there."""
        found = {}
        for owner, offer in self.listing():
            module = offer.target.partition(":")[0] if isinstance(offer.target, str) else None
            try:
                if module and find_spec(module) is None:
                    found[owner] = f"it has no module {module}"
            except Exception as error:
                found[owner] = repr(error)
        return found

    def load(self, kind: str, name: str) -> type[Any]:
        """Import and return a component's class."""
        offers = {offer.name: (owner, offer.target) for owner, offer in self.listing(kind)}
        if name not in offers:
            broken = "".join(
                f" The plugin {who} is broken: {why}" for who, why in self.broken.items()
            )
            local = "One from a file of your own needs --plugin."
            raise InputError(
                f"no {kind} is named '{name}'. {choices(name, offers)} {local}{broken}"
            )
        if clash := self.clash(kind, name):
            raise InputError(clash)
        owner, target = offers[name]
        try:
            component: type = pkgutil.resolve_name(target) if isinstance(target, str) else target
        except Exception as error:
            raise InputError(f"the {kind} '{name}' of {owner} is broken: {error!r}") from error
        if getattr(component, "kind", None) != kind:
            raise InputError(
                f"'{name}' of {owner} does not extend a {kind} class of stylokit.plugin"
            )
        self._names[component] = name
        return component

    def name_of(self, component: object) -> str:
        """Return the name under which a component is offered, or else that of its class."""
        kind = type(component)
        targets = (kind, f"{kind.__module__}:{kind.__qualname__}")
        offered = (offer.name for _, offer in self.listing() if offer.target in targets)
        return self._names.get(kind) or next(offered, kind.__name__)


@cache
def catalogue() -> Catalogue:
    """Return the catalogue of this process, loading the entry points one by one."""
    found = Catalogue()
    for entry in entry_points(group="stylokit"):
        owner = f"{entry.dist.name} {entry.dist.version}" if entry.dist else entry.name
        try:
            found.add(owner, entry.load())
        except Exception as error:
            found.broken[owner] = repr(error)
    return found
