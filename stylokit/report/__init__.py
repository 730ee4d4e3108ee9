"""Figures and the HTML report, drawn from the plain data of results.json alone."""

from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from stylokit.config.yaml import dump

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def draw_figures(data: dict[str, Any]) -> dict[str, "Figure"]:
    """Return a result's figures, by the names of their files."""
    return {}


def write_report(
    folder: Path, data: dict[str, Any], settings: dict[str, Any], record: dict[str, Any]
) -> None:
    """Write report.html."""
    (folder / "report.html").write_text(_page(data, settings), "utf-8")


def notebook_html(data: dict[str, Any], settings: dict[str, Any], record: dict[str, Any]) -> str:
    """Return the report in a frame, so that its styles and the notebook's stay apart."""
    return f'<iframe sandbox srcdoc="{escape(_page(data, settings))}" width="100%" height="700">'


def _page(data: dict[str, Any], settings: dict[str, Any]) -> str:
    loader = PackageLoader("stylokit.report", "page")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return pages.get_template("report.html").render(data=data, settings=dump(settings))
