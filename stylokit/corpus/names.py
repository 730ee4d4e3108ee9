"""What the names of documents and their folders say about them."""

import re
from collections.abc import Sequence

_NUMBER = re.compile(r"(\d+)")
_DATE = re.compile(r"(1\d|20)\d\d(-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01]))?")
_SERIAL = re.compile(r"\d{3}|0\d{3}|(2[1-9]|[3-9]\d)\d\d|\d{5,}")
_NOBODY = re.compile(
    r"""(the|an?|ch|chap|chapter|chapitre|kapitel|cap[ií]t[uo]lo|глава|part|partie|teil|book|vol
    |volume|act|scene|canto|section|page|no|nr|te?xt|texte|doc|document|file|item|row|sample|chunk
    |segment|passage|letter|essay|paper|poem|play|novel|story|stories|speech|article|post|tweet
    |work|corpus|corpora|data|raw|known|unknown|disputed|joint|extra|train|training|test
    |(primary|secondary|training|test|reference)_set|html|xml|tei|pdf|epub|docx|conllu|ptb|)s?
    [-_ .\d]*""",
    re.VERBOSE | re.IGNORECASE,
)
"""Words that number or group documents, and so name no author."""


def natural(name: str) -> tuple[list[str | int], str]:
    """Return the sort key under which `chapter2` comes before `chapter10`."""
    parts: list[str | int] = list(_NUMBER.split(name.casefold()))
    parts[1::2] = map(int, parts[1::2])
    return parts, name


def numbers(name: str) -> tuple[int, ...]:
    """Return the numbers in a name."""
    return tuple(map(int, _NUMBER.findall(name)))


def from_names(ids: Sequence[str]) -> list[dict[str, str]]:
    """Return the author, title, date and order that each id gives.

    The ids are judged together: `doc_1850` gives no year where there is a `doc_0850`.
    """
    paths = [name.split("/") for name in ids]
    names = [[part.strip() for part in path[-1].split("_")] for path in paths]
    facts: list[dict[str, str]] = [{} for _ in ids]
    for end in (-1, 0):
        if not any(_SERIAL.fullmatch(parts[end]) for parts in names if parts):
            for parts, fact in zip(names, facts, strict=True):
                if parts and not fact and _DATE.fullmatch(parts[end]):
                    fact["date" if "-" in parts[end] else "year"] = parts.pop(end)
    for parts, fact in zip(names, facts, strict=True):
        if len(parts) > 1 and parts[0].isdecimal():
            fact["order"] = parts.pop(0)

    # After a number comes a title, as in 1864_Contes_a_Ninon, unless its first word recurs.
    firsts = {parts[0] for parts in names if parts}
    recurring = 2 * len(firsts) <= len(names) and all(len(parts) > 1 for parts in names)
    folders = _folder_authors(paths)
    full = [
        len(parts) == 2 and path[-1][-4:] == fact.get("year")
        for parts, path, fact in zip(names, paths, facts, strict=True)
    ]
    by_folder = len(set(folders) - {None}) > 1 and not all(full)
    for path, parts, fact, folder, whole in zip(paths, names, facts, folders, full, strict=True):
        led = path[-1][:1].isdecimal()
        named = (whole or recurring) if led else "_" in path[-1]
        author = parts[0] if named and parts and not _NOBODY.fullmatch(parts[0]) else None
        if folder and (by_folder or not author):
            author = folder
        if author:
            fact["author"] = author
        if title := " ".join(parts[parts[:1] == [author] :]):
            fact["title"] = title
        if len(path) > 1:
            fact["folder"] = "/".join(path[:-1])
    return facts


def _folder_authors(paths: Sequence[list[str]]) -> list[str | None]:
    """Return the outermost folder of each path that could be a name and is not common to all."""
    chains = [[name for name in path[:-1] if not _NOBODY.fullmatch(name)] for path in paths]
    while chains and all(len(chain) > 1 and chain[0] == chains[0][0] for chain in chains):
        chains = [chain[1:] for chain in chains]
    return [chain[0] if chain else None for chain in chains]
