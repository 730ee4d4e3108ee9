"""What an experiment hands on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from stylokit.corpus.corpus import Corpus

Table: TypeAlias = list[dict[str, Any]]
"""Rows with the same keys."""


@dataclass(frozen=True)
class Findings:
    """Plain data only: no arrays, and None where a number would be NaN."""

    answer: str  # a few plain sentences; the first gives the answer
    data: dict[str, Any]  # the body of results.json, from which the report is drawn
    tables: dict[str, Table]  # each becomes a CSV file and a DataFrame
    shown: Sequence[str]  # the tables to print under the answer
    corpora: Sequence[Corpus]  # for the record of inputs
    resolved: Mapping[str, Any] = field(default_factory=dict)  # config keys that the data decided
    files: Mapping[str, str] = field(default_factory=dict)  # other exports: file name → text
