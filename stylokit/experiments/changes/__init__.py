"""The `changes` experiment: Ross's table of models, and a verdict on drift and abrupt change."""

from typing import Any

from stylokit.config.changes import Changes
from stylokit.corpus.load import load_corpus
from stylokit.corpus.select import leave_out
from stylokit.counting.pairing import check_keys
from stylokit.counting.table import default_feature
from stylokit.experiments.changes import models, verdicts
from stylokit.experiments.changes.answer import answer, disagreement
from stylokit.experiments.changes.material import from_text, from_works, given_as_chapters
from stylokit.experiments.changes.tables import tables
from stylokit.experiments.findings import Findings
from stylokit.exploration.maps import pca
from stylokit.registry.named import label

SIZE, RUNNING_SIZE = 200, 500
"""Ross's vocabulary, and a larger one, which better tells a new hand from a new scene."""

SHOWN = ("models", "goodness_of_fit", "shuffles")


def run(config: Changes) -> Findings:
    """Find drift and abrupt changes of style in a series of works, or inside one text."""
    whole = load_corpus(config.corpus, config.readers)
    check_keys([whole], config)
    corpus = leave_out(whole, config.leave_out)
    one_text = len(corpus) == 1 and corpus.table is None
    running = one_text or given_as_chapters(corpus, config)
    feature = config.feature or default_feature(corpus, RUNNING_SIZE if running else SIZE)
    material = (from_text if one_text else from_works)(corpus, feature, config)
    ranked = models.rank(material, config)
    calibrated = config.verdict == "calibrated"
    found = (
        verdicts.calibrated(material, config)
        if calibrated
        else verdicts.by_table(material, ranked[0])
    )
    found["verdict"] = {"method": config.verdict} | found["verdict"]

    counts, kept = material.counts, {work.id for work in corpus.works}
    words = len(material.text.words) if material.text else int(counts.rows.words.sum())
    plane = pca(counts.rates())[0]
    data: dict[str, Any] = {
        "feature": label(feature),
        "features": len(counts.items),
        "scorer": label(config.scorer),
        "unit": material.unit,
        "time": config.time,
        "words": None if counts.relative else words,
        "covariates": list(config.covariates),
        "left_out": [work.id for work in whole.works if work.id not in kept],
        "documents": material.documents,
        "models": models.rows(ranked, material),
        **found,
        "map": {"points": plane.points.round(4).tolist(), "explained": plane.explained.tolist()},
        "goodness_of_fit": models.fits(material, config),
        "shuffles": models.shuffles(material, config),
    }
    data["disagreement"] = disagreement(data)
    resolved: dict[str, Any] = {"feature": feature}
    if calibrated:
        resolved["significance"] = data["verdict"]["significance"]
    if one_text:
        resolved["windows"] = len(counts)
    elif calibrated:
        resolved["chapters"] = material.series.running
    return Findings(answer(data), data, tables(data), SHOWN, [whole], resolved)
