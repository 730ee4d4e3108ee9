"""Refusing features, parsers and files that make no sense together, before any work."""

from collections.abc import Sequence
from itertools import islice, product

from stylokit.contracts.component import components
from stylokit.contracts.feature import Feature
from stylokit.contracts.parser import Treebank
from stylokit.corpus.corpus import Corpus
from stylokit.counting.reading import Reading
from stylokit.errors import InputError, some
from stylokit.registry.catalogue import catalogue
from stylokit.registry.named import label

_GIVERS = {
    "tags": "`parser: spacy` or `parser: stanza`, or CoNLL-U or bracketed-tree files",
    "trees": "`parser: stanza` with its trees, or bracketed-tree files",
    "dependencies": "`parser: spacy`, or CoNLL-U files",
}


def check_pairing(corpora: Sequence[Corpus], features: Sequence[Feature], reading: Reading) -> None:
    """Raise unless these corpora can give what the features need, and from one back end.

    `count` checks its own corpus. An experiment that compares two calls this first, with both.
    """
    mixed = any(corpus.table is None for corpus in corpora)
    for corpus, feature in product(corpora, features):
        # Among tables alone, the commonest words stand for the commonest columns of any kind.
        if mixed or catalogue().name_of(feature) != "function-words":
            _check_columns(corpus, feature)
    parser = reading.parser
    needs = {label(feature): feature.needs for feature in features if feature.needs}
    if parser and not needs and not any(getattr(c, "needs", None) for c in components(reading)):
        raise InputError(
            f"parser: no feature uses {label(parser)}. Remove it, or choose a grammatical "
            "feature such as pos-markov."
        )
    sources = [w.source for corpus in corpora for w in corpus.works if w.source] if needs else []
    treebanks = {s.reader: s.name for s in sources if isinstance(s.reader, Treebank)}
    plain = next((s.name for s in sources if not isinstance(s.reader, Treebank)), None)
    back_ends = [f"{name} is tagged as {label(reader)}" for reader, name in treebanks.items()]
    if treebanks and plain:
        back_ends.append(f"{plain} " + (f"would be by {label(parser)}" if parser else "is not"))
    if len(back_ends) > 1:
        raise InputError(
            f"{back_ends[0]}, but {back_ends[1]}. Two back ends' tags cannot be compared: give "
            "every work in the same parsed format, or all as text with a `parser`."
        )
    if treebanks and parser:
        raise InputError(f"parser: nothing uses {label(parser)}, as the files are already parsed")
    layers = {layer for reader in treebanks for layer in reader.layers}
    layers |= parser.layers() if parser else set()
    giver = parser or next(iter(treebanks), None)
    cause = f"which {label(giver)} does not give" if giver else "but no parser is set"
    if problems := [
        f"{name} needs {layer}, {cause}. Use {_GIVERS[layer]}."
        for name, layer in needs.items()
        if sources and layer not in layers
    ]:
        raise InputError(*problems)


def _check_columns(corpus: Corpus, feature: Feature) -> None:
    """A count table does not say what was counted, but its first columns show it."""
    if corpus.table is None:
        return
    columns = list(islice(corpus.table.items, 20))
    odd = [repr(column) for column in columns if not feature.could_count(column)]
    if len(odd) > len(columns) / 2:
        raise InputError(
            f"{corpus.name}: {label(feature)} does not count such columns as {some(odd[:3])}. "
            "Name the feature with which the table was counted, or give the texts."
        )
    if feature.conditional and corpus.table.remainder().any():
        raise InputError(
            f"{corpus.name}: the rates of {label(feature)} need every item, and this table lacks "
            "the rarer ones. Count it with `size: null`."
        )


def check_keys(corpora: Sequence[Corpus], reading: Reading) -> None:
    """Raise if a run has only count tables, and yet settings for reading texts."""
    given = {"typography": reading.typography == "keep", "readers": reading.readers}
    if all(corpus.table is not None for corpus in corpora) and any(given.values()):
        raise InputError(*(f"{key}: has no effect on a count table" for key in given if given[key]))
