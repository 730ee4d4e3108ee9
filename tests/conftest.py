import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def folder_from(variable):
    if variable not in os.environ:
        pytest.skip(f"{variable} is not set")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def corpora():
    return folder_from("STYLOKIT_CORPORA")


@pytest.fixture(scope="session")
def reference():
    return folder_from("STYLOKIT_REFERENCE")


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("STYLOKIT_CACHE", str(folder))
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return refuse_skip((yield))


def refuse_skip(report):
    """CI has every corpus, library and browser, so a skip there is a test that was lost."""
    if report.skipped and os.environ.get("STYLOKIT_REQUIRE_ALL"):
        report.outcome, report.longrepr = "failed", f"A skip is not allowed: {report.longrepr}"
    return report


SYLLABLES = [c + v for c in "bdfgklmnprstvz" for v in "aeiou"]
LEXICON = np.array(SYLLABLES + [a + b for a in SYLLABLES[:10] for b in SYLLABLES[:33]])


def compose(author, work, words=3000):
    """Return a text in an invented language. Each author has rates, and each work strays a bit."""
    style, rng = np.random.default_rng([author]), np.random.default_rng([author, work, 1])
    rates = np.exp(style.normal(0, 0.5, len(LEXICON)) + rng.normal(0, 0.1, len(LEXICON)))
    rates /= np.arange(5, len(LEXICON) + 5)
    drawn = rng.choice(LEXICON, words, p=rates / rates.sum())
    stops = 0.04 * (1 + author % 4)
    ends = rng.choice([" ", ", ", ". "], words, p=[0.95 - stops, 0.05, stops])
    return "".join(np.char.add(drawn, ends))


@pytest.fixture(scope="session")
def write():
    return compose


@pytest.fixture(scope="session")
def novels(tmp_path_factory):
    """Four works by each of three invented authors."""
    folder = tmp_path_factory.mktemp("novels")
    for author, name in enumerate(["Ash", "Birch", "Cedar"]):
        for work, title in enumerate(["North", "South", "East", "West"]):
            (folder / f"{name}_{title}_{1900 + work}.txt").write_text(compose(author, work))
    return folder


@pytest.fixture
def cli(tmp_path):
    """Run the command line in a process of its own, in an empty folder."""

    def run(*arguments, **variables):
        command = [sys.executable, "-m", "stylokit", *map(str, arguments)]
        return subprocess.run(
            command, cwd=tmp_path, env=os.environ | variables, capture_output=True, encoding="utf-8"
        )

    return run
