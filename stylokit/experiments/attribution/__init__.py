"""The `attribution` experiment: which of the known authors wrote each disputed text?"""

from stylokit.authorship.attributor import SAMPLES_PER_WORK, fit
from stylokit.authorship.default import default_voters, table_voter
from stylokit.authorship.passages import requests
from stylokit.authorship.rolling import roll
from stylokit.config.attribution import Attribution
from stylokit.corpus.load import load_corpus
from stylokit.corpus.select import without_files_of
from stylokit.counting import copies
from stylokit.counting.census import count
from stylokit.counting.pairing import check_keys, check_pairing
from stylokit.errors import InputError
from stylokit.experiments.attribution import plain, tables, words
from stylokit.experiments.findings import Findings, Table


def run(config: Attribution) -> Findings:
    """Learn from the known works alone, then answer for each disputed text."""
    known, unknown = (load_corpus(c, config.readers) for c in (config.known, config.unknown))
    impostors = None if config.impostors is None else load_corpus(config.impostors, config.readers)
    known, impostors = (
        without_files_of(known, unknown),
        impostors and without_files_of(impostors, unknown),
    )
    voters = config.voters or (
        default_voters(known) if unknown.table is None else (table_voter(known),)
    )
    corpora = (known, unknown, *([impostors] if impostors else []))
    check_pairing(corpora, [voter.feature for voter in voters], config)
    check_keys(corpora, config)
    if config.rolling and unknown.table is not None:
        raise InputError(f"rolling: {unknown.name} is a count table, which has no windows")
    if config.samples_per_work != SAMPLES_PER_WORK and not any(voter.sample for voter in voters):
        raise InputError("samples_per_work: no voter has a `sample`")
    # First, so that an unreadable text is found at once. Nothing of it goes to `fit`.
    census = count(unknown, requests(voters, config.samples_per_work), config)
    attributor = fit(
        known,
        voters,
        config.voting,
        impostors=impostors,
        reading=config,
        samples_per_work=config.samples_per_work,
        seed=config.seed,
    )
    answers = attributor.answer(census)
    works = known.works + (impostors.works if impostors else ())
    originals = copies.originals(census.sketches, attributor.sketches)
    rows: Table = [
        {"document": work.id, "words": None if census.counts[0].relative else length, **row}
        | {"copy_of": None if original is None else works[original].id}
        | {"telling": [vars(item) for item in telling]}
        for work, length, row, original, telling in zip(
            unknown.works,
            census.words.tolist(),
            plain.attributions(attributor, answers, config.ranks),
            originals,
            attributor.telling(census, answers),
            strict=True,
        )
    ]
    if config.rolling:
        for text, window in plain.windows(attributor, roll(attributor, unknown, config.rolling)):
            rows[text].setdefault("windows", []).append(window)
    data = {"attributions": rows, **plain.method(attributor)}
    words.note_limits(data)
    shown = ["attributions" if len(rows) > 1 else "ranking"]
    shown += ["telling"] if len(rows) == 1 and not rows[0]["none_of_these"] else []
    shown += ["stretches"] if config.rolling else []
    return Findings(
        words.answer(data), data, tables.tables(data), shown, corpora, {"voters": voters}
    )
