"""The report of the `attribution` experiment."""

from stylokit.report.outline import Data, Section

QUESTION = "Who wrote it?"


def sections(data: Data) -> list[Section]:
    """Return the evidence."""
    return []


def methods(data: Data, settings: Data) -> str:
    """Return the methods paragraph."""
    return "The settings below give the method."
