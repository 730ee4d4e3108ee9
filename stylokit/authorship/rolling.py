"""Attributing successive windows of a text, for collaborations."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from pydantic import Field, model_validator

from stylokit.arrays import Ints
from stylokit.authorship.attributor import Answers, Attributor
from stylokit.contracts.component import Settings
from stylokit.corpus.corpus import Corpus
from stylokit.counting.samples import Cut
from stylokit.errors import InputError

MOST_OVERLAP = 20


class Rolling(Settings):
    """The windows. `true` gives the defaults, and a number is the window's length."""

    window: int = Field(default=2000, ge=50)
    """The length of a window in words."""
    step: int | None = Field(default=None, ge=1)
    """The words from one window's start to the next; null is half a window."""

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, given: Any) -> Any:
        return {} if given is True else {"window": given} if isinstance(given, int) else given

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        if self.step and self.step * MOST_OVERLAP < self.window:
            raise InputError(f"`step` must be at least 1/{MOST_OVERLAP} of `window`")
        self.__dict__["step"] = self.step or self.window // 2
        return self


@dataclass(frozen=True, eq=False)
class Windows:
    """Every window of every text, in order: its text, its half-open range of words, its answer."""

    texts: Ints
    starts: Ints
    stops: Ints
    answers: Answers


@dataclass(frozen=True)
class _ToTheEnd(Cut):
    """Windows of which the last ends with the text, since a second hand often finishes a book."""

    to_the_end: bool = True  # sets these apart from plain samples in the cache

    def spans(self, length: int) -> list[tuple[int, int]]:
        spans = super().spans(length)
        return spans if spans[-1][1] == length else [*spans, (length - self.words, length)]


def roll(attributor: Attributor, texts: Corpus, rolling: Rolling) -> Windows:
    """Answer for each window as if it were a text of its own."""
    cut = _ToTheEnd(rolling.window, step=rolling.step)
    census = attributor.count(texts, cut)
    spans = [cut.spans(length) for length in census.words.tolist()]
    pieces, (starts, stops) = np.array([len(own) for own in spans]), np.concatenate(spans).T
    answers = attributor.answer_passages(census.counts, pieces, stops - starts)
    return Windows(np.repeat(np.arange(len(texts)), pieces), starts, stops, answers)
