"""CoNLL-U, the format of Universal Dependencies."""

import io
import re
from itertools import groupby
from typing import Literal

from stylokit.plugin import Document, InputError, Sentence, Treebank, decode

_ID = re.compile(r"([0-9]{1,6})(?:([-.])([0-9]{1,6}))?")


class Conllu(Treebank):
    """Tags and dependencies from a CoNLL-U file.

    A multiword token (del) stands in the text, and its words (de, el) in the sentence.
    Empty nodes are left out.
    """

    suffixes = (".conllu",)
    layers = ("tags", "dependencies")

    tags: Literal["upos", "xpos"] = "upos"
    """Which column to take: the universal tags, or the language's own."""

    def read(self, data: bytes) -> Document:
        lines = enumerate(io.StringIO(decode(data), newline=None), 1)
        text, sentences = [], []
        for filled, block in groupby(lines, lambda line: bool(line[1].strip())):
            rows = [(n, line.rstrip("\n").split("\t")) for n, line in block if line[:1] != "#"]
            if filled and rows:
                surface, sentence = self._sentence(rows)
                text.append(surface)
                sentences.append(sentence)
        return Document("".join(text), tuple(sentences))

    def _sentence(self, rows: list[tuple[int, list[str]]]) -> tuple[str, Sentence]:
        surface, covered = "", 0
        words: list[list[str]] = []
        for line, row in rows:
            if len(row) != 10 or not (found := _ID.fullmatch(row[0])):
                raise InputError(f"line {line} is not CoNLL-U: an id and nine more tabbed columns")
            first, kind, last = found.groups()
            if kind == ".":
                continue
            if int(first) != len(words) + 1:
                raise InputError(f"line {line} should be word {len(words) + 1}, not {row[0]}")
            if int(first) > covered:
                surface += row[1] + " " * ("SpaceAfter=No" not in row[9].split("|"))
                covered = int(last or first)
            if not kind:
                words.append(row)
        if not words:
            raise InputError(f"the sentence at line {rows[0][0]} has no words")
        _, forms, _, upos, xpos, _, heads, relations, _, _ = zip(*words, strict=True)
        tags = upos if self.tags == "upos" else xpos
        if set(tags) == {"_"}:
            raise InputError(
                f"the sentence at line {rows[0][0]} has no {self.tags} tags. Choose the column "
                "with `readers: [{name: conllu, tags: …}]`: upos or xpos."
            )
        if set(heads) == {"_"}:
            return surface, Sentence(forms, tags)
        if not set(heads) <= set(map(str, range(len(words) + 1))):
            raise InputError(f"the sentence at line {rows[0][0]} has a head that is not in it")
        return surface, Sentence(forms, tags, tuple(map(int, heads)), relations)
