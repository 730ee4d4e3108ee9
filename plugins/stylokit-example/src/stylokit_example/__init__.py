"""An example plugin. Offering components by import path keeps stylokit quick to start."""

from stylokit import Offer, hookimpl


@hookimpl
def stylokit_components() -> list[Offer]:
    return [
        Offer(
            "feature",
            "sentence-lengths",
            "stylokit_example.sentence_lengths:SentenceLengths",
            "How many sentences have each length.",
        ),
        Offer(
            "model",
            "straight-lines",
            "stylokit_example.straight_lines:StraightLines",
            "A multinomial whose shares drift along straight lines.",
        ),
        Offer(
            "scorer",
            "jensen-shannon",
            "stylokit_example.jensen_shannon:JensenShannon",
            "The Jensen-Shannon distance between rates.",
        ),
    ]
