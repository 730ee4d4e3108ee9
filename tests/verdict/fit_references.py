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
SIZES = (50, 200, 200, 500, 500, 1500)  # of the vocabulary; mostly the defaults
WORDS = (1_000, 300_000)
MARGIN = 500  # words of front and back matter


def passage(words, blocks, size):
    """Return the rates of a passage's commonest words, in blocks."""
    _, ids, totals = np.unique(words, return_inverse=True, return_counts=True)
    kept = np.argsort(-totals, kind="stable")[:size]
    parts = np.array_split(ids, blocks)
    rates = np.array([np.bincount(p, minlength=len(totals))[kept] / len(p) for p in parts])
    lengths = np.array([len(part) for part in parts], float)
    return Series(rates, lengths, np.arange(float(blocks))[:, None], np.empty((blocks, 0)), True)


def survey(folder, rng):
    """Yield the predictors, the change's contrast and the drift's, for each passage.

    Each starts with its novel, as a user's text does: prologues and frames make openings vary more.
    """
    for work in load_corpus(folder).works:
        words = work.source.read().words.items.keys[MARGIN:-MARGIN]
        for i in range(PASSAGES):
            length = int(np.exp(rng.uniform(*np.log([WORDS[0], min(len(words), WORDS[1])]))))
            blocks = MOST_BLOCKS if i % 2 else rng.integers(6, MOST_BLOCKS)
            blocks = min(blocks, length // LEAST_BLOCK_WORDS)
            series = passage(words[:length], blocks, rng.choice(SIZES))
            space = measure(series, 1)
            scan = scan_changes(series, space, rng)
            change = scan.contrasts[scan.scores.argmax()]
            both = np.array([change, scan_drift(series, space, rng)[0]])
            yield *running.predictors(series), *running.standardised(both, space)


def fit(predictors, contrasts):
    """Fit the usual value by least squares, and match the 80% and 98% points of the ratio."""
    usual = tuple(np.linalg.lstsq(predictors, contrasts)[0].round(3).tolist())
    ratios = running.Reference(usual, 0, 1).ratios(contrasts, predictors)
    points = np.array([0.8, 0.98])
    line = np.polyfit(-np.log(-np.log(points)), np.quantile(ratios, points), 1)
    return running.Reference(usual, *line[::-1].round(3).tolist())


def flagged(reference, predictors, contrasts, level):
    p_values = reference.tail(reference.ratios(contrasts, predictors))
    return round(float((p_values <= level).mean()), 3)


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
