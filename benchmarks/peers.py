"""Each job as a peer does it: `python peers.py NAME PATH…`. It does not import stylokit."""

import sys
from pathlib import Path
from typing import Any

import numpy as np

WORD = r"[^\W\d_]+"


def read(folder: Path) -> tuple[list[str], list[str]]:
    """Return the texts of a folder and their authors."""
    files = sorted(folder.glob("*.txt"))
    return [f.read_text("utf-8", "replace") for f in files], [f.name.split("_")[0] for f in files]


def vectorizer(corpus: Path, **options: Any) -> Any:
    """Count with scikit-learn."""
    from sklearn.feature_extraction.text import CountVectorizer

    return CountVectorizer(**{"token_pattern": WORD} | options).fit_transform(read(corpus)[0])


def _z_scores(counts: Any) -> Any:
    rates = counts / counts.sum(axis=1, keepdims=True)
    return (rates - rates.mean(axis=0)) / np.maximum(rates.std(axis=0), 1e-12)


def ruptures(corpus: Path) -> None:
    """Find changes in a table, a folder or one text, with a BIC penalty and no p-value."""
    from ruptures import KernelCPD

    if corpus.suffix == ".csv":
        counts = np.genfromtxt(corpus, delimiter=",", skip_header=1)[:, 1:]
    elif corpus.is_dir():
        counts = vectorizer(corpus, max_features=200).toarray()
    else:
        from sklearn.feature_extraction.text import CountVectorizer

        windows = _samples(corpus.read_text("utf-8"), 1000)
        counts = CountVectorizer(max_features=200).fit_transform(windows).toarray()
    search = KernelCPD("linear", min_size=3).fit(_z_scores(counts))
    print(search.predict(pen=counts.shape[1] * np.log(len(counts))))


def _samples(text: str, size: int) -> list[str]:
    words = text.split()
    return [" ".join(words[i : i + size]) for i in range(0, max(len(words) - size, 0) + 1, size)]


def svm_answers(known: list[str], authors: list[str], unknown: list[str]) -> Any:
    """Attribute with a linear SVM on words, from at most 60 samples a work, with no probability."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    texts, labels = [], []
    for text, author in zip(known, authors, strict=True):
        samples = _samples(text, 1000)
        chosen = samples[:: -(-len(samples) // 60)]
        texts += chosen
        labels += [author] * len(chosen)
    pattern = WORD + r"|[^\w\s]"
    words = TfidfVectorizer(token_pattern=pattern, max_features=20_000, sublinear_tf=True)
    fitted = LinearSVC(random_state=0).fit(words.fit_transform(texts), labels)
    return fitted.predict(words.transform(unknown))


def svm(known: Path, unknown: Path) -> None:
    """Attribute one folder by another."""
    print(svm_answers(*read(known), read(unknown)[0]))


def bitig(corpus: Path) -> None:
    """Leave-one-out Cosine Delta on 1,000 words, whose z-scores include the held-out text."""
    from bitig import CosineDelta, MFWExtractor, load_corpus

    works = load_corpus(corpus)
    z = MFWExtractor(n=1000, lowercase=True).fit_transform(works).X
    authors = np.array([work.id.split("_")[0] for work in works.documents])
    trained = (CosineDelta().fit(np.delete(z, i, 0), np.delete(authors, i)) for i in range(len(z)))
    print(sum(delta.predict(z[[i]])[0] == authors[i] for i, delta in enumerate(trained)))


def cluster(corpus: Path) -> None:
    """A dendrogram and principal components, with scikit-learn and SciPy."""
    from scipy.cluster.hierarchy import linkage
    from sklearn.decomposition import PCA

    z = _z_scores(vectorizer(corpus, max_features=1000).toarray())
    print(linkage(z, "average", "cosine")[-1], PCA(2).fit(z).explained_variance_ratio_)


if __name__ == "__main__":
    job: Any = globals()[sys.argv[1]]
    job(*map(Path, sys.argv[2:]))
