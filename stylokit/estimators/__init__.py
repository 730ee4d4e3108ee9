"""Features and attribution as scikit-learn estimators. Their input is a sequence of texts."""

from stylokit.estimators.classifier import AuthorClassifier
from stylokit.estimators.transformer import FeatureTransformer

__all__ = ["AuthorClassifier", "FeatureTransformer"]
