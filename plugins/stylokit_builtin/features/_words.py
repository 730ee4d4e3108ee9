"""What the features of single words share."""

from stylokit.plugin import Document, Feature, Tally


class Words(Feature):
    """Counts of lower-case words."""

    def count(self, document: Document) -> Tally:
        return Tally.of(document.words.items)

    def could_count(self, item: str) -> bool:
        # A table that is mostly single letters holds graphemes. Doubling parts them from signs.
        letter = len(item) == 1 and len(Document(2 * item).words) == 1
        return not letter and list(Document(item).words.items) == [item]
