"""Features and attribution as scikit-learn estimators. Their input is a sequence of texts."""

from stylokit.estimators.transformer import FeatureTransformer

__all__ = ["FeatureTransformer"]
