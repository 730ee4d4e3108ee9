import importlib
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from stylokit_builtin.features.function_words import FunctionWords

import stylokit
from stylokit.corpus.load import load_corpus
from stylokit.counting.reading import Reading
from stylokit.counting.table import tabulate
from stylokit.runtime import cache


@pytest.fixture
def counted(monkeypatch):
    calls, real = [], FunctionWords.count
    monkeypatch.setattr(FunctionWords, "count", lambda *a: calls.append(1) or real(*a))
    return calls


def confusion(corpus, size=3, scorer="min-max", **options):
    features = [{"name": "function-words", "size": size}]
    result = stylokit.compare(
        corpus, features=features, scorers=[scorer], samples=[1000], **options
    )
    return result.to_dict()["methods"][0]["confusion"]


def test_a_new_scorer_or_size_recounts_nothing(novels, counted):
    confusion(novels, size=[3, 5])
    assert len(counted) == 36  # each sample once, whatever the folds and sizes
    cached = confusion(novels, size=4, scorer="chi-squared")
    assert len(counted) == 36
    assert cached == confusion(novels, size=4, scorer="chi-squared", cache=False)


def test_a_changed_text_or_setting_is_counted_again(novels, tmp_path, counted, write):
    shutil.copytree(novels, tmp_path, dirs_exist_ok=True)
    confusion(tmp_path)
    confusion(tmp_path, typography="keep")
    (tmp_path / "Ash_East_1902.txt").write_text(write(2, 8))
    confusion(tmp_path)
    assert len(counted) == 3 * 36


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:300], lambda b: b[:200] + bytes([b[200] ^ 1]) + b[201:]]
)
def test_a_damaged_entry_is_computed_again(novels, cache_folder, counted, damage):
    expected = confusion(novels)
    for entry in cache_folder.rglob("*.npz"):
        entry.write_bytes(damage(entry.read_bytes()))
    assert confusion(novels) == confusion(novels) == expected
    assert len(counted) == 2 * 36


def test_a_cache_that_cannot_be_written_is_only_slower(novels, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("STYLOKIT_CACHE", str(tmp_path / "file"))
    assert confusion(novels) == confusion(novels, cache=False)


def test_no_cache_writes_nothing(novels, cache_folder):
    confusion(novels, cache=False)
    assert not list(cache_folder.iterdir())


def test_a_shelf_is_trimmed_to_its_limit(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 20_000)
    with cache.using(True):
        for name in "abcde":
            cache.store("test", name, {"values": np.zeros(1000)})
    assert len(list(cache_folder.rglob("*.npz"))) == 2


def test_a_plugin_that_is_edited_while_loaded_poisons_nothing(novels, tmp_path, monkeypatch):
    def edit(name):
        (tmp_path / "edited.py").write_text(
            "from stylokit.plugin import Feature\n"
            f"class Edited(Feature):\n    def count(self, document): return {{{name!r}: 1}}"
        )

    def items():
        with cache.using(True):
            return list(tabulate(load_corpus(novels), module.Edited(), Reading()).items)

    edit("old")
    monkeypatch.syspath_prepend(tmp_path)
    module = importlib.import_module("edited")
    time.sleep(0.02)  # a file's time is coarser than the clock's
    edit("newer")
    assert items() == ["old"]
    importlib.reload(module)
    assert items() == ["newer"]


def test_a_helper_that_is_edited_while_loaded_poisons_nothing(tmp_path):
    (tmp_path / "helper.py").write_text("NAME = 'old'")
    (tmp_path / "mine.py").write_text(
        "from stylokit.plugin import Feature\nimport helper\n"
        "class Mine(Feature):\n    def count(self, document): return {helper.NAME: 1}"
    )
    script = (
        "import mine, pathlib, time, sys\n"
        "if sys.argv[1:]: time.sleep(0.02); pathlib.Path('helper.py').write_text('NAME = 1')\n"
        "from stylokit.runtime.stamps import code_stamp\n"
        "print(code_stamp(mine.Mine))"
    )
    stale, fresh, again = (
        subprocess.check_output([sys.executable, "-c", script, *edit], cwd=tmp_path)
        for edit in (["edit"], [], [])
    )
    assert stale != fresh == again
