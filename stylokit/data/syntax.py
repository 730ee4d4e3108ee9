"""A parsed sentence."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Layer: TypeAlias = Literal["tags", "trees", "dependencies"]
"""What a parser gives and a feature needs."""

MOST_DEPTH = 200
"""No tree is deeper than this, so that a feature may recurse over one."""


class Tree(NamedTuple):
    """A phrase with its children. A leaf is a part-of-speech tag: a tree holds no words."""

    label: str
    children: tuple["Tree", ...] = ()

    def phrases(self) -> Iterator["Tree"]:
        """Yield each node that has children, parents first and from left to right."""
        pending = [self]
        while pending:
            if (node := pending.pop()).children:
                yield node
                pending += node.children[::-1]

    def depth(self) -> int:
        """Return the number of levels."""
        level, depth = [self], 0
        while level:
            level, depth = [child for node in level for child in node.children], depth + 1
        return depth


@dataclass(frozen=True, slots=True)
class Sentence:
    """Words with their tags and, where the parser gives them, dependencies or a tree."""

    words: tuple[str, ...]  # punctuation included
    tags: tuple[str, ...]
    heads: tuple[int, ...] = ()  # as in CoNLL-U: words are numbered from 1, and 0 is the root
    relations: tuple[str, ...] = ()  # of each word to its head
    tree: Tree | None = None

    def has(self, layer: Layer) -> bool:
        """Return whether the sentence holds this layer."""
        return bool({"tags": self.tags, "trees": self.tree, "dependencies": self.heads}[layer])
