"""Contract checks for plugin authors. Each raises `AssertionError` with the rule that is broken.

Every built-in passes the same ones.
"""

from stylokit.testing.counting import check_feature, check_parser, check_reader
from stylokit.testing.fitting import check_criterion, check_model, check_scorer

__all__ = [
    "check_criterion",
    "check_feature",
    "check_model",
    "check_parser",
    "check_reader",
    "check_scorer",
]
