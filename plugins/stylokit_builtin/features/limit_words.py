"""Goldman and Allison's limit words."""

from pydantic import PositiveInt

from stylokit.plugin import Selection
from stylokit_builtin.features._words import Words


class LimitWords(Words):
    """Counts of the words that some author uses in several works, which leaves out most names.

    Every author is profiled on the same words: those that pass the limit for any of them.
    """

    size: PositiveInt | None = 500
    """Keep this many of the commonest such words; null keeps all."""
    works: PositiveInt = 2
    """A word must be in this many works of one author, or in all of them if there are fewer."""

    def selection(self) -> Selection:
        return Selection(self.size, self.works, per_author=True)
