"""Finding the documents in a folder, and the reader for each."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from stylokit.contracts.reader import Reader
from stylokit.errors import InputError
from stylokit.registry.catalogue import catalogue
from stylokit.registry.named import usable
from stylokit.runtime.progress import note

_JUNK = re.compile(
    r"""\..* | ~\$.* | .*~ | thumbs\.db | desktop\.ini | icon\r | __macosx | __pycache__
    | (read_?me|licen[cs]e|copying|changelog)(\..*)? | stylokit-results
    | (wordlist|table_with_frequencies|(stylo|classify|oppose)_config)\.txt""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def walk(folder: Path, problems: list[str], above: tuple[Path, ...] = ()) -> Iterator[str]:
    """Yield the path of each file from this folder, passing over junk and saved results."""
    if (real := folder.resolve()) in above:
        return  # a link to a folder that holds it
    try:
        entries = [entry for entry in os.scandir(folder) if not _JUNK.fullmatch(entry.name)]
    except OSError as error:
        problems.append(f"{folder}: cannot be read: {error.strerror}")
        return
    results = _results(folder) if any(entry.name == "record.json" for entry in entries) else set()
    names = {entry.name for entry in entries}
    for entry in sorted(entries, key=lambda entry: entry.name):
        if not entry.is_dir():
            if entry.name not in results:
                yield entry.name
        elif not (
            entry.name.endswith("_files")
            and {f"{entry.name[:-6]}.htm{end}" for end in ("", "l")} & names
        ):
            inner = walk(Path(entry), problems, (*above, real))
            yield from (path for name in inner if (path := f"{entry.name}/{name}") not in results)


def _results(folder: Path) -> set[str]:
    """Return the files that an earlier run's record lists as its own."""
    try:
        record = json.loads((folder / "record.json").read_bytes())
        return {"record.json", *record["files"]} if "inputs" in record else set()
    except (OSError, ValueError, KeyError, TypeError):
        return set()


class Readers:
    """Chooses a reader by a file's ending: the config's first, then a plugin's, then a built-in."""

    def __init__(self, given: Sequence[Reader], problems: list[str]) -> None:
        self._problems = problems
        self._chosen = {suffix: reader for reader in given[::-1] for suffix in reader.suffixes}
        self._offered: dict[str, list[type[Reader]]] = {}
        for kind in usable("reader").values():
            if issubclass(kind, Reader):
                for suffix in getattr(kind, "suffixes", ()):
                    self._offered.setdefault(suffix, []).append(kind)
        self.suffixes = sorted({*self._chosen, *self._offered} - {""}, key=lambda s: (-len(s), s))
        self.unfit: set[str] = set()

    def suffix(self, name: str) -> str | None:
        """Return the longest ending of a file's name that has a reader."""
        name = name.rpartition("/")[2].lower()
        bare = "" if "." not in name and "" in self._offered else None
        return next((suffix for suffix in self.suffixes if name.endswith(suffix)), bare)

    def reader(self, suffix: str) -> Reader | None:
        """Return the reader for an ending, or None once the reason is among the problems."""
        if suffix not in self._chosen and suffix not in self.unfit:
            kinds = sorted(
                self._offered[suffix], key=lambda k: k.__module__.startswith("stylokit_builtin.")
            )
            try:
                reader = kinds[0]()
                reader.check()
            except (InputError, ValidationError, TypeError) as error:
                self.unfit.add(suffix)
                self._problems.append(f"{suffix} files cannot be read: {error}")
            else:
                self._chosen[suffix] = reader
                if len(kinds) > 1:
                    name = catalogue().name_of(reader)
                    note(
                        f"Several readers take {suffix} files. '{name}' is used, unless `readers` names another."
                    )
        return self._chosen.get(suffix)
