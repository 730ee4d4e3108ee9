"""A parsed sentence."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Layer: TypeAlias = Literal["tags", "trees", "dependencies"]
"""What a parser gives and a feature needs."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """Words with their tags and, where the parser gives them, dependencies or a tree."""

    words: tuple[str, ...]
    tags: tuple[str, ...]
