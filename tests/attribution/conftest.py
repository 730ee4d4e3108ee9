import numpy as np
import pytest

WORDS = np.array([a + b + c for a in "bdfgklmnprst" for b in "aeiou" for c in "klmnrs"])


def write(author, work, length, contrast=0.5):
    """Draw Zipfian words, with a lasting bias for each author and a weaker one for each work."""
    own = np.random.default_rng(list(author.encode()))
    rng = np.random.default_rng([work, *author.encode()])
    bias = contrast * own.normal(size=len(WORDS)) + 0.15 * rng.normal(size=len(WORDS))
    odds = np.exp(bias) / np.arange(5, len(WORDS) + 5)
    return " ".join(rng.choice(WORDS, length, p=odds / odds.sum()))


def library(authors, works=3, length=2000, contrast=0.5):
    return {f"{a}_{w}": write(a, w, length, contrast) for a in authors for w in range(works)}


@pytest.fixture(name="write", scope="session")
def write_fixture():
    return write


@pytest.fixture(name="library", scope="session")
def library_fixture():
    return library
