"""`stylokit plugins`. The list imports no component."""

import inspect
import sys
from dataclasses import asdict
from json import dumps
from typing import Annotated, Any

from typer import Argument, Option

from stylokit.cli.options import Plugins
from stylokit.errors import InputError, choices
from stylokit.registry.catalogue import catalogue
from stylokit.registry.local import load_file


def plugins(
    name: Annotated[str | None, Argument(help="A component whose parameters to show.")] = None,
    json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    plugin: Plugins = None,
) -> None:
    """List the components, or show one's parameters."""
    for file in plugin or ():
        load_file(file)
    found = catalogue()
    rows: list[dict[str, Any]] = [
        {"kind": offer.kind, "name": offer.name, "origin": owner, "summary": offer.summary}
        for owner, offer in found.listing()
        if name in (None, offer.name)
    ]
    if name and not rows:
        names = {offer.name for _, offer in found.listing()}
        raise InputError(f"no component is named '{name}'. {choices(name, names)}")
    if name:
        rows = [row | _details(row["kind"], name) for row in rows]
    broken = found.broken | found.missing()
    if json:
        print(dumps({"components": rows, "broken": broken}, indent=1, ensure_ascii=False))
    else:
        print("\n\n".join(map(_page, rows)) if name else _columns(rows))
    for owner, why in broken.items():
        print(f"The plugin {owner} is broken: {why}", file=sys.stderr)
    if clashes := {clash for row in rows if (clash := found.clash(row["kind"], row["name"]))}:
        raise InputError(*sorted(clashes))


def _details(kind: str, name: str) -> dict[str, Any]:
    from stylokit.registry.parameters import parameters

    component = catalogue().load(kind, name)
    return {
        "description": inspect.cleandoc(component.__doc__ or ""),
        "parameters": [asdict(parameter) for parameter in parameters(component)],
    }


def _page(row: dict[str, Any]) -> str:
    lines = [f"{row['name']}: a {row['kind']} from {row['origin']}", "", row["description"], ""]
    for key in row["parameters"]:
        default = "required" if key["required"] else f"default {dumps(key['default'])}"
        lines += [f"  {key['name']} ({key['type']}; {default})", f"      {key['description']}"]
    return "\n".join(lines if row["parameters"] else [*lines, "It has no parameters."])


def _columns(rows: list[dict[str, Any]]) -> str:
    widths = {key: max(len(row[key]) for row in rows) for key in rows[0]}
    lines = ("  ".join(row[key].ljust(width) for key, width in widths.items()) for row in rows)
    return "\n".join(line.rstrip() for line in lines)
