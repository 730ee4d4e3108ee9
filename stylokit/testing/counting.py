"""Checks for readers, parsers and features."""

import math
from contextlib import suppress

from stylokit.contracts.feature import Feature
from stylokit.contracts.parser import Parser
from stylokit.contracts.reader import Reader
from stylokit.data.counts import GIVEN, OTHER
from stylokit.data.document import Document
from stylokit.data.syntax import Sentence, Tree
from stylokit.errors import InputError
from stylokit.testing.common import check_component, require

_PASSAGES = ("The dog saw a cat. It did not, in the end, give chase!", "Why would it?")
_PARSED = Sentence(
    words=("The", "dog", "saw", "cats"),
    tags=("DT", "NN", "VBD", "NNS"),
    heads=(2, 3, 0, 3),
    relations=("det", "nsubj", "root", "obj"),
    tree=Tree("S", (Tree("NP", (Tree("DT"), Tree("NN"))), Tree("VP", (Tree("VBD"), Tree("NNS"))))),
)


def check_reader(reader: Reader, data: bytes, expected: str) -> None:
    """Check a reader on the bytes of a file whose body holds the `expected` words."""
    copy = check_component(reader)
    for suffix in reader.suffixes:
        sound = not suffix or (suffix.startswith(".") and suffix.islower())
        require(sound, "a suffix looks like `.txt`, or is empty")
    document = reader.read(data)
    require(expected in " ".join(document.text.split()), "the body must hold the expected words")
    require(copy.read(data) == document, "the same bytes must give the same document")
    for damaged in (b"", data[: len(data) // 2], bytes(range(256))):
        with suppress(InputError):  # any other error would reach the user as a traceback
            reader.read(damaged)


def check_parser(parser: Parser) -> None:
    """Check a parser on a few English sentences. Only their structure is judged."""
    parse = check_component(parser).load()
    parsed = [list(sentences) for sentences in parse(_PASSAGES)]
    require(len(parsed) == len(_PASSAGES) and all(parsed), "each passage must give its sentences")
    for sentence in (sentence for sentences in parsed for sentence in sentences):
        n = len(sentence.words)
        require(all(map(sentence.has, parser.layers())), "a sentence must hold all the `layers`")
        require(len(sentence.tags) == n, "each word needs a tag")
        if sentence.heads:
            require(len(sentence.heads) == len(sentence.relations) == n, "each word needs a head")
            require(min(sentence.heads) == 0 and max(sentence.heads) <= n, "heads count from 1")


def check_feature(feature: Feature) -> None:
    """Check a feature on short texts in several scripts."""
    copy = check_component(feature)
    resized = feature.model_copy(update={"size": 1, "works": 3})
    sentences = (_PARSED, _PARSED) if feature.needs else None
    texts = (" ".join(_PASSAGES) * 20, "Word", "Ἐν ἀρχῇ ἦν ὁ λόγος.", "天地玄黄。", "नमस्ते दुनिया")
    documents = [Document(text, sentences) for text in texts]
    counted = [dict(feature.count(document)) for document in documents]
    require(counted[0], "an ordinary text must give some counts")
    accepted = sum(map(feature.could_count, counted[0])) / len(counted[0])
    require(accepted > 0.5, "`could_count` must accept most of the feature's own items")
    for document, counts in zip(documents, counted, strict=True):
        for name, count in counts.items():
            require(isinstance(name, str) and name not in ("", OTHER), "items need string names")
            require(math.isfinite(count) and count >= 0, "a count is finite and not negative")
            require(GIVEN in name or not feature.conditional, f"conditional items hold '{GIVEN}'")
            own = feature.could_count(name) or len(name) == 1  # a word, or a grapheme
            require(own, "`could_count` must accept the feature's own items")
        require(dict(copy.count(document)) == counts, "counts must not vary between calls")
        require(dict(feature.count(document)) == counts, "counts must not depend on earlier texts")
        require(dict(resized.count(document)) == counts, "`size` and `works` are for core to apply")
