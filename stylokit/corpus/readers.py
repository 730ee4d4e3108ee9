"""Choosing a reader for each file, by the ending of its name."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from stylokit.contracts.reader import Reader
from stylokit.corpus.source import Source
from stylokit.errors import InputError, some
from stylokit.registry.catalogue import catalogue
from stylokit.registry.named import usable
from stylokit.runtime.progress import note

_UNREAD = (".doc", ".rtf", ".odt", ".pages", ".wpd", ".mobi", ".azw3", ".fb2", ".djvu")
"""Surely documents, which it would be wrong to pass over."""


def find_sources(
    folder: Path, files: list[str], given: Sequence[Reader], problems: list[str], named: bool
) -> dict[str, tuple[str, Source]]:
    """Return each file's id and source. One with no reader is a problem if the user `named` it."""
    offered = _offered()
    suffixes = {*offered, *(suffix for reader in given for suffix in reader.suffixes)}

    @cache
    def reader_for(suffix: str) -> Reader | None:
        try:
            reader = next((r for r in given if suffix in r.suffixes), None)
            reader = reader or _default(suffix, offered[suffix])
            reader.check()
        except (InputError, ValidationError, TypeError) as error:
            problems.append(f"{folder}: its {suffix} files cannot be read: {error}")
            return None
        return reader

    found, skipped = {}, []
    for file in files:
        path = folder / file
        if (suffix := _suffix(file, suffixes)) is not None:
            name = unicodedata.normalize("NFC", _printable(file[: len(file) - len(suffix)]))
            found[file] = name, Source(_printable(str(path)), path, reader_for(suffix))
        elif named or file.lower().endswith(_UNREAD):
            known = " ".join(sorted(suffixes)).strip()
            problems.append(f"{path}: no reader takes this kind of file. Convert it to: {known}")
        else:
            skipped.append(_printable(file))
    if skipped:
        say = note if found else problems.append
        say(f"No reader takes these files in {folder}, so they are left out: {some(skipped)}.")
    return found


def _offered() -> dict[str, list[tuple[str, type[Reader]]]]:
    """Return the readers of each ending with their names, a plugin's before stylokit's own."""
    offered = defaultdict(list)
    own = {o.name for who, o in catalogue().listing("reader") if who.startswith("stylokit ")}
    for name, kind in sorted(usable("reader").items(), key=lambda pair: pair[0] in own):
        if issubclass(kind, Reader):
            for suffix in getattr(kind, "suffixes", ()):
                offered[suffix].append((name, kind))
    return offered


def _default(suffix: str, offers: list[tuple[str, type[Reader]]]) -> Reader:
    (name, kind), *others = offers
    if others:
        note(f"Several readers take {suffix} files. '{name}' is used unless `readers` names one.")
    return kind()


def _suffix(file: str, suffixes: set[str]) -> str | None:
    """Return the longest ending that has a reader. A name with no dot has the ending ''."""
    _, *parts = file.rpartition("/")[2].lower().split(".")
    endings = ["." + ".".join(parts[i:]) for i in range(len(parts))] or [""]
    return next((ending for ending in endings if ending in suffixes), None)


def _printable(name: str) -> str:
    """Escape the bytes of a file's name that are not UTF-8, as no result could hold them."""
    return name.encode(errors="backslashreplace").decode()
