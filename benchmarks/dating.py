"""Does an author's style at the text's date attribute better than the style of the whole career?"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from stylokit.corpus.load import load_corpus
from stylokit.plugin import Counts, Known, Named, Scorer

DRAWS, WORDS = 100, 200
SCORERS = {
    "`likelihood`": {"name": "likelihood"},
    "with `drift`": {"name": "likelihood", "drift": True},
}


def rows(corpora: Path, python: str) -> Iterator[list[object]]:
    """Hold out each book of a language's careers. Attribute it whole, and by a few random words."""
    yield ["Careers", "Scorer", "Whole books right", f"Errors on {WORDS} words"]
    for language in ("en", "fr"):
        careers = list(map(load_corpus, sorted(corpora.glob(f"career-counts/{language}_*.csv"))))
        table = np.vstack([career.table.with_other()[0] for career in careers if career.table])
        authors = np.repeat(np.arange(len(careers)), list(map(len, careers)))
        names = list(map(str, range(table.shape[1])))
        books = Counts.from_dense(table, names)
        books.rows.date = [work.date for career in careers for work in career.works]
        for name, given in SCORERS.items():
            scorer, rng, right = Named(Scorer).build(given), np.random.default_rng(0), []
            for i, book in enumerate(table):
                drawn = rng.multinomial(WORDS, book / book.sum(), DRAWS)
                texts = Counts.from_dense(np.vstack([book, drawn]), names)
                texts.rows.date = books.rows.date[i]
                others = np.arange(len(table)) != i
                judge = scorer.fit(Known(books.take(others), authors[others]))
                right.append(judge(texts).argmax(axis=1) == authors[i])
            whole, short = np.array(right)[:, 0], np.array(right)[:, 1:]
            yield [language, name, f"{whole.sum()} of {len(whole)}", f"{1 - short.mean():.1%}"]
