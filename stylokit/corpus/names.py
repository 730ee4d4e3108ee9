"""What the names of documents and their folders say about them."""

import re
from collections.abc import Sequence

_NUMBER = re.compile(r"(\d{1,100})")
_DATE = re.compile(r"(1\d|20)\d\d(-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01]))?")
_MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DATE_INSIDE = re.compile(
    rf"""\b(?: [0-3]?\d[-.][0-3]?\d[-.] | (?:[0-3]?\d[- ])?{_MONTH}[- ](?:[0-3]?\d,?[ ])? )?
    (?:1[4-9]|20)\d\d (?:-[01]\d-[0-3]\d)? \b""",
    re.VERBOSE | re.IGNORECASE,
)
_SERIAL = re.compile(r"0\d{3}|[1-9]\d\d|(2[1-9]|[3-9]\d)\d\d|\d{5,}")
_EXTENSION = re.compile(r"\.(txt|xml|html?|pdf|docx|epub)$", re.IGNORECASE)  # in a table's ids
_NOBODY = re.compile(
    r"""((the|ch|chap|chapter|chapitre|kapitel|cap[ií]t[uo]lo|глава|part|partie|teil|book|vol
    |volume|act|scene|canto|section|page|no|nr|te?xt|texte|doc|document|file|item|row|sample|chunk
    |segment|passage|letter|essay|paper|poem|play|novel|story|stories|speech|article|post|tweet
    |work|corpus|corpora|data|raw|known|unknown|disputed|joint|extra|train|training|test
    |(primary|secondary|training|test|reference)_set|html|xml|tei|pdf|epub|docx|conllu|ptb)s?)?
    [-_ .\d]*""",
    re.VERBOSE,
)
"""Words that number or group documents, and so name no author."""


def natural(name: str) -> tuple[list[str | int], str]:
    """Return the sort key under which `chapter2` comes before `chapter10`."""
    parts = _NUMBER.split(name.casefold())
    return [int(part) if i % 2 else part for i, part in enumerate(parts)], name


def numbers(name: str) -> tuple[int, ...]:
    """Return the numbers in a name."""
    return tuple(map(int, _NUMBER.findall(name)))


def from_names(ids: Sequence[str]) -> list[dict[str, str]]:
    """Return the author, title, date, order and folder that each id gives.

    The ids are judged together: `doc_1850` gives no year where there is a `doc_0850`.
    """
    paths = [_EXTENSION.sub("", name).split("/") for name in ids]
    names = [[part.strip() for part in path[-1].split("_")] for path in paths]
    facts = _take_numbers(names)
    _find_dates([path[-1] for path in paths], facts)
    authors = _authors(paths, names, facts)
    for path, parts, fact, author in zip(paths, names, facts, authors, strict=True):
        title = " ".join(parts[1:] if parts[:1] == [author] else parts)
        found = {"author": author, "title": title, "folder": "/".join(path[:-1])}
        fact.update({key: value for key, value in found.items() if value})
    return facts


def _take_numbers(names: list[list[str]]) -> list[dict[str, str]]:
    """Take a date from either end of each name, and a rank from its start."""
    facts: list[dict[str, str]] = [{} for _ in names]
    for end in (-1, 0):
        if not any(_SERIAL.fullmatch(parts[end]) for parts in names if parts):
            for parts, fact in zip(names, facts, strict=True):
                if parts and not fact and _DATE.fullmatch(parts[end]):
                    key = "date" if "-" in parts[end] else "year"
                    fact[key] = parts.pop(end)
    ranks = [parts.pop(0) if len(parts) > 1 and parts[0].isdecimal() else "" for parts in names]
    if all(ranks) and len(set(ranks)) == len(ranks):
        for fact, rank in zip(facts, ranks, strict=True):
            fact["order"] = rank
    return facts


def _find_dates(names: list[str], facts: list[dict[str, str]]) -> None:
    """Take a date from anywhere in the names, as in `Emma (1815)`, if that dates them all."""
    found = [_DATE_INSIDE.findall(name.replace("_", " ")) for name in names]
    dated = [bool(fact.keys() & {"date", "year"}) for fact in facts]
    if all(own or dates for own, dates in zip(dated, found, strict=True)):
        for fact, own, dates in zip(facts, dated, found, strict=True):
            if not own:
                fact["year" if dates[-1].isdecimal() else "date"] = dates[-1]


def _authors(
    paths: list[list[str]], names: list[list[str]], facts: list[dict[str, str]]
) -> list[str | None]:
    """Return each name's first word, or its folder where that is the likelier author."""
    full = [
        len(parts) == 2 and path[-1][-4:] == fact.get("year")  # Author_Title_Year
        for path, parts, fact in zip(paths, names, facts, strict=True)
    ]
    # After a number comes a title, as in 1864_Contes_a_Ninon, unless the first words recur.
    firsts = {parts[0] for parts in names if parts}
    recurring = 2 * len(firsts) <= len(names) and all(len(parts) > 1 for parts in names)
    nobody = {first for first in firsts if _NOBODY.fullmatch(first.lower())}
    folders = _folders(paths)
    # Rees/Dark_Hand_1920 and crime/Doyle_Sign_1890 differ in which could be a surname.
    shelved = all(f.islower() for f in folders if f) and not any(map(str.islower, firsts))
    by_folder = len(set(folders) - {None}) > 1 and not (all(full) and (recurring or shelved))
    authors = []
    for path, parts, folder, whole in zip(paths, names, folders, full, strict=True):
        named = (whole or recurring) if path[-1][:1].isdecimal() else "_" in path[-1]
        author = parts[0] if named and parts[0] not in nobody else None
        authors.append(folder if folder and (by_folder or not author) else author)
    return authors


def _folders(paths: list[list[str]]) -> list[str | None]:
    """Return the outermost folder of each path that could be a name and is not common to all."""
    seen = {name for path in paths for name in path[:-1]}
    named = {name for name in seen if not _NOBODY.fullmatch(name.lower())}
    chains = [[name for name in path[:-1] if name in named] for path in paths]
    while chains and all(len(chain) > 1 and chain[0] == chains[0][0] for chain in chains):
        chains = [chain[1:] for chain in chains]
    return [chain[0] if chain else None for chain in chains]
