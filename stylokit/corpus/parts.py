"""Documents that are chapters or volumes of one work."""

import numpy as np
import regex

from stylokit.arrays import Ints
from stylokit.corpus.corpus import Corpus, Work
from stylokit.corpus.metadata import fold
from stylokit.runtime.progress import note

_CHAPTERS = r"chap\p{L}*|ch|cap[ií]t\p{L}*|kap(itel)?|hoofdstuk|rozdzia[łl]|глава|canto"
_VOLUMES = r"part|partie|teil|vol|volume|tome|band|act|scene|chunk|segment|sample"
_ROMAN = r"(?<=\P{L}|chapter)[ivxlc]+(?!\p{L})"  # as in chapterIV, but not in Chill
_CHAPTER, _PART = (
    regex.compile(rf"(?i)(?<!\p{{L}})({words})[\W_]*(\d+|{_ROMAN})|第.{{1,6}}[回章]")
    for words in (_CHAPTERS, f"{_CHAPTERS}|{_VOLUMES}")
)
_NUMBERED_IN_A_TITLE = regex.compile(r"(?<=/[^/]+/)\d{1,3}$")  # Author/Title/01


def is_chapter(work: Work) -> bool:
    """Tell whether a document's name or metadata calls it a chapter."""
    return "chapter" in work.metadata or bool(_CHAPTER.search(work.id))


def wholes(corpus: Corpus) -> Ints:
    """Number the works from 0, so that the parts of one, and only they, share a number."""
    seen: dict[tuple[object, ...], int] = {}
    numbers = [seen.setdefault((work.author, *_whole(work)), len(seen)) for work in corpus.works]
    if len(seen) < len(corpus):
        note(
            f"The {len(corpus):,} documents of {corpus.name} are taken as parts of {len(seen):,} "
            "works, each of which is held out whole. A `work` column in metadata.csv decides that."
        )
    return np.array(numbers)


def _whole(work: Work) -> tuple[object, ...]:
    if "work" in work.metadata:
        return (fold(work.metadata["work"]) or work.id,)
    marker = _PART.search(work.id) or _NUMBERED_IN_A_TITLE.search(work.id)
    # Doyle_sample1 and Doyle_sample2 name no work, and may well be from two.
    if marker and (is_chapter(work) or work.id[: marker.start()].strip("_/ -") != work.author):
        return work.id[: marker.start()], work.metadata.get("year")
    return work.id.rpartition("/")[0], work.title or work.id, work.date
