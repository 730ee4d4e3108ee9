"""Figures and the HTML report, drawn from the plain data of results.json alone.

Each experiment has a module here with its `QUESTION`, `sections(data)` for the evidence, and
`methods(data, settings, texts)` for the paragraph, where `texts` is false for a count table.
"""

from html import escape
from pathlib import Path

from matplotlib.figure import Figure

from stylokit.report.images import png, svg
from stylokit.report.outline import Data
from stylokit.report.page import page, plots

__all__ = ["draw_figures", "notebook_html", "write_report"]


def draw_figures(data: Data) -> dict[str, Figure]:
    """Return a result's figures, by the names of their files."""
    return {plot.name: plot.draw() for plot in plots(data)}


def write_report(folder: Path, data: Data, settings: Data, record: Data) -> None:
    """Write report.html, and each figure as figures/NAME.svg and figures/NAME.png."""
    drawn = {}
    for name, figure in draw_figures(data).items():
        (folder / "figures").mkdir(exist_ok=True)
        drawn[name] = svg(figure)
        (folder / "figures" / f"{name}.svg").write_bytes(drawn[name].markup)
        (folder / "figures" / f"{name}.png").write_bytes(png(figure))
    (folder / "report.html").write_text(page(data, settings, record, drawn), "utf-8")


def notebook_html(data: Data, settings: Data, record: Data) -> str:
    """Return the report in a frame, so that its styles and the notebook's stay apart."""
    drawn = {name: svg(figure) for name, figure in draw_figures(data).items()}
    return (
        '<iframe sandbox title="stylokit report" style="width:100%;height:720px;border:0" '
        f'srcdoc="{escape(page(data, settings, record, drawn))}"></iframe>'
    )
