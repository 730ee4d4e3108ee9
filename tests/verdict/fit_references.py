"""Make the constants of stylokit.verdict.running from folders of one-author novels.

    python tests/verdict/fit_references.py english-novels german-novels

It prints each reference, then how often a reference fitted on one folder flags another's passages.
"""

import sys
from pathlib import Path

import numpy as np

from stylokit.corpus.load import load_corpus
from stylokit.verdict import running
from stylokit.verdict.scan import scan_changes, scan_drift
from stylokit.verdict.series import LEAST_BLOCK_WORDS, MOST_BLOCKS, Series
from stylokit.verdict.space import measure

PASSAGES = 12  # of each novel
WORDS = (1_000, 300_000)
MARGIN = 500  # words of front and back matter


def passage(words, blocks):
    """Return the rates of a passage's 200 commonest words, in blocks."""
    _, ids, totals = np.unique(words, return_inverse=True, return_counts=True)
    kept = np.argsort(-totals, kind="stable")[:200]
    parts = np.array_split(ids, blocks)
    rates = np.array([np.bincount(p, minlength=len(totals))[kept] / len(p) for p in parts])
    lengths = np.array([len(part) for part in parts], float)
    return Series(rates, lengths, np.arange(float(blocks))[:, None], np.empty((blocks, 0)), True)


def survey(folder, rng):
    """Yield the predictors, the change's contrast and the drift's, for each passage."""
    for work in load_corpus(folder).works:
        words = work.source.read().words.items.keys[MARGIN:-MARGIN]
        for i in range(PASSAGES):
            length = int(np.exp(rng.uniform(*np.log([WORDS[0], min(len(words), WORDS[1])]))))
            blocks = MOST_BLOCKS if i % 2 else rng.integers(6, MOST_BLOCKS)
            start = rng.integers(len(words) - length + 1)
            series = passage(words[start:][:length], min(blocks, length // LEAST_BLOCK_WORDS))
            space = measure(series, 1)
            scan = scan_changes(series, space, rng)
            change = scan.contrasts[scan.scores.argmax()]
            both = np.array([change, scan_drift(series, space, rng)[0]])
            yield *running.predictors(series), *running.standardised(both, space)


def fit(predictors, contrasts):
    """Fit the centre by least squares, and match the 80% and 98% points, where the tests work."""
    centre = np.linalg.lstsq(predictors, contrasts)[0]
    points = np.array([0.8, 0.98])
    found = np.quantile(contrasts - predictors @ centre, points)
    scale, shift = np.polyfit(-np.log(-np.log(points)), found, 1)
    centre[0] += shift
    return running.Reference(tuple(centre.round(3).tolist()), round(float(scale), 3))


def flagged(reference, predictors, contrasts, level):
    threshold = predictors @ reference.centre - reference.scale * np.log(-np.log1p(-level))
    return round(float((contrasts >= threshold).mean()), 3)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    surveys = {name: np.array(list(survey(Path(name), rng))) for name in sys.argv[1:]}
    both = np.vstack(list(surveys.values()))
    for name, column in ("CHANGE", 3), ("DRIFT", 4):
        print(f"{name} = {fit(both[:, :3], both[:, column])}  # {len(both)} passages")
        for source, own in surveys.items():
            reference = fit(own[:, :3], own[:, column])
            for target, other in surveys.items():
                shares = {
                    level: flagged(reference, other[:, :3], other[:, column], level)
                    for level in (0.05, 0.02, 0.01)
                }
                print(f"  fitted on {source}, flagged in {target}: {shares}")
