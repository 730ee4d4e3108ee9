"""Ross's method on plain arrays: exact search, ranking, goodness of fit and shuffles."""

from stylokit.changepoints.ranking import SHORTEST, RankedModel, rank_models
from stylokit.changepoints.search import Segment

__all__ = ["SHORTEST", "RankedModel", "Segment", "rank_models"]
