from typing import Annotated

import pytest
from pydantic import Field

from stylokit import InputError
from stylokit.config.load import load_config, validate
from stylokit.contracts.component import Settings

HEAD = "experiment: comparison\ncorpus: .\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40))
HUNDRED = list(range(1, 101))


@pytest.fixture
def load(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "study.yaml").write_text(text, encoding)
        return load_config(tmp_path / "study.yaml")

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEAD + "scorer: min-max", r"line 3: scorer: unknown key. Did you mean 'scorers'\?.*seed"),
        (HEAD + "features:\n- graphemes\n- grafemes", r"line 5: features\[1\].*limit-words"),
        (HEAD + "features:\n- name: graphemes\n  siez: 1", r"line 5: features\[0\].siez.*'size'"),
        (HEAD + "features: [{name: graphemes, size: 0}]", "size: should be greater than 0"),
        (HEAD + "features: [{name: function-words, words: ross, size: 5}]", "cannot go with"),
        (HEAD + "features: [{size: 3}]", "its `name`"),
        (HEAD + "scorers: [bic]", "does another job.*cosine-delta"),
        (HEAD + "validation: loo", "line 3: validation: .*'grouped-k-fold'"),
        (HEAD + "folds: 3", "goes with `validation: grouped-k-fold`"),
        (HEAD + "seed: 1\nseed: 2", "line 4: not valid YAML: found duplicate key"),
        (HEAD + "\tseed: 1", "line 3: not valid YAML"),
        (HEAD + "seed: !!python/object/apply:os.getpid []", "not valid YAML"),
        (HEAD + BOMB, "past the limit"),
        (HEAD + "a: &a [*a]", "past the limit"),
        (HEAD + "a: " + "[" * 100 + "]" * 100, "past the limit"),
        (HEAD + f"features: [{{name: graphemes, size: {HUNDRED}, works: {HUNDRED}}}]", "10,000"),
        ("experiment: comparison\ncorpus: nowhere", "line 2: corpus: .*nowhere does not exist"),
        ("experiment: comparison", "corpus: this key is required"),
        ("experiment: compare", "Did you mean 'comparison'"),
        ("- a list", "a config is a mapping"),
    ],
    ids=lambda value: value[-30:],
)
def test_an_error_gives_the_file_the_place_and_the_cause(load, text, expected):
    with pytest.raises(InputError, match=rf"study\.yaml.*{expected}"):
        load(text)


def test_words_that_yaml_once_took_for_booleans_stay_words(load):
    config = load(HEAD + "features: [{name: function-words, words: [no, on, off, yes]}]", "utf-16")
    assert config.features[0].words == ("no", "on", "off", "yes")


def test_paths_are_relative_to_the_file(load, tmp_path):
    (tmp_path / "list.txt").write_text("the\nof\n")
    config = load(HEAD + "features: [{name: function-words, words: list.txt}]")
    assert (config.corpus, config.features[0].words) == (tmp_path, ("the", "of"))


def test_a_list_is_called_too_short_only_when_it_is():
    class Pair(Settings):
        values: Annotated[tuple[int, ...], Field(min_length=2)]

    with pytest.raises(InputError, match=r"values: .*at least 2 items"):
        validate(Pair, {"values": [1]})
    with pytest.raises(InputError) as caught:
        validate(Pair, {"values": [1, "x"]})
    assert [problem.partition(":")[0] for problem in caught.value.problems] == ["values[1]"]
