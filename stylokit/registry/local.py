"""Components that are not installed: from Python, a notebook or a local file."""

import inspect
import sys
from collections.abc import Callable
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, TypeVar

from stylokit.errors import InputError
from stylokit.registry.catalogue import catalogue
from stylokit.registry.hooks import KINDS, Offer

C = TypeVar("C", bound=type[Any])

LOCAL_PREFIX = "stylokit_local_"
"""How the module of a local file is named, so that it hides no installed one."""


def register(name: str) -> Callable[[C], C]:
    """Return a class decorator that offers a component under a name, in this process.

    Registering a name again from the same module, as when a cell is rerun, replaces it.
    """

    def decorate(component: C) -> C:
        if (kind := getattr(component, "kind", None)) not in KINDS:
            raise InputError(f"{component.__name__} must extend a class of stylokit.plugin")
        owner = f"module {component.__module__}"
        if others := [who for who in catalogue().owners(kind, name) if who != owner]:
            raise InputError(f"the {kind} '{name}' of {owner} is already offered by {others[0]}")
        offers = catalogue().offers.setdefault(owner, [])
        offers[:] = [offer for offer in offers if (offer.kind, offer.name) != (kind, name)]
        summary = inspect.cleandoc(component.__doc__ or "").partition("\n")[0]
        offers.append(Offer(kind, name, component, summary))
        return component

    return decorate


def load_file(path: Path) -> None:
    """Run a Python file, so that it registers its components or offers them through the hook."""
    import cloudpickle

    spec = spec_from_file_location(LOCAL_PREFIX + path.stem.replace(".", "_"), path)
    if spec is None or spec.loader is None or not path.is_file():
        raise InputError(f"{path}: no such Python file")
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
        catalogue().add(str(path), module)
    except Exception as error:
        raise InputError(f"{path}: this plugin is broken: {error!r}") from error
    cloudpickle.register_pickle_by_value(module)  # workers cannot import it
