import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stylokit.plugin import Document, Items, Tally, character_ngrams, tidy


def words(text):
    return list(Document(tidy(text)).words.items)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Don’t, 'tis the dogs' well-known O'Brien", "don't tis the dogs well known o'brien"),
        ("L’homme qu'il aime aujourd'hui", "l' homme qu' il aime aujourd'hui"),
        ("in 1900 a2b", "in a b"),
        ("ΟΔΟΣ Οδός ΣΟΦΙΑ", "οδος οδός σοφια"),
        ("Ёлка и МИР", "ёлка и мир"),
        ("IŞIK ışık İSTANBUL İyi", "ışık ışık istanbul iyi"),
        ("हिन्दी में लिखा।", "हिन्दी में लिखा"),
        ("كَتَبَ الـــولد", "كتب الولد"),
        ("בְּרֵאשִׁית ברא", "בראשית ברא"),
        ("宝玉道：“好。”ABCです", "宝 玉 道 好 abc で す"),
        ("𐌰𐌱 𠀀𠀁", "𐌰𐌱 𠀀 𠀁"),
        ("\u0301 ... '", ""),
    ],
)
def test_words_in_each_script(text, expected):
    assert words(text) == expected.split()


def test_marks_and_numbers_are_tokens_on_request():
    tokens = Document(tidy("“No…” -- 12 times!!")).tokens
    assert list(tokens.items) == ['"', "no", "...", '"', "—", "12", "times", "!", "!"]


@given(st.text("abÉя .,-\n3", max_size=200), st.integers(1, 4))
def test_word_ngrams_equal_a_regular_expression(text, n):
    matches = list(re.finditer("[abÉя]+", text))
    plain = [match[0].lower() for match in matches]
    tokens = Document(text).words
    assert tokens.positions.tolist() == [match.start() for match in matches]
    expected = Counter(" ".join(plain[i : i + n]) for i in range(len(plain) - n + 1))
    assert dict(Tally.of(tokens.ngrams(n))) == expected


@given(st.text(max_size=100), st.integers(1, 5))
def test_character_ngrams_equal_slices(text, n):
    expected = Counter(text[i : i + n] for i in range(len(text) - n + 1))
    assert dict(Tally.of(character_ngrams(text, n))) == expected


def test_many_distinct_items_outgrow_the_first_table():
    names = [f"item number {i % 70_001}" for i in range(200_000)]
    assert dict(Tally.of(Items.named(names))) == Counter(names)


@given(st.text(max_size=200))
def test_any_text_gives_tokens_that_are_in_it(text):
    document = Document(tidy(text))
    for token, at in zip(document.tokens.items, document.tokens.positions, strict=True):
        assert token[0] in (document.text[at].lower()[0], "ς", "ı")
