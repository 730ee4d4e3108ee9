"""The commonest words, Ross's list, or the user's list."""

from collections import Counter
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import PositiveInt, ValidationInfo, field_validator, model_validator

from stylokit.plugin import Document, InputError, Selection, Tally, decode, resolve, tidy
from stylokit_builtin.features._ross_words import ROSS
from stylokit_builtin.features._words import Words


class FunctionWords(Words):
    """Counts of words. Models also get the count of all other words.

    A listed word matches with or without its apostrophes, so `dont` counts *don't*, and
    `its` counts *it's* unless that is listed too.
    """

    size: PositiveInt | None = 200
    """Keep this many of the commonest words; null keeps all."""
    words: Literal["ross"] | tuple[str, ...] | None = None
    """Count these words instead: `ross`, a list, or a file, in which # begins a comment."""

    @field_validator("words", mode="before", json_schema_input_type=str | list[str] | None)
    @classmethod
    def _read_list(cls, given: Any, info: ValidationInfo) -> Any:
        if given is None or given == "ross":
            return given
        if isinstance(given, str | Path):
            path = resolve(Path(given), info)
            if not path.is_file():
                raise InputError(f"{path} is no file. Give `ross`, a list of words, or a file.")
            lines = (line.partition("#")[0] for line in decode(path.read_bytes()).splitlines())
            given = " ".join(lines).translate(dict.fromkeys(map(ord, ',;"'), " ")).split()
        if not isinstance(given, list | tuple) or not all(isinstance(w, str) for w in given):
            raise InputError("give `ross`, a file, or a list of words. Quote true, false and null.")
        # R's stylo writes an apostrophe as ^.
        found = {word: list(Document(tidy(word.replace("^", "'"))).words.items) for word in given}
        if (odd := [word for word, parts in found.items() if len(parts) != 1]) or not found:
            raise InputError(f"a list must hold single words, with no hyphens or digits, not {odd}")
        return tuple(dict.fromkeys(parts[0] for parts in found.values()))

    @model_validator(mode="after")
    def _list_or_commonest(self) -> Self:
        if self.words is not None:
            if self.works > 1 or (self.size and "size" in self.model_fields_set):
                raise InputError("`words` names every word, so it cannot go with `size` or `works`")
            self.__dict__["size"] = None
        return self

    def selection(self) -> Selection:
        if self.words is None:
            return super().selection()
        return Selection(listed=ROSS if self.words == "ross" else self.words)

    def count(self, document: Document) -> Tally:
        tally = super().count(document)
        if self.words is None:
            return tally
        listed = self.selection().listed or ()
        forms = {word.replace("'", ""): word for word in listed} | {word: word for word in listed}
        merged: Counter[str] = Counter()
        for word, count in tally.items():
            plain = word.replace("’", "'")
            merged[forms.get(plain) or forms.get(plain.replace("'", ""), word)] += int(count)
        return Tally.from_mapping(merged)

    def could_count(self, item: str) -> bool:
        return item in (self.selection().listed or ()) or super().could_count(item)
