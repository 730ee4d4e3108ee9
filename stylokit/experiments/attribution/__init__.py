"""The `attribution` experiment: which of the known authors wrote each disputed text?"""

from stylokit.authorship.attributor import fit
from stylokit.authorship.default import default_voters, table_voter
from stylokit.authorship.rolling import roll
from stylokit.config.attribution import Attribution
from stylokit.corpus.load import load_corpus
from stylokit.counting import copies
from stylokit.counting.pairing import check_pairing
from stylokit.experiments.attribution import plain, tables, words
from stylokit.experiments.findings import Findings, Table


def run(config: Attribution) -> Findings:
    """Learn from the known works alone, then answer for each disputed text."""
    known, unknown = (load_corpus(c, config.readers) for c in (config.known, config.unknown))
    impostors = None if config.impostors is None else load_corpus(config.impostors, config.readers)
    voters = config.voters or (
        default_voters(known) if unknown.table is None else (table_voter(known),)
    )
    corpora = (known, unknown, *([impostors] if impostors else []))
    check_pairing(corpora, [voter.feature for voter in voters], config)
    attributor = fit(
        known,
        voters,
        config.voting,
        impostors=impostors,
        reading=config,
        samples_per_work=config.samples_per_work,
        seed=config.seed,
    )
    census = attributor.count(unknown)
    answers = attributor.answer(census)
    works = known.works + (impostors.works if impostors else ())
    originals = copies.originals(census.sketches, attributor.sketches)
    rows: Table = [
        {"document": work.id, "words": length, **row}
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
