"""Stanza: tags and constituency trees."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import Field

from stylokit.plugin import ConfigPath, InputError, Layer, Parse, Parser, Sentence, Tree
from stylokit_builtin.parsers._extras import require


class Stanza(Parser):
    """Tags and constituency trees from Stanza's models, offline, on a GPU where there is one."""

    language: str = Field(default="en", pattern=r"^[a-z][a-z-]*$")
    """Stanza's code for the language."""
    package: str = Field(default="default", pattern=r"^[a-z][a-z0-9_-]*$")
    """Stanza's name for the set of models, such as default_fast."""
    folder: ConfigPath | None = None
    """The folder that holds resources.json; null is where `stylokit download` puts it."""
    trees: bool = True
    """Whether to build trees too. Most languages have no model for them."""

    def layers(self) -> set[Layer]:
        return {"tags", "trees"} if self.trees else {"tags"}

    def check(self) -> None:
        _library()
        self._files()

    def stamp(self) -> str:
        digests = [_digest(f, f.stat().st_size, f.stat().st_mtime_ns) for f in self._files()]
        content = hashlib.sha256(b"".join(digests)).hexdigest()[:16]
        return f"Stanza {_library()} with {self.language}/{self.package} (checksum {content})"

    def uses_gpu(self) -> bool:
        import torch

        return torch.cuda.is_available()

    def download(self) -> None:
        _library()
        import stanza

        try:
            stanza.download(self.language, str(self._home()), self.package, self._processors())
        except ValueError as error:
            raise InputError(f"Stanza cannot download this: {error}") from error

    def load(self) -> Parse:
        import stanza
        import torch

        options = {"download_method": None, "logging_level": "ERROR"}
        try:
            pipeline = stanza.Pipeline(
                self.language, str(self._home()), self.package, self._processors(), **options
            )
        except Exception as error:
            raise self._unusable(f"cannot be loaded ({error!r:.200})") from error

        def parse(passages: Sequence[str]) -> list[list[Sentence]]:
            threads = torch.get_num_threads()
            torch.set_num_threads(1)  # so that any number of workers gives the same trees
            try:
                texts = pipeline.bulk_process(list(passages), processors="tokenize")
                found = [text.sentences for text in texts]
                # A tree's cost grows faster than its length, so overlong sentences go first.
                for text in texts:
                    text.sentences = [s for s in text.sentences if len(s.words) <= self.longest]
                    text.num_words = sum(len(s.words) for s in text.sentences)
                if any(text.sentences for text in texts):
                    pipeline.bulk_process(texts, processors="pos,constituency")
            except torch.OutOfMemoryError as error:
                raise MemoryError(str(error)) from error
            finally:
                torch.set_num_threads(threads)
            return [[_sentence(sentence) for sentence in sentences] for sentences in found]

        return parse

    def _home(self) -> Path:
        return self.folder or user_data_path("stylokit", appauthor=False) / "stanza"

    def _processors(self) -> list[str]:
        return ["tokenize", "pos", *["constituency"] * self.trees]

    def _files(self) -> list[Path]:
        """Return the model files that Stanza will load, by reading its index as it does."""
        try:
            index = json.loads((self._home() / "resources.json").read_bytes())
            language = index[self.language].get("alias", self.language)
            models, package = index[language], index[language]["packages"][self.package]
            if self.trees and "constituency" not in package:
                raise InputError(
                    f"Stanza's {language}/{self.package} has no model for trees. Choose another "
                    "`package`, or set `trees: false` for tags alone."
                )
            used = [(p, package[p]) for p in [*self._processors(), *["mwt"] * ("mwt" in package)]]
            needed = [d for p, name in used for d in models[p][name].get("dependencies", ())]
            used += [(d["model"], d["package"]) for d in needed]
        except InputError:
            raise
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise self._unusable("are missing") from error
        files = [self._home() / language / kind / f"{name}.pt" for kind, name in used]
        if not all(file.is_file() for file in files):
            raise self._unusable("are incomplete")
        return files

    def _unusable(self, why: str) -> InputError:
        keys = self.model_dump(mode="json", exclude={"sample", "longest"}, exclude_defaults=True)
        options = "".join(f' --set "{key}={value}"' for key, value in keys.items())
        return InputError(
            f"Stanza's models for {self.language}/{self.package} in {self._home()} {why}. "
            f"Run: stylokit download stanza{options}"
        )


def _library() -> str:
    # Before these versions, loading a model file could run code that it held.
    found = require("stanza", (1, 15), "stanza")
    require("torch", (2, 10), "stanza")
    return found


@cache
def _digest(file: Path, size: int, modified: int) -> bytes:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").digest()


def _sentence(parsed: Any) -> Sentence:
    tags = tuple(tag for word in parsed.words if (tag := word.xpos or word.upos))
    tree = parsed.constituency and _tree(parsed.constituency)
    return Sentence(tuple(word.text for word in parsed.words), tags, tree=tree)


def _tree(node: Any) -> Tree:
    return Tree(node.label, () if node.is_preterminal() else tuple(map(_tree, node.children)))
