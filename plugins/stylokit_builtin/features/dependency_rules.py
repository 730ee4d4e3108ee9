"""The quick relative of PCFG rules, which needs only a dependency parser."""

from collections import Counter
from collections.abc import Iterator

from pydantic import PositiveInt

from stylokit.plugin import GIVEN, Document, Feature, Sentence


class DependencyRules(Feature):
    """P(relations of the dependents, in order | the head's tag), such as `VBD → nsubj * dobj`.

    The star is the head's own place, so a word with no dependents gives `DT → *`.
    """

    needs = "dependencies"
    conditional = True

    size: PositiveInt | None = 100
    """Keep this many of the commonest rules; null keeps all."""

    def count(self, document: Document) -> Counter[str]:
        return Counter(rule for sentence in document.sentences or () for rule in _rules(sentence))


def _rules(sentence: Sentence) -> Iterator[str]:
    sides: list[list[str]] = [[] for _ in range(len(sentence.heads) + 1)]
    for word, (head, relation) in enumerate(zip(sentence.heads, sentence.relations, strict=True)):
        sides[word + 1].append("*")
        sides[head].append(relation)
    for tag, side in zip(sentence.tags, sides[1:], strict=True):
        yield tag + GIVEN + " ".join(side)
