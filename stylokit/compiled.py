"""Numba, set up once for every hot loop: cached on disk, free of the GIL, and announced."""

import logging
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import numba
from numba.core import event

P = ParamSpec("P")
R = TypeVar("R")
log = logging.getLogger("stylokit")


def compiled(**options: Any) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Return a decorator that compiles a function; `options` go to `numba.njit`."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        jit = numba.njit(cache=True, nogil=True, error_model="numpy", **options)
        return cast("Callable[P, R]", jit(function))

    return decorate


class _Announcer(event.Listener):
    """Explain the pause of a first run. A load from the cache raises no event."""

    announced = False

    def on_start(self, event: event.Event) -> None:
        if not self.announced and event.data["dispatcher"].__module__.startswith("stylokit"):
            self.announced = True
            log.warning("Compiling for this machine. It takes some seconds and happens once.")

    def on_end(self, event: event.Event) -> None:
        """Say nothing: the run goes on."""


event.register("numba:compile", _Announcer())
