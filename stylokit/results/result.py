"""What every experiment returns."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stylokit.config.base import Config
from stylokit.config.yaml import dump
from stylokit.corpus.csv_out import write_csv
from stylokit.experiments.findings import Findings
from stylokit.results.folder import drafting
from stylokit.results.record import FORMAT
from stylokit.runtime.collector import collecting_rarely

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame


@dataclass(frozen=True, repr=False)
class Result:
    """An answer with its evidence. Nothing is written until `save` is called."""

    config: Config
    findings: Findings
    notes: Sequence[str]
    record: dict[str, Any]

    @property
    def answer(self) -> str:
        """The answer in plain words."""
        return self.findings.answer

    @collecting_rarely()
    def to_dict(self) -> dict[str, Any]:
        """Return the plain data of results.json."""
        return dict(json.loads(self.to_json()))

    def to_json(self, indent: int | None = None) -> str:
        """Return the text of results.json."""
        head = {"format": FORMAT, "experiment": self.config.experiment, "answer": self.answer}
        data = head | self.findings.data | {"notes": self.notes}
        return json.dumps(data, indent=indent, ensure_ascii=False, allow_nan=False)

    @cached_property
    def tables(self) -> dict[str, "DataFrame"]:
        """The tables, by the names of their CSV files."""
        from pandas import DataFrame

        return {name: DataFrame(rows) for name, rows in self.findings.tables.items()}

    @cached_property
    def figures(self) -> dict[str, "Figure"]:
        """The Matplotlib figures, by the names of their files."""
        from stylokit.report import draw_figures

        return draw_figures(self.to_dict())

    @property
    def settings(self) -> dict[str, Any]:
        """The resolved config, with every key that can bear on the result."""
        values = self.config.model_dump(mode="json", exclude=_HOW_IT_RAN)
        own = [key for key in values if key == "experiment" or key not in Config.model_fields]
        return {key: values[key] for key in (*own, *values)}

    def save(self, folder: str | PathLike[str], overwrite: bool = False) -> Path:
        """Write results.json, the tables, the config, the record and the report to a folder."""
        with drafting(Path(folder), self.record, overwrite) as draft:
            (draft / "results.json").write_text(self.to_json(indent=1), "utf-8")
            (draft / "config.yaml").write_text(dump(self.settings), "utf-8")
            for name, rows in self.findings.tables.items():
                if rows:
                    with (draft / f"{name}.csv").open(
                        "w", encoding="utf-8-sig", newline=""
                    ) as file:
                        write_csv(file, [rows[0], *(row.values() for row in rows)])
            for name, text in self.findings.files.items():
                (draft / name).write_text(text, "utf-8")
            if self.config.report:
                from stylokit.report import write_report

                write_report(draft, self.to_dict(), self.settings, self.record)
        return Path(folder)

    def __repr__(self) -> str:
        from rich.console import Console

        from stylokit.results.terminal import show

        console = Console(width=100, color_system=None, force_jupyter=False)
        with console.capture() as captured:
            show(self.findings, self.notes, console)
        return "\n".join(line.rstrip() for line in captured.get().splitlines())

    def _repr_html_(self) -> str:
        from stylokit.report import notebook_html

        return notebook_html(self.to_dict(), self.settings, self.record)


_HOW_IT_RAN = {"cache", "jobs", "scheduler", "out", "overwrite", "report"}
