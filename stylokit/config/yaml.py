"""YAML 1.2, in which `no` and `on` are words, and a repeated key is an error."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, SequenceNode

from stylokit.errors import InputError

MOST_CHARACTERS = 1_000_000
MOST_VALUES = 200_000
MOST_DEPTH = 20


@dataclass(frozen=True)
class Yaml:
    """Some YAML text, and its name for messages."""

    text: str
    name: str

    def load(self) -> Any:
        """Return plain data. Tags that would build other objects are errors."""
        try:
            self._check_limits()
            return YAML(typ="safe", pure=True).load(self.text)
        except YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            line = f", line {mark.line + 1}" if mark else ""
            cause = getattr(error, "problem", None) or error
            raise InputError(f"{self.name}{line}: not valid YAML: {cause}") from error

    def line(self, keys: Sequence[str | int]) -> int:
        """Return the line of the deepest of these nested keys that is there."""
        node, line = YAML(typ="safe", pure=True).compose(self.text), 0
        for key in keys:
            if isinstance(node, MappingNode):
                start, node = next(((k, v) for k, v in node.value if k.value == key), (None, node))
                line = start.start_mark.line if start else line
            elif isinstance(node, SequenceNode) and key in range(len(node.value)):
                node = node.value[key]
                line = node.start_mark.line
        return line + 1

    def _check_limits(self) -> None:
        """Measure the data as it would be with its aliases expanded, without expanding them."""
        if len(self.text) > MOST_CHARACTERS:
            raise InputError(
                f"{self.name}: longer than the limit of {MOST_CHARACTERS:,} characters"
            )
        values = 0
        sizes: dict[str | None, int] = {}
        opened: list[tuple[str | None, int]] = []
        for event in YAML(typ="safe", pure=True).parse(self.text):
            if isinstance(event, CollectionStartEvent):
                opened.append((event.anchor, values))
                sizes[event.anchor] = MOST_VALUES  # an alias inside its own anchor never ends
            elif isinstance(event, CollectionEndEvent):
                anchor, before = opened.pop()
                sizes[anchor] = values - before
            values += sizes.get(event.anchor, 1) if isinstance(event, AliasEvent) else 1
            if values > MOST_VALUES or len(opened) > MOST_DEPTH:
                raise InputError(
                    f"{self.name}: past the limit of {MOST_VALUES:,} values, aliases included, "
                    f"or of {MOST_DEPTH} levels"
                )


def dump(data: object) -> str:
    """Return plain data as YAML, with the keys in their order."""
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.default_flow_style, yaml.width = None, 1000
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(data, text)
    return text.getvalue()
