"""All that a plugin may import from the core, besides the names in `stylokit` itself."""

from stylokit.arrays import Bools, Floats, Ints
from stylokit.compiled import compiled
from stylokit.contracts.component import Component, ConfigPath, resolve
from stylokit.contracts.criterion import Criterion
from stylokit.contracts.feature import Feature, Selection
from stylokit.contracts.model import Fit, Model, SegmentFitter
from stylokit.contracts.parser import Parse, Parser, Treebank
from stylokit.contracts.reader import Reader
from stylokit.contracts.scorer import Distance, Judge, Known, Scaling, Scorer
from stylokit.data.counts import GIVEN, Counts
from stylokit.data.document import Document
from stylokit.data.syntax import MOST_DEPTH, Layer, Sentence, Tree
from stylokit.errors import InputError
from stylokit.registry.named import Named
from stylokit.runtime.progress import note
from stylokit.text.encoding import decode
from stylokit.text.hyphenation import unbreak
from stylokit.text.items import Items
from stylokit.text.limits import open_archive
from stylokit.text.tally import Tally, character_ngrams
from stylokit.text.tokens import lowercase
from stylokit.text.typography import tidy

__all__ = [
    "GIVEN",
    "MOST_DEPTH",
    "Bools",
    "Component",
    "ConfigPath",
    "Counts",
    "Criterion",
    "Distance",
    "Document",
    "Feature",
    "Fit",
    "Floats",
    "InputError",
    "Ints",
    "Items",
    "Judge",
    "Known",
    "Layer",
    "Model",
    "Named",
    "Parse",
    "Parser",
    "Reader",
    "Scaling",
    "Scorer",
    "SegmentFitter",
    "Selection",
    "Sentence",
    "Tally",
    "Tree",
    "Treebank",
    "character_ngrams",
    "compiled",
    "decode",
    "lowercase",
    "note",
    "open_archive",
    "resolve",
    "tidy",
    "unbreak",
]
