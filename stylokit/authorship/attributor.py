"""Learning from the known works, and then answering for any texts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Bools, Floats, Ints, Keys
from stylokit.authorship.calibration import Calibration
from stylokit.authorship.folds import number_authors
from stylokit.authorship.held_out import Ladder, calibrate
from stylokit.authorship.impostors import SOMEONE_ELSE, as_candidate, by_hand, join
from stylokit.authorship.panel import Library, Panel, Voter, in_wholes, train
from stylokit.authorship.passages import Ballot, Rows, requests
from stylokit.authorship.telling import Habits, Telling
from stylokit.authorship.voting import Voting
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.parts import wholes
from stylokit.counting import copies
from stylokit.counting.census import Census, count
from stylokit.counting.reading import Reading
from stylokit.counting.samples import Cut
from stylokit.data.counts import Counts
from stylokit.errors import InputError

SAMPLES_PER_WORK = 160


@dataclass(frozen=True, eq=False)
class Answers:
    """An answer for each passage. Columns are `Attributor.names`."""

    ballot: Ballot
    ranking: Ints  # passages × authors, the likeliest first
    best: Ints  # the likeliest candidate, even where the impostors are likelier
    probabilities: Floats | None  # None where the known works were too few to calibrate
    fit: Floats
    least_fit: Floats  # NaN where it is unknown
    foreign: Bools
    none_of_these: list[bool | None]

    @property
    def rivals(self) -> Ints:
        """The likeliest author other than the best candidate."""
        return np.where(self.ranking[:, 0] == self.best, self.ranking[:, 1], self.ranking[:, 0])


@dataclass(frozen=True, eq=False)
class Attributor:
    """All that was learned from the known works. Make one with `fit`."""

    names: list[str]  # the candidates in alphabetical order, then the impostors as one
    candidates: int
    works: Ints  # how many whole works each name has
    authors: Ints  # of each document, like the next two
    words: Ints
    sketches: list[Keys]
    panel: Panel
    calibration: Calibration | None
    habits: Habits
    reading: Reading
    samples_per_work: int | None
    relative: bool  # whether the known works are a table of frequencies, with no true `words`

    def count(self, texts: Corpus, windows: Cut | None = None) -> Census:
        """Count texts as the voters need them: whole, or in windows."""
        voters = [trained.voter for trained in self.panel.voters]
        return count(texts, requests(voters, self.samples_per_work, windows), self.reading)

    def answer(self, census: Census) -> Answers:
        """Answer for each whole text. No answer depends on the other texts."""
        words = census.words
        if self.relative or census.counts[0].relative:  # frequencies do not say, so assume alike
            words = np.full_like(words, np.median(self.words))
        return self.answer_passages(census.counts, np.ones(len(words), int), words)

    def answer_passages(self, counts: Sequence[Counts], pieces: Ints, words: Ints) -> Answers:
        """Answer for `pieces[i]` passages of each text i, which have so many words each."""
        rows = [Rows(*pair) for pair in zip(self.panel.voters, counts, strict=True)]
        ballot, passages = (
            Ballot.cast(self.panel, rows, pieces, self.candidates),
            np.arange(len(words)),
        )
        probabilities, least = None, np.full(len(words), np.nan)
        if self.calibration:
            probabilities = self.calibration.probabilities(ballot.support, words)
            least = self.calibration.least_fit(words)
        first = ballot.shares if probabilities is None else probabilities
        ranking = np.lexsort((-ballot.fit, -ballot.shares, -first))
        best = ranking[passages, (ranking[:, 0] == self.candidates).astype(int)]
        fit = ballot.fit[passages, best]
        foreign = self.habits.foreign(counts[0], rows[0].passages(pieces), best)
        refused = foreign | (fit < least) | (ranking[:, 0] != best)
        decided = foreign | ~np.isnan(least) | (len(self.names) > self.candidates)
        none = [bool(no) if known else None for no, known in zip(refused, decided, strict=True)]
        return Answers(ballot, ranking, best, probabilities, fit, least, foreign, none)

    def telling(self, census: Census, answers: Answers) -> list[list[Telling]]:
        """Return the first voter's items that speak for each best candidate against the rival."""
        return self.habits.tell(census.counts[0], answers.best, answers.rivals)


def fit(
    known: Corpus,
    voters: Sequence[Voter],
    voting: Voting = "soft",
    *,
    impostors: Corpus | None = None,
    reading: Reading | None = None,
    samples_per_work: int | None = SAMPLES_PER_WORK,
    seed: int = 0,
) -> Attributor:
    """Train a panel on the known works, and calibrate it by holding some of them out."""
    known = known if impostors is None else as_candidate(known)
    names, authors = number_authors(known)
    candidates, reading, parts = len(names), reading or Reading(), wholes(known)
    if impostors is not None:
        parts = np.append(parts, wholes(impostors) + parts.max() + 1)
        known, names = join(known, impostors), [*names, SOMEONE_ELSE]
        authors = np.append(authors, np.full(len(impostors), candidates))
    if len(names) < 2:
        raise InputError(
            f"{known.name}: every known work is by {names[0]}. Add other candidates' works, or "
            "give texts by other people as `impostors` to verify this one."
        )
    ladder = Ladder.of(voters, samples_per_work, len(known)) if known.table is None else Ladder()
    census = count(known, [*requests(voters, samples_per_work), *ladder.requests], reading)
    learning, testing = census.counts[: len(voters)], census.counts[len(voters) :]
    library = Library(learning, authors, parts, copies.families(census.sketches, parts))
    writers = library.authors_of_wholes()  # with the impostors still as one
    if impostors is not None:
        library = by_hand(library, impostors)
    panel = train(voters, voting, library, np.arange(len(known)), seed)
    return Attributor(
        names,
        candidates,
        np.bincount(writers),
        authors,
        census.words,
        census.sketches,
        panel,
        calibrate(panel, library, ladder, testing or learning, census.words, candidates, seed),
        Habits.learn(panel.voters[0].vocabulary, in_wholes(learning[0], parts), writers),
        reading,
        samples_per_work,
        learning[0].relative,
    )
