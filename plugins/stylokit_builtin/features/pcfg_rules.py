"""Goldman and Allison's grammar, which they call the "part-of-speech bigram model"."""

from collections import Counter

from pydantic import PositiveInt

from stylokit.plugin import GIVEN, Document, Feature


class PcfgRules(Feature):
    """P(children | parent) in constituency trees, with items such as `NP → DT NN`.

    The rules that turn a tag into a word are left out.
    """

    needs = "trees"
    conditional = True

    size: PositiveInt | None = 200
    """Keep this many of the commonest rules; null keeps all."""

    def count(self, document: Document) -> Counter[str]:
        trees = (sentence.tree for sentence in document.sentences or () if sentence.tree)
        return Counter(
            phrase.label + GIVEN + " ".join(child.label for child in phrase.children)
            for tree in trees
            for phrase in tree.phrases()
        )
