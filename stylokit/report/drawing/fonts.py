"""Choosing fonts for text in any script, and measuring it before it is drawn."""

from functools import cache

import regex
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font

SIZE = 8.5
SMALL = 7.5
MISSING = "□"
"""What stands for a character that no installed font has."""

_PREFERRED = (
    *("Arial", "Liberation Sans", "DejaVu Sans"),  # the last comes with Matplotlib
    *("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", "Hiragino Sans", "Yu Gothic"),
)


@cache
def _families() -> list[str]:
    """Return the installed families in the order in which to try them."""
    plain = {f.name for f in fontManager.ttflist if f.style == "normal" and f.weight == 400}
    # The first two have a placeholder for everything, and TeX's fonts have their own encodings.
    usable = {name for name in plain if not regex.match(r"\.?Last ?Resort|cm[a-z]+10$", name)}
    others = sorted(usable - set(_PREFERRED), key=lambda name: ("Sans" not in name, name))
    return [name for name in _PREFERRED if name in usable] + others


@cache
def _glyph(character: str) -> tuple[str, float] | None:
    """Return the first family that has a character, and the character's width in ems."""
    for family in _families():
        if ord(character) in _characters(family):
            (font := get_font(_file(family))).set_size(100, 72)
            return family, font.load_char(ord(character)).linearHoriAdvance / 65536 / 100
    return None


@cache
def _characters(family: str) -> frozenset[int]:
    return frozenset(get_font(_file(family)).get_charmap())


@cache
def _file(family: str) -> str:
    return findfont(FontProperties(family=[family]))


def drawable(text: str) -> str:
    """Return text as one line, with no control code and nothing that the fonts lack."""
    line = regex.sub(r"[\p{Cc}\p{Zl}\p{Zp}]", " ", regex.sub(r"\p{Bidi_Control}", "", text))
    return "".join(c if _glyph(c) else MISSING for c in line)


def families(text: str) -> list[str]:
    """Return the families that a drawable text needs, and no others, since each takes time."""
    needed = {glyph[0] for c in f"a{text}" if (glyph := _glyph(c))}
    return sorted(needed, key=_families().index)


def width(text: str, size: float = SIZE) -> float:
    """Return the width of a text, with a little to spare for kerning and hinting."""
    return 1.02 * size * sum(glyph[1] for c in drawable(text) if (glyph := _glyph(c)))


def shorten(text: str, room: float, size: float = SIZE) -> str:
    """Cut from the middle to fit, since titles in a series often differ only at their ends."""
    letters = regex.findall(r"\X", text if len(text) < 400 else text[:200] + text[-200:])
    shown, kept = "".join(letters), len(letters)
    while kept and (wide := width(shown, size)) > room:
        kept = min(kept - 1, int(kept * room / wide) + 1)
        head, tail = letters[: kept - kept // 3], letters[len(letters) - kept // 3 :]
        shown = f"{''.join(head).rstrip()}…{''.join(tail).lstrip()}"
        # A stump of a word at the cut is dropped, where whole words remain.
        if letters[len(head)] != " ":
            shown = regex.sub(r"(?<=\S{2}.{4}) \S{1,3}…", " …", shown)
        if letters[-len(tail) - 1] != " ":
            shown = regex.sub(r"…\S{1,3} (?=\S)", "… ", shown)
    return shown
