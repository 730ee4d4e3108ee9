"""A commented config that runs on the example tables."""

import json
import textwrap
from importlib.resources import files
from typing import Any

from stylokit.config.base import Config
from stylokit.config.load import config_class
from stylokit.config.schema import config_schema
from stylokit.config.yaml import dump
from stylokit.registry.parameters import parameters

SCHEMA = "stylokit.schema.json"
_CORPORA = {
    "changes": {"corpus": "oz.csv"},
    "attribution": {"known": "federalist-known.csv", "unknown": "federalist-disputed.csv"},
    "comparison": {"corpus": "federalist-known.csv"},
    "exploration": {"corpus": "oz.csv"},
}


def starter_files(experiment: str) -> dict[str, bytes]:
    """Return the config, its schema, and the tables that it names with their credit."""
    corpora = _CORPORA[experiment]
    given = {"experiment": experiment} | {key: f"examples/{name}" for key, name in corpora.items()}
    return {
        f"{experiment}.yaml": _commented(config_class(experiment), given).encode(),
        SCHEMA: json.dumps(config_schema(), indent=1).encode(),
    } | {
        f"examples/{name}": (files("stylokit") / "examples" / name).read_bytes()
        for name in (*corpora.values(), "README.md")
    }


def _commented(model: type[Config], given: dict[str, Any]) -> str:
    lines = [
        f"# yaml-language-server: $schema={SCHEMA}",
        f"# {model.__doc__} Paths are relative to this file.",
        "# A key that is commented out shows its default. `stylokit plugins` lists the components.",
    ]
    keys = {key.name: key for key in parameters(model)}
    own = [name for name in keys if name not in Config.model_fields]
    for key in (keys[name] for name in dict.fromkeys([*given, *own, *keys])):
        text = dump({key.name: given.get(key.name, key.default), "_": []}).removesuffix("_: []\n")
        choice = f" ({key.type})" * (" or " in key.type.removesuffix(" or null"))
        lines += ["", *(f"## {line}" for line in textwrap.wrap(key.description + choice, 96))]
        lines.append(textwrap.indent(text, "" if key.name in given else "# ").rstrip())
    return "\n".join(lines) + "\n"
