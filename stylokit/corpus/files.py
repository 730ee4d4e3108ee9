"""Finding the files of a folder that may be documents."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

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
        entries = {e.name: e for e in os.scandir(folder) if not _JUNK.fullmatch(e.name)}
    except OSError as error:
        problems.append(f"{folder}: cannot be read: {error.strerror}")
        return
    results = _results(folder) if "record.json" in entries else set()
    for name in sorted(entries.keys() - results):
        page = name.removesuffix("_files")  # where a browser saves a page's images
        if not entries[name].is_dir():
            yield name
        elif page == name or not entries.keys() & {f"{page}.html", f"{page}.htm"}:
            paths = (f"{name}/{inner}" for inner in walk(folder / name, problems, (*above, real)))
            yield from (path for path in paths if path not in results)


def _results(folder: Path) -> set[str]:
    """Return the files that an earlier run's record lists as its own."""
    try:
        record = json.loads((folder / "record.json").read_bytes())
        return {"record.json", *record["files"]} if "inputs" in record else set()
    except (OSError, ValueError, KeyError, TypeError):
        return set()
