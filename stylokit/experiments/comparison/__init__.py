"""The `comparison` experiment: a grid of attribution methods under one protocol."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from stylokit.arrays import Ints
from stylokit.authorship.folds import Fold, grouped_folds, number_authors
from stylokit.authorship.panel import Library
from stylokit.config.comparison import Comparison
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.load import load_corpus
from stylokit.corpus.parts import wholes
from stylokit.counting import copies
from stylokit.counting.census import Census, count
from stylokit.counting.pairing import check_keys, check_pairing
from stylokit.errors import InputError, choices, some
from stylokit.experiments.comparison import grid, summary
from stylokit.experiments.findings import Findings
from stylokit.runtime import workers
from stylokit.runtime.progress import note
from stylokit.validation.protocols import author_subsets, check_subsets
from stylokit.validation.shortlist import shortlist
from stylokit.validation.trial import Answers, Method, Trial, run_trial

TRIALS_PER_METHOD = 16


def run(config: Comparison) -> Findings:
    """Count every text once, then try each method in each fold."""
    corpus = load_corpus(config.corpus, config.readers)
    test = corpus if config.test is None else load_corpus(config.test, config.readers)
    names, authors = number_authors(corpus)
    if len(names) < 2:
        raise InputError(f"{corpus.name}: a comparison needs two authors, and has only {names[0]}")
    if config.validation == "author-subsets":
        check_subsets(len(names))
    truth = _truth(test, names)
    resolved = grid.defaults(config, corpus)
    config = config.model_copy(update=resolved)
    methods = grid.methods(config)
    check_pairing([corpus, test], [v.feature for m in methods for v in m.voters], config)
    check_keys([corpus, test], config)
    wanted = [method.requests(config.samples_per_work) for method in methods]
    learning, testing = ([r for own in side for r in own] for side in zip(*wanted, strict=True))
    known = count(corpus, learning + testing * (test is corpus), config)
    tested = known if test is corpus else count(test, testing, config)
    _check_lengths(config, test, tested)
    parts = wholes(corpus)
    library = Library((), authors, parts, copies.families(known.sketches, parts))
    if test is corpus:
        folds = _cross_validation(config, corpus, library)
    else:
        folds = _split(config, test, authors, truth, known, tested)

    shares = [folds[i::TRIALS_PER_METHOD] for i in range(min(TRIALS_PER_METHOD, len(folds)))]
    trials = _trials(methods, known, tested, library, shares, config)
    done = list(workers.map(run_trial, trials, "Comparing", len(methods) * len(shares)))
    tried = [
        (method, Answers.joined(done[i * len(shares) : (i + 1) * len(shares)]))
        for i, method in enumerate(methods)
    ]
    units = wholes(test)
    rankings = [
        summary.rank([t for t in tried if t[0].sample == sample], truth, units, names, config.seed)
        for sample in dict.fromkeys(config.samples)
    ]
    ranked = [method for ranking in rankings for method in ranking]
    data = {
        "validation": config.validation,
        "folds": len(folds),
        "authors": names,
        "works": len(corpus),
        "tested_works": len(np.unique(tried[0][1].works)),
        "methods": ranked,
    }
    tables = summary.tables(ranked)
    shown = [name for name in ("ranking", "subsets") if name in tables]
    return Findings(summary.in_words(rankings), data, tables, shown, (corpus, test), resolved)


def _truth(test: Corpus, names: list[str]) -> Ints:
    own, numbers = number_authors(test)
    if strangers := [name for name in own if name not in names]:
        raise InputError(
            f"{test.name}: {', '.join(strangers)} wrote none of the corpus's works. "
            + choices(strangers[0], names)
        )
    return np.searchsorted(names, own)[numbers]


def _check_lengths(config: Comparison, test: Corpus, tested: Census) -> None:
    for sample in filter(None, config.samples):
        short = np.flatnonzero(tested.words < sample)
        if len(short) == len(test):
            raise InputError(f"samples: no work of {test.name} has {sample:,} words")
        _note(f"These works have under {sample:,} words, and were tested whole", test, short)


def _cross_validation(config: Comparison, corpus: Corpus, library: Library) -> list[Fold]:
    authors, families = library.authors, library.families
    folds = grouped_folds(np.arange(len(corpus)), authors, families, config.folds, config.seed)
    if not folds:
        raise InputError(f"{corpus.name}: no author has two different works, so none can be tested")
    copied = np.flatnonzero(
        np.bincount(families)[families] > np.bincount(library.wholes)[library.wholes]
    )
    untested = np.setdiff1d(np.arange(len(corpus)), np.concatenate([fold.test for fold in folds]))
    _note("These works have copies in the corpus, and were held out with them", corpus, copied)
    _note("These works were not tested, as their authors have no other", corpus, untested)
    return folds


def _split(
    config: Comparison, test: Corpus, authors: Ints, truth: Ints, known: Census, tested: Census
) -> list[Fold]:
    copied = np.array([at is not None for at in copies.originals(tested.sketches, known.sketches)])
    if copied.all():
        raise InputError(f"{test.name}: every test work is a copy of one in the corpus")
    _note(
        "These test works are copies of known ones, and were left out", test, np.flatnonzero(copied)
    )
    if config.validation == "author-subsets":
        return author_subsets(authors, truth, np.flatnonzero(~copied))
    return [Fold(np.arange(len(authors)), np.flatnonzero(~copied))]


def _trials(
    methods: Sequence[Method],
    known: Census,
    tested: Census,
    library: Library,
    shares: list[list[Fold]],
    config: Comparison,
) -> Iterator[Trial]:
    folds = [fold for share in shares for fold in share]
    voters = sum(len(method.voters) for method in methods)
    learning, testing = iter(known.counts), iter(tested.counts[-voters:])
    for method in methods:
        counts, texts = (list(islice(every, len(method.voters))) for every in (learning, testing))
        if tested is known and method.voting != "learned":  # which has folds of its own
            for i, voter in enumerate(method.voters):
                short = shortlist(counts[i], voter.feature.selection(), library, folds)
                counts[i], texts[i] = short, short if texts[i] is counts[i] else texts[i]
        cut = method.tests(config.samples_per_work)
        pieces = np.array([len(cut.spans(words)) if cut else 1 for words in tested.words.tolist()])
        for share in shares:
            yield Trial(method, replace(library, counts=counts), texts, pieces, share, config.seed)


def _note(text: str, corpus: Corpus, works: Ints) -> None:
    if len(works):
        note(f"{text}: {some(corpus.works[i].id for i in works)}.")
