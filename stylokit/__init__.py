"""Stylometry with plugins: find where a style changed, and who wrote a text."""

from stylokit.api import attribute, changes, compare, explore, run
from stylokit.errors import InputError
from stylokit.registry.hooks import Kind, Offer, hookimpl
from stylokit.registry.local import register

__all__ = [
    "InputError",
    "Kind",
    "Offer",
    "attribute",
    "changes",
    "compare",
    "explore",
    "hookimpl",
    "register",
    "run",
]
