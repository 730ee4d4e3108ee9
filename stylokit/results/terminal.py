"""The short answer as text, with its tables."""

from collections.abc import Sequence

import regex
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from stylokit.experiments.findings import Findings

MOST_ROWS = 30


def show(findings: Findings, notes: Sequence[str], console: Console) -> None:
    """Print the answer, the tables and the notes."""
    console.print(_text(findings.answer))
    for name in findings.shown:
        if not (rows := findings.tables[name]):
            continue
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for column in rows[0]:
            numeric = any(type(row[column]) in (int, float) for row in rows[:MOST_ROWS])
            header = _text(column.replace("_", " "))
            table.add_column(header, justify="right" if numeric else "left", overflow="fold")
        for row in rows[:MOST_ROWS]:
            table.add_row(*(_text(_cell(value)) for value in row.values()))
        console.print()
        console.print(table)
        if len(rows) > MOST_ROWS:
            console.print(f"… and {len(rows) - MOST_ROWS:,} more rows in the table '{name}'.")
    for text in notes:
        console.print(_text(f"\nNote: {text}"))


def _text(text: str) -> Text:
    """Keep markup and a terminal's control codes in users' text from doing anything."""
    return Text(regex.sub(r"[^\P{Cc}\n]", "\ufffd", text))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.1f}" if abs(value) >= 100 else f"{value:.3f}"
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value[:3])) + f" and {len(value) - 3} more" * (len(value) > 3)
    return "–" if value is None else str(value)
