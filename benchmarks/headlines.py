"""The figures that the README quotes."""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import digamma, gammaln
from threadpoolctl import threadpool_limits

import stylokit
from benchmarks import measure, peers
from benchmarks.doors import DELTA
from stylokit.arrays import Floats
from stylokit.corpus.load import load_corpus
from stylokit.counting.census import Request, count
from stylokit.counting.reading import Reading
from stylokit.plugin import Feature, Named

COUNTS: dict[str, dict[str, Any]] = {
    "function-words": {},
    "word-ngrams": {"ngram_range": (2, 2)},
    "char-ngrams": {"analyzer": "char", "ngram_range": (3, 3), "token_pattern": None},
}


def rows(corpora: Path, python: str) -> Iterator[list[object]]:
    """Yield the header, then a row for each task."""
    yield ["Task", "stylokit", "Peer", "Its cost", "Times faster"]
    novels, zola = corpora / "english-novels", corpora / "career-counts" / "fr_zola.csv"

    ours = measure.stylokit(
        "compare", novels, *(f"--set={k}={json.dumps(v)}" for k, v in DELTA.items())
    )
    theirs = measure.process(python, peers.__file__, "bitig", novels)
    right = json.loads(ours.output)["methods"][0]["right"]
    peer = f"bitig, {theirs.output.split()[-1]} right"
    yield _row(f"Leave-one-out Cosine Delta on 99 novels, {right} right", ours, peer, theirs)

    for name, options in COUNTS.items():
        requests = [Request(Named(Feature).build(name))]
        ours = measure.call(partial(count, load_corpus(novels), requests, Reading()))
        theirs = measure.call(partial(peers.vectorizer, novels, **options))
        yield _row(f"Reading and counting every item of `{name}`", ours, "CountVectorizer", theirs)

    table = np.genfromtxt(zola, delimiter=",", skip_header=1, encoding="utf-8")[:, 1:]
    with threadpool_limits(1), np.errstate(all="ignore"):  # idle threads would double its cost
        theirs = measure.call(partial(_fit_every_segment, table))
    for verdict in ("bic", "calibrated"):
        ours = measure.call(partial(stylokit.changes, zola, verdict=verdict, cache=False))
        yield _row(f"Eight models on 35 books, `verdict: {verdict}`", ours, "SciPy, four", theirs)

    theirs = measure.process(sys.executable, "-c", "import scipy.optimize")
    for command in ("--help", "plugins"):
        ours = measure.process(sys.executable, "-m", "stylokit", command)
        yield _row(f"`stylokit {command}`", ours, "`import scipy.optimize`", theirs)


def _row(task: str, ours: measure.Cost, peer: str, theirs: measure.Cost) -> list[object]:
    return [task, ours, peer, theirs, theirs.cpu / ours.cpu]


def _fit_every_segment(table: Floats) -> None:
    """Fit each Dirichlet-multinomial segment that an exact search needs, by L-BFGS-B."""
    n = len(table)
    for terms, least in ((1, 3), (2, 5)):
        cuts = [0, *range(least, n - least + 1), n]
        for rows in (table[a:b] for a in cuts for b in cuts if b - a >= least):
            guess = np.zeros((terms, table.shape[1]))
            guess[0] = np.log(5000 * (rows.sum(axis=0) + 0.5) / rows.sum())
            powers = np.linspace(-1, 1, len(rows))[:, None] ** np.arange(terms)
            options = {"ftol": 1e-13}
            minimize(_deviance, guess.ravel(), (rows, powers), "L-BFGS-B", True, options=options)


def _deviance(flat: Floats, rows: Floats, powers: Floats) -> tuple[float, Floats]:
    alpha = np.exp(powers @ flat.reshape(powers.shape[1], -1))
    precision, words = alpha.sum(axis=1, keepdims=True), rows.sum(axis=1, keepdims=True)
    gain = (gammaln(alpha + rows) - gammaln(alpha)).sum()
    gain -= (gammaln(precision + words) - gammaln(precision)).sum()
    score = digamma(alpha + rows) - digamma(alpha) - digamma(precision + words) + digamma(precision)
    return -gain, -(powers.T @ (alpha * score)).ravel()
