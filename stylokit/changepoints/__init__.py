"""Ross's method on plain arrays: exact search, ranking, goodness of fit and shuffles."""

from stylokit.changepoints.goodness import GoodnessOfFit, can_bootstrap, goodness_of_fit
from stylokit.changepoints.ranking import SHORTEST, RankedModel, rank_models
from stylokit.changepoints.search import Segment
from stylokit.changepoints.shuffles import ShuffleStudy, Winner, shuffle_study

__all__ = [
    "SHORTEST",
    "GoodnessOfFit",
    "RankedModel",
    "Segment",
    "ShuffleStudy",
    "Winner",
    "can_bootstrap",
    "goodness_of_fit",
    "rank_models",
    "shuffle_study",
]
