"""The report of the `changes` experiment."""

from stylokit.report.outline import Data, Section

QUESTION = "Did the style change?"


def sections(data: Data) -> list[Section]:
    """Return the evidence."""
    return []


def methods(data: Data, settings: Data) -> str:
    """Return the methods paragraph."""
    return "The settings below give the method."
