"""The errors that a user can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input: each problem names its file or key, and the cause. The exit status is 2."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return self.problems[0]
        return "\n- ".join([f"{len(self.problems)} problems:", *self.problems])


def choices(given: object, valid: Iterable[str]) -> str:
    """Return the sentence that follows a wrong name: the likeliest right one, then all of them."""
    names = sorted(valid)
    guess = "".join(f"Did you mean '{name}'? " for name in get_close_matches(str(given), names, 1))
    return f"{guess}Valid choices: {', '.join(names) or 'none'}."


def some(names: Iterable[str], most: int = 10) -> str:
    """Return the first few names of a list that may be long."""
    every = list(names)
    return ", ".join(every[:most]) + f" and {len(every) - most:,} more" * (len(every) > most)


def listed(names: Iterable[str], most: int = 5) -> str:
    """Return a list as a sentence has it: "a, b and c"."""
    *first, last = every = list(names) or [""]
    if len(every) > most:
        return some(every, most - 1)
    return f"{', '.join(first)} and {last}" if first else last
