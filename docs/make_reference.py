"""Write reference.md from the config models and the built-in components."""

import inspect
from collections.abc import Iterable
from pathlib import Path

from stylokit.authorship.panel import Voter
from stylokit.config.base import Config
from stylokit.config.load import EXPERIMENTS, config_class
from stylokit.registry.catalogue import catalogue
from stylokit.registry.hooks import KINDS
from stylokit.registry.parameters import Parameter, parameters

PAGE = Path(__file__).with_name("reference.md")


def table(keys: Iterable[Parameter]) -> list[str]:
    """Return keys as a Markdown table, if there are any."""
    cells = ((f"`{k.name}`", k.type, f"`{k.shown_default}`", k.description) for k in keys)
    rows = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in cells]
    return rows and ["| Key | Takes | Default | Meaning |", "|---|---|---|---|", *rows, ""]


def page() -> str:
    """Return the whole page."""
    lines = ["# Reference", "", "`docs/make_reference.py` generates this page from the code.", ""]
    lines += ["## Config keys", "", "### Every experiment", "", *table(parameters(Config))]
    for name in EXPERIMENTS:
        own = (k for k in parameters(config_class(name)) if k.name not in Config.model_fields)
        lines += [f"### `{name}`", "", *table(own)]
    lines += ["### A voter", "", *table(parameters(Voter))]
    for kind in KINDS:
        lines += [f"## {kind.title()}s", ""]
        for owner, offer in catalogue().listing(kind):
            if owner.startswith("stylokit "):
                component = catalogue().load(kind, offer.name)
                lines += [f"### `{offer.name}`", "", inspect.cleandoc(component.__doc__ or ""), ""]
                lines += table(parameters(component))
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
