"""spaCy: tags and dependencies, quickly."""

from collections.abc import Sequence
from importlib.metadata import entry_points
from typing import TYPE_CHECKING

from pydantic import Field

from stylokit.plugin import InputError, Layer, Parse, Parser, Sentence
from stylokit_builtin.parsers._extras import require

if TYPE_CHECKING:
    from spacy.tokens import Span

UNUSED = ("ner", "lemmatizer", "trainable_lemmatizer", "senter")


class Spacy(Parser):
    """Tags and dependencies from an installed spaCy pipeline.

    Only a package that declares itself a spaCy pipeline is loaded. A folder is not taken, since
    its config can make spaCy import any package: install your own with `spacy package`.
    """

    model: str = Field(default="en_core_web_sm", pattern=r"^[A-Za-z]\w*$")
    """The name of the pipeline, such as de_core_news_sm."""

    def layers(self) -> set[Layer]:
        return {"tags", "dependencies"}

    def check(self) -> None:
        self.stamp()

    def stamp(self) -> str:
        library = require("spacy", (3, 8), "spacy")
        for entry in entry_points(group="spacy_models", name=self.model):
            if entry.dist:
                return f"spaCy {library} with {self.model} {entry.dist.version}"
        raise InputError(
            f"the spaCy model {self.model} is not installed. "
            f"Run: stylokit download spacy --set model={self.model}"
        )

    def download(self) -> None:
        require("spacy", (3, 8), "spacy")
        from spacy.cli.download import download

        download(self.model)

    def load(self) -> Parse:
        import spacy

        self.check()
        pipeline = spacy.load(self.model, exclude=UNUSED)
        if not pipeline.has_pipe("parser"):
            raise InputError(f"the spaCy model {self.model} has no parser. Choose a `core` model.")

        def parse(passages: Sequence[str]) -> list[list[Sentence]]:
            with pipeline.memory_zone():  # or the vocabulary grows with every new word
                texts = pipeline.pipe(passages, batch_size=64)
                return [[_sentence(span) for span in text.sents] for text in texts]

        return parse


def _sentence(span: "Span") -> Sentence:
    tokens = list(span)
    return Sentence(
        words=tuple(token.text for token in tokens),
        tags=tuple(token.tag_ or token.pos_ for token in tokens),
        heads=tuple(0 if t.head.i == t.i else t.head.i - span.start + 1 for t in tokens),
        relations=tuple(token.dep_ for token in tokens),
    )
