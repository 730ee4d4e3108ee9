"""Attribution under the models of change detection."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from stylokit.plugin import (
    Counts,
    Fit,
    Floats,
    InputError,
    Judge,
    Known,
    Model,
    Named,
    Scorer,
    note,
)
from stylokit_builtin.scorers._lending import Lender

FEWEST_DATES = 5


class Likelihood(Scorer):
    """log L(text | the author's model) − log L(text | a model of all the known works), per item.

    With `drift`, a dated text meets each author's style at that date, or at the nearest date
    inside the author's career. An author with fewer than five dates, and an undated text, are
    scored without drift. An author with fewer than ten works or samples is also fitted on
    stand-ins, which vary as the known works do.
    """

    needs_counts = True

    model: Annotated[Model, Named(Model)] = Field("dirichlet-multinomial", validate_default=True)
    """The model that is fitted to each author's works."""
    drift: bool = False
    """Whether an author's style moves with the dates of the works."""

    def fit(self, known: Known) -> Judge:
        counts, dates = _table(known.counts), known.counts.rows.date
        if self.drift and np.isnan(dates).all():
            raise InputError("likelihood: `drift` needs dates, and no known work has one")
        model, lender = self.model, Lender.of(counts, known.authors)
        owners = (known.authors == author for author in range(known.authors.max() + 1))
        styles = [_Style.of(model, counts[own], dates[own], self.drift, lender) for own in owners]
        if self.drift and not all(style.drifting for style in styles):
            who = "Some authors have" if any(s.drifting for s in styles) else "Every author has"
            note(f"{who} fewer than {FEWEST_DATES} dates, too few for a fit with drift.")
        return _Judge(styles, _Style.of(model, counts, dates, False, lender))


@dataclass(frozen=True, eq=False)
class _Style:
    """One author's fits. Time is counted from the first date, and ends at `span`."""

    model: Model
    steady: Fit
    drifting: Fit | None = None
    first: float = 0
    span: float = 0

    @staticmethod
    def of(model: Model, counts: Floats, dates: Floats, drift: bool, lender: Lender) -> "_Style":
        def fit(rows: Floats, time: Floats, drift: bool) -> Fit:
            own = model.fit(rows, time, drift)
            if not (wanted := lender.wanted(len(rows))):
                return own
            times = np.linspace(0, time[-1], wanted)
            rows = np.vstack([rows, lender.stand_ins(model.shares(own, times), len(rows))])
            time = np.append(time, times)
            return model.fit(rows[np.argsort(time, kind="stable")], np.sort(time), drift)

        steady = fit(counts, np.zeros(len(counts)), drift=False)
        dated = np.argsort(dates)[: np.isfinite(dates).sum()]
        if not drift or len(np.unique(dates[dated])) < FEWEST_DATES:
            return _Style(model, steady)
        first, last = dates[dated[[0, -1]]]
        drifting = fit(counts[dated], dates[dated] - first, drift=True)
        return _Style(model, steady, drifting, first, last - first)

    def log_likelihood(self, counts: Floats, dates: Floats) -> Floats:
        values = self.model.log_likelihood(self.steady, counts, np.zeros(len(counts)))
        if self.drifting and (dated := np.isfinite(dates)).any():
            time = np.clip(dates[dated] - self.first, 0, self.span)
            values[dated] = self.model.log_likelihood(self.drifting, counts[dated], time)
        return values


@dataclass(frozen=True, eq=False)
class _Judge:
    authors: list[_Style]
    everyone: _Style

    def __call__(self, texts: Counts) -> Floats:
        counts, dates = _table(texts), texts.rows.date
        own = np.column_stack([style.log_likelihood(counts, dates) for style in self.authors])
        ratios = own - self.everyone.log_likelihood(counts, dates)[:, None]
        return np.asarray(ratios / counts.shape[1])


def _table(counts: Counts) -> Floats:
    """Return the counts with the remainder last, even where it is zero."""
    return np.column_stack([counts.dense(), counts.remainder()])
