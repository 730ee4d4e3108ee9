import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

import stylokit
from stylokit.estimators import AuthorClassifier, FeatureTransformer


@pytest.fixture(scope="module")
def frame(write):
    labels = {0: 10, 1: 9, 2: 100}  # as strings, they would sort otherwise
    rows = [(write(author, work), labels[author]) for work in range(6) for author in range(3)]
    return pd.DataFrame(rows, columns=["text", "author"], index=range(118, 100, -1))


def test_counts_equal_count_vectorizer_and_come_out_as_pandas(frame):
    ours = FeatureTransformer({"name": "word-ngrams", "size": 50}, rates=False)
    table = ours.set_output(transform="pandas").fit(frame.text[:9]).transform(frame[["text"]])
    theirs = CountVectorizer(ngram_range=(2, 2), vocabulary=table.columns).transform(frame.text)
    assert table.index.equals(frame.index)
    assert (table.to_numpy() == theirs.toarray()).all()


def test_a_grid_search_sets_a_feature_s_own_parameters(frame):
    steps = [("words", FeatureTransformer()), ("z", StandardScaler()), ("svm", LinearSVC())]
    search = GridSearchCV(Pipeline(steps), {"words__feature__size": [1, 80]}, cv=3)
    search.fit(frame.text, frame.author)
    assert (search.best_params_, search.best_score_) == ({"words__feature__size": 80}, 1)
    assert len(search.best_estimator_[:-1].get_feature_names_out()) == 80


def test_the_classifier_cross_validates_and_is_searched(frame):
    scores = cross_val_score(make_pipeline(AuthorClassifier()), frame.text, frame.author, cv=2)
    assert scores.tolist() == [1, 1]
    grid = [[{"feature": {"name": "graphemes", "size": n}, "scorer": "min-max"}] for n in (1, 30)]
    search = GridSearchCV(AuthorClassifier(), {"voters": grid}, cv=2).fit(frame.text, frame.author)
    assert search.best_params_ == {"voters": grid[1]}


def test_the_classifier_answers_as_the_experiment_does(novels, write):
    files, texts = sorted(novels.iterdir()), [write(author, 9, 60) for author in (2, 0)]
    classifier = AuthorClassifier().fit(files, [file.name.split("_")[0] for file in files])
    rows = stylokit.attribute(files, texts).to_dict()["attributions"]
    assert classifier.predict(texts).tolist() == [row["author"] for row in rows]
    expected = [row["probability"] for row in rows]
    np.testing.assert_allclose(classifier.predict_proba(texts).max(axis=1), expected, atol=0.01)


def test_paths_as_strings_are_read_and_a_fitted_classifier_can_be_pickled(novels):
    paths = sorted(map(str, novels.glob("*.txt")))
    authors = [Path(path).name.split("_")[0] for path in paths]
    voters = [{"feature": "function-words", "scorer": "cosine-delta"}]
    fitted = pickle.loads(pickle.dumps(AuthorClassifier(voters).fit(paths, authors)))
    assert list(fitted.predict([Path(path).read_text() for path in paths])) == authors


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(stylokit.InputError, match=r"absent\.txt is no file"):
        FeatureTransformer().fit([tmp_path / "absent.txt"])
