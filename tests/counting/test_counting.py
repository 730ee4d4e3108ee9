import re
from collections import Counter
from typing import ClassVar

import numpy as np
import pytest

from stylokit.corpus.load import load_corpus
from stylokit.counting import copies
from stylokit.counting.census import Request, count
from stylokit.counting.reading import Reading
from stylokit.counting.samples import Cut
from stylokit.counting.table import tabulate
from stylokit.counting.vocabulary import choose
from stylokit.plugin import Counts, Feature, InputError, Named, Selection
from stylokit.text.tally import Tally

feature = Named(Feature).build


def table(texts, given, cut=None, **reading):
    counts = tabulate(load_corpus(texts), feature(given), Reading(**reading), cut)
    values, names = counts.with_other()
    return [{n: v for n, v in zip(names, row, strict=True) if v} for row in values]


def test_the_commonest_words_and_the_rest_equal_a_counter(novels):
    corpus = load_corpus(novels)
    texts = [(novels / f"{work.id}.txt").read_text() for work in corpus.works]
    counters = [Counter(re.findall("[a-z]+", text)) for text in texts]
    top = [word for word, _ in sum(counters, Counter()).most_common(10)]
    values, names = tabulate(
        corpus, feature({"name": "function-words", "size": 10}), Reading()
    ).with_other()
    assert names == [*top, "(other)"]
    assert values[:, :-1].tolist() == [[counter[word] for word in top] for counter in counters]
    assert values.sum(axis=1).tolist() == [3000] * 12


def test_listed_words_match_with_or_without_apostrophes():
    text = ["Don’t, it's its own. No!"]
    ross = table(text, {"name": "function-words", "words": "ross"})
    assert ross == [{"dont": 1, "its": 2, "own": 1, "no": 1}]
    own = table(text, {"name": "function-words", "words": ["It’s", "its", "don^t"]})
    assert own == [{"it's": 1, "its": 1, "don't": 1, "(other)": 2}]


def test_a_word_list_file_may_have_comments_and_commas(tmp_path):
    (tmp_path / "words.txt").write_text("# a comment\r\nThe, of\r\n\r\nno\r\n", "utf-16")
    listed = feature({"name": "function-words", "words": tmp_path / "words.txt"})
    assert listed.words == ("the", "of", "no")


def test_graphemes_and_character_ngrams():
    assert table(["Aa, b\n\nb"], "graphemes") == [{"a": 2, "b": 2, ",": 1}]
    assert table(["ab\nab"], {"name": "char-ngrams", "n": 2}) == [{"ab": 2, "b_": 1, "_a": 1}]


def test_typography_is_counted_only_on_request():
    assert table(["a’"], "graphemes") == [{"a": 1, "'": 1}]
    assert table(["a’"], "graphemes", typography="keep") == [{"a": 1, "’": 1}]


def test_no_ngram_spans_two_samples():
    assert table(["a b c d e"], "word-ngrams", Cut(2)) == [{"a b": 1}, {"c d": 1}]


def test_spread_counts_works_and_not_samples():
    rows = table(["x a x a", "a b a b"], {"name": "function-words", "works": 2}, Cut(2))
    assert rows == [{"a": 1, "(other)": 1}] * 4


def test_limit_words_recur_within_one_author():
    counts = Counts.from_dense(np.array([[1, 1, 0], [1, 0, 0], [0, 1, 2], [0, 0, 2]]), "abc")
    chosen = choose(counts, feature("limit-words").selection(), np.array([0, 0, 1, 1]))
    assert list(chosen.items) == ["c", "a"]


def test_conditional_rates_divide_by_all_outcomes_of_the_condition():
    counts = Counts.from_dense(np.array([[6, 2, 5], [3, 1, 0]]), ["A → x", "A → y", "B → x"])
    kept = choose(counts, Selection(size=2, conditional=True)).apply(counts)
    assert kept.rates().tolist() == [[0.75, 1], [0.75, 0]]
    assert kept.pool(np.array([0, 0])).rates().tolist() == [[0.75, 1]]


def test_a_table_that_lacks_an_item_is_refused():
    known = Counts.from_dense(np.ones((2, 2)), "ab", from_table=True)
    with pytest.raises(InputError, match="'b'"):
        choose(known, Selection()).apply(Counts.from_dense(np.ones((1, 1)), "a", from_table=True))


def test_a_negative_count_fails_visibly():
    class Negative(Feature):
        value: ClassVar[int] = -1

        def count(self, document):
            return {"x": self.value}

    with pytest.raises(ValueError, match="Negative gave a negative"):
        count(load_corpus(["a"]), [Request(Negative())], Reading())


def test_copies_editions_and_excerpts_are_found(write):
    first, second = write(0, 0, 8000), write(0, 1, 8000)
    excerpt = " ".join(second.split()[2000:3000])
    texts = [first, second, "Preface. " + first.upper(), excerpt, write(0, 2), "Hi you", "hi, you!"]
    sketches = count(load_corpus(texts), [], Reading()).sketches
    assert copies.families(sketches).tolist() == [0, 1, 0, 1, 2, 3, 3]
    disputed = [*sketches[2:], sketches[3]]
    assert copies.originals(disputed, sketches[:2]) == [0, 1, None, None, None, 1]


def test_an_item_that_is_listed_twice_is_one_column():
    class Listed(Feature):
        def count(self, document):
            return {"a": 1, "b": 2, "c": 2.0**70}

        def selection(self):
            return Selection(listed=("a", "b", "a", "c"))

    counts = tabulate(load_corpus(["a few words"]), Listed(), Reading())
    assert (list(counts.items), counts.dense().tolist()) == (["a", "b", "c"], [[1, 2, 2.0**70]])


def test_a_tally_of_negative_counts_is_refused():
    class Negative(Feature):
        def count(self, document):
            return Tally.from_mapping({"debt": -1})

    with pytest.raises(ValueError, match="negative or infinite"):
        tabulate(load_corpus(["a few words"]), Negative(), Reading())
