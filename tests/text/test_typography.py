import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stylokit.plugin import tidy

CLEAN = '"It\'s a fine café," she said—and off went the well-known officer... Why? No; never!'


@pytest.mark.parametrize(
    "edition",
    [
        CLEAN.replace("'", "’").replace('"I', "“I").replace('"', "”"),
        CLEAN.replace('"I', "« I").replace('"', " »"),
        CLEAN.replace('"I', "„I").replace('"', "“"),
        CLEAN.replace('"I', "»I").replace('"', "«"),
        CLEAN.replace("'", "´"),
        CLEAN.replace("—", "--"),
        CLEAN.replace("—", " – "),
        CLEAN.replace("—", " - "),
        CLEAN.replace("...", "…"),
        CLEAN.replace("...", " . . ."),
        CLEAN.replace("ffi", "ﬃ").replace("fi", "ﬁ"),
        CLEAN.replace("officer", "of\xadfi\xad\r\ncer"),
        CLEAN.replace("fine", "_fine_"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("?", "\u202f?").replace(";", " ;"),
        CLEAN.replace(" ", "  \t"),
        unicodedata.normalize("NFD", CLEAN),
        f"\ufeff\n\n{CLEAN} \n",
    ],
)
def test_an_edition_is_not_a_style(edition):
    assert tidy(edition) == CLEAN


@given(st.integers(12, 80), st.sampled_from(["\n", "\r\n", "\r"]))
def test_wrapping_and_line_ends_change_nothing(width, end):
    paragraph = end.join(textwrap.wrap(CLEAN, width, break_long_words=False))
    assert tidy(paragraph + end * 3 + paragraph) == f"{CLEAN}\n\n{CLEAN}"


@given(st.integers(1, 12))
def test_wrapping_chinese_changes_nothing(width):
    text = "宝玉道：“并不为什么，只是昨儿听见。”王夫人道：“《好》！”"
    assert tidy("\n".join(textwrap.wrap(text, width))) == tidy(text)


def test_a_printer_s_hyphens_are_joined_and_a_compound_s_stay():
    line = "the physician and the officer of the well-known regiment "
    broken = "the physi-\ncian and the offi-\r\n  cer of the well-\nknown regi-\nment van-\nished"
    assert tidy(line + broken) == line * 2 + "vanished"
