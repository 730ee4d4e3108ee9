"""From each method's answers to a ranking, tables and words."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from stylokit.arrays import Ints
from stylokit.experiments.findings import Table
from stylokit.registry.named import describe
from stylokit.validation.statistics import LEVEL, holm, interval, macro_f1, paired_p_value
from stylokit.validation.trial import Answers, Method


def rank(
    tried: Sequence[tuple[Method, Answers]],
    truth: Ints,
    wholes: Ints,
    names: Sequence[str],
    seed: int,
) -> Table:
    """Rank methods that took the same tests, and test each against the leader."""
    scored = [
        (
            method,
            answers,
            np.bincount(wholes[answers.works], answers.authors == truth[answers.works]),
        )
        for method, answers in tried
    ]
    scored.sort(key=lambda entry: -entry[2].sum())
    tests, best = np.bincount(wholes[scored[0][1].works]), scored[0][2]
    p_values = holm(np.array([paired_p_value((best - s[2]).astype(int)) for s in scored[1:]]))
    rows = []
    for (method, answers, right), p in zip(scored, [None, *p_values.tolist()], strict=True):
        true, alone = truth[answers.works], method.voting is None
        low, high = interval(right[tests > 0], tests[tests > 0], np.random.default_rng(seed))
        confusion = Counter(zip(true.tolist(), answers.authors.tolist(), strict=True))
        rows.append(
            {
                "name": method.name,
                "rank": 1 + sum(int(other[2].sum() > right.sum()) for other in scored),
                "feature": describe(method.voters[0].feature) if alone else None,
                "scorer": describe(method.voters[0].scorer) if alone else None,
                "voting": method.voting,
                "sample": method.sample,
                "right": int(right.sum()),
                "tests": len(true),
                "accuracy": float(right.sum() / len(true)),
                "interval": [low, high],
                "macro_f1": macro_f1(true, answers.authors),
                "p_value": p,
                "seconds": round(answers.seconds, 3),
                "by_candidates": {
                    str(n): float((answers.authors == true)[answers.candidates == n].mean())
                    for n in np.unique(answers.candidates)
                },
                "confusion": [
                    {"true": names[a], "answer": names[b], "count": count}
                    for (a, b), count in sorted(confusion.items())
                ],
            }
        )
    return rows


def tables(methods: Table) -> dict[str, Table]:
    """Return the ranking, the confusions and, if it varies, accuracy by number of candidates."""
    sampled = any(method["sample"] for method in methods)

    def head(method: dict[str, Any]) -> dict[str, Any]:
        return {"method": method["name"]} | ({"sample": method["sample"]} if sampled else {})

    found = {
        "ranking": [
            {"rank": m["rank"], **head(m), "accuracy": m["accuracy"]}
            | {"low": m["interval"][0], "high": m["interval"][1]}
            | {key: m[key] for key in ("macro_f1", "p_value", "seconds")}
            for m in methods
        ],
        "confusion": [head(m) | cell for m in methods for cell in m["confusion"]],
    }
    if len(methods[0]["by_candidates"]) > 1:
        found["subsets"] = [
            head(m) | {f"{n}_authors": accuracy for n, accuracy in m["by_candidates"].items()}
            for m in methods
        ]
    return found


def in_words(rankings: Sequence[Table]) -> str:
    """Say which method leads at each length, and whether the lead is more than chance."""
    sentences = []
    for best, *others in rankings:
        texts = f"samples of {best['sample']:,} words" if best["sample"] else "whole works"
        low, high = best["interval"]
        sentences.append(
            f"On {texts}, {best['name']} {'leads with' if others else 'has'} {best['right']:,} of "
            f"{best['tests']:,} right ({best['accuracy']:.1%}; "
            f"95% interval {low:.1%} to {high:.1%})."
        )
        if others:
            close = sum(method["p_value"] >= LEVEL for method in others)
            sentences.append(
                f"These works cannot tell it from {close} of the {len(others) + 1} methods tried."
                if close
                else "It beats every other method by more than chance."
            )
    return " ".join(sentences)
