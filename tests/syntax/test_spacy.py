"""spaCy, with its real model."""

import subprocess
import sys
from importlib.metadata import PackageNotFoundError

import pytest
from stylokit_builtin.parsers import _extras
from stylokit_builtin.parsers.spacy import Spacy

from stylokit.cli import app
from stylokit.plugin import InputError
from stylokit.runtime import workers
from stylokit.testing import check_parser


@pytest.fixture
def spacy():
    pytest.importorskip("en_core_web_sm")
    return pytest.importorskip("spacy")


def test_the_contract(spacy):
    check_parser(Spacy())


def test_exact_rules_of_plain_sentences(spacy, write, census):
    folder = write({"a.txt": "The dog chased\nthe cat. She   sleeps."})
    [chain], [rules], notes = census(
        folder, "pos-markov", "dependency-rules", parser="spacy", typography="keep"
    )
    assert rules == {
        "DT → *": 2,
        "NN → det *": 2,
        "VBD → nsubj * dobj punct": 1,
        "PRP → *": 1,
        "VBZ → nsubj * punct": 1,
        ". → *": 2,
    }
    assert (chain["DT → NN"], sum(chain.values())) == (2, 11)
    assert notes == [f"Parsed by spaCy {spacy.__version__} with en_core_web_sm 3.8.0."]


def test_a_rerun_with_another_feature_imports_no_parser(spacy, write, census):
    folder = write({"a.txt": "The dog chased the cat."})
    census(folder, "pos-markov", parser="spacy")
    script = (
        "import sys; from stylokit.cli import app; app(standalone_mode=False);"
        "assert not {'spacy', 'torch'} & set(sys.modules)"
    )
    options = ["count", folder, "--feature", "dependency-rules", "--parser", "spacy"]
    done = subprocess.run([sys.executable, "-Xutf8", "-c", script, *options], capture_output=True)
    assert done.returncode == 0, done.stderr
    assert "VBD → nsubj * dobj punct" in done.stdout.decode()


def test_two_processes_agree_with_one(spacy, write, census, monkeypatch):
    monkeypatch.setattr(workers, "WORTH_PROCESSES", 0)
    folder = write({f"{i}.txt": f"She saw {'very ' * i}old dogs. They ran." for i in range(5)})
    one, two = (
        census(folder, "dependency-rules", parser="spacy", cached=False, jobs=n) for n in (1, 2)
    )
    assert one == two


@pytest.mark.parametrize("model", ["de_core_news_xl", "this", "pytest"])
def test_only_an_installed_pipeline_is_a_model(spacy, model):
    with pytest.raises(InputError, match=f"stylokit download spacy --set model={model}$"):
        Spacy(model=model).load()


@pytest.mark.parametrize("model", ["../folder", "blank:en", "os.path", "--index-url=x"])
def test_a_model_is_a_plain_name(model):
    with pytest.raises(ValueError, match="pattern"):
        Spacy(model=model)


def test_a_missing_extra_gives_its_command(monkeypatch):
    def version(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr(_extras, "version", version)
    with pytest.raises(InputError, match=r'pip install "\.\[spacy\]"'):
        Spacy().check()


def test_download_asks_spacy_for_the_model(spacy, monkeypatch):
    asked = []
    monkeypatch.setattr(pytest.importorskip("spacy.cli.download"), "download", asked.append)
    app(["download", "spacy", "--set", "model=de_core_news_sm"], standalone_mode=False)
    assert asked == ["de_core_news_sm"]
