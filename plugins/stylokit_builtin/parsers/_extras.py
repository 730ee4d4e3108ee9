"""Looking for a parser's library without importing it, which takes seconds."""

import re
from importlib.metadata import PackageNotFoundError, version

from stylokit.plugin import InputError


def require(library: str, least: tuple[int, int], extra: str) -> str:
    """Return the installed version of a library, or raise with the command that installs it."""
    try:
        found = version(library)
    except PackageNotFoundError:
        found = ""
    if tuple(map(int, re.findall(r"\d+", found))) < least:
        raise InputError(
            f"the parser {extra} needs {library} {least[0]}.{least[1]} or later, "
            f"{f'not {found}' if found else 'which is not installed'}. "
            f'In the checkout: pip install ".[{extra}]"'
        )
    return found
