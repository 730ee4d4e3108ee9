"""The page: the answer, the evidence, the methods and the settings."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

import regex
from jinja2 import Environment, PackageLoader, StrictUndefined

from stylokit.config.yaml import dump
from stylokit.corpus.sheets import SUFFIXES
from stylokit.report.images import Svg
from stylokit.report.outline import Data, Plot, Section
from stylokit.report.references import cited

NO_FONT = (
    "Some characters are drawn as □ in the figures, because no font that Matplotlib knows has "
    "them. Install one that does, such as Noto Sans CJK for Chinese, Japanese and Korean."
)
_SENTENCE_END = r"(?<!\b(?:\p{Lu}|Mrs?|Dr|St|[Nn]o|[Vv]ol)\.|“[^”]*)(?<=\.)\s+"


def plots(data: Data) -> list[Plot]:
    """Return the figures of a result's report, in order."""
    sections = _author(data).sections(data)
    return [block for section in sections for block in section.blocks if isinstance(block, Plot)]


def page(data: Data, settings: Data, record: Data, drawn: Mapping[str, Svg]) -> str:
    """Return the HTML, with the drawn figures inside it."""
    author = _author(data)
    opening, *details = data["answer"].split("\n\n")
    headline, rest = split_headline(opening)
    first, *others = (section for section in author.sections(data) if section.blocks)
    sections = [first, Section("In detail", details), *others]
    texts = any(not name.lower().endswith(SUFFIXES) for name in record["inputs"])
    version = record["versions"].get("stylokit", "")
    methods = (
        f"{author.methods(data, settings, texts)} The analysis was made with stylokit {version}."
    )
    pages = Environment(
        loader=PackageLoader("stylokit.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["kind"] = lambda block: type(block).__name__
    pages.filters["code_spans"] = lambda text: regex.split(r"`([a-z_]+(?:: \w+)?)`", text)
    return pages.get_template("report.html").render(
        question=author.QUESTION,
        subject=_subject(PurePath(settings.get("corpus") or settings["unknown"])),
        headline=headline,
        rest=rest,
        notes=data["notes"] + [NO_FONT] * any(image.lacks_glyphs for image in drawn.values()),
        sections=[section for section in sections if section.blocks],
        drawn=drawn,
        methods=methods,
        references=cited(methods),
        settings=dump(settings),
        record=record,
    )


def split_headline(paragraph: str) -> tuple[str, str]:
    """Return the first sentence and the rest."""
    first, *rest = regex.split(_SENTENCE_END, paragraph, maxsplit=1)
    return first, "".join(rest)


def _subject(corpus: PurePath) -> str:
    """Name the texts by their folder, and by its parent too where that alone would say nothing."""
    vague = corpus.name.lower() in ("corpus", "data", "disputed", "known", "texts", "unknown")
    return " / ".join(corpus.parts[1:][-2:]) if vague else corpus.name


def _author(data: Data) -> ModuleType:
    return import_module(f"stylokit.report.{data['experiment']}")
