"""Bracketed trees, as in the Penn Treebank."""

import re
from collections.abc import Iterator, Sequence

from stylokit.plugin import MOST_DEPTH, Document, InputError, Sentence, Tree, Treebank, decode

_TOKEN = re.compile(
    r"\(\s*+(?P<label>[^\s()]*+)(?:\s++(?P<word>[^\s()]++)\s*+\))?|(?P<close>\))|[^\s()]+"
)
_FUNCTION = re.compile(r"(?<=\w)[-=].*")  # NP-SBJ-1, NP=2
_ESCAPE = re.compile(r"-[LR][RSC]B-|``|''")
_ESCAPED = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_CLITIC = re.compile(r"(?i)n['’]t|['’](s|m|d|ll|re|ve)")


class Brackets(Treebank):
    """Tags and constituency trees from a file of bracketed trees.

    Function tags and indices are cut from phrases (NP-SBJ-1 is NP). Traces are left out, with
    the phrases that hold nothing else. Each tree gets one ROOT, and may be 200 levels deep.
    """

    suffixes = (".mrg", ".ptb")
    layers = ("tags", "trees")

    def read(self, data: bytes) -> Document:
        sentences = tuple(_sentences(decode(data)))
        return Document(" ".join(_surface(s.words, s.tags) for s in sentences), sentences)


def _sentences(text: str) -> Iterator[Sentence]:
    def problem(at: int, cause: str) -> InputError:
        return InputError(f"line {text.count(chr(10), 0, at) + 1}: {cause}")

    opened: list[tuple[str, list[Tree], int]] = []
    words, tags = [], []
    for token in _TOKEN.finditer(text):
        label, word, close = token.groups()
        if label is not None and word is None:
            if opened and not label:
                raise problem(token.start(), "a phrase has no label")
            opened.append((_FUNCTION.sub("", label), [], token.start()))
            if len(opened) > MOST_DEPTH - 2:  # which leaves room for the tags and a ROOT
                raise problem(token.start(), f"a tree passes the limit of {MOST_DEPTH} levels")
        elif not opened or not (word or close):
            raise problem(
                token.start(), f"{token.group()!r:.40} is outside a phrase or a (TAG word)"
            )
        elif word:
            if label != "-NONE-":
                words.append(_ESCAPE.sub(lambda escape: _ESCAPED.get(escape.group(), '"'), word))
                tags.append(label)
                opened[-1][1].append(Tree(label))
        else:
            label, children, _ = opened.pop()
            tree = Tree(label, tuple(children))
            if children and opened:
                opened[-1][1].append(tree)
            elif children:
                top = tree.children if label in ("", "ROOT", "TOP") else (tree,)
                yield Sentence(tuple(words), tuple(tags), tree=Tree("ROOT", top))
                words, tags = [], []
    if opened:
        raise problem(opened[0][2], "a bracket is never closed")


def _surface(words: Sequence[str], tags: Sequence[str]) -> str:
    """Return running text, in which `do n't` is one word again."""
    text, glued = "", True
    for word, tag in zip(words, tags, strict=True):
        glued = glued or tag in ("POS", "HYPH", "''", "-RRB-") or bool(_CLITIC.fullmatch(word))
        text += word if glued else f" {word}"
        glued = tag in ("HYPH", "``", "-LRB-")
    return text
