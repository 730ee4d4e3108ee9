import hashlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

import stylokit
from stylokit import InputError

OPTIONS = {"features": ["graphemes"], "scorers": ["min-max"], "samples": [200], "report": False}


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def timeless(result):
    return [method | {"seconds": 0} for method in result.to_dict()["methods"]]


@pytest.fixture
def result(novels):
    return stylokit.compare(novels, seed=7, validation="grouped-k-fold", **OPTIONS)


def test_a_saved_run_repeats_from_its_config(result, novels, tmp_path):
    result.save(tmp_path)
    assert json.loads((tmp_path / "results.json").read_text("utf-8")) == result.to_dict()
    pd.testing.assert_series_equal(
        pd.read_csv(tmp_path / "ranking.csv").accuracy, result.tables["ranking"].accuracy
    )
    record, file = json.loads((tmp_path / "record.json").read_bytes()), next(novels.iterdir())
    assert record["seed"] == 7
    assert record["inputs"][str(file)] == hashlib.sha256(file.read_bytes()).hexdigest()
    again = stylokit.run(tmp_path / "config.yaml")
    assert (timeless(again), again.notes) == (timeless(result), [])


def test_a_repeat_says_which_inputs_changed(novels, tmp_path):
    shutil.copytree(novels, tmp_path / "novels")
    stylokit.compare(tmp_path / "novels", out=tmp_path / "out", **OPTIONS)
    (tmp_path / "novels" / "Ash_East_1902.txt").write_text("other words")
    assert "Ash_East_1902" in stylokit.run(tmp_path / "out" / "config.yaml").notes[0]


def test_nothing_is_overwritten_unasked(result, tmp_path):
    (tmp_path / "ranking.csv").write_text("mine")
    with pytest.raises(InputError, match="not empty"):
        result.save(tmp_path, overwrite=True)
    out = result.save(tmp_path / "out")
    (out / "thoughts.txt").write_text("mine")
    with pytest.raises(InputError, match="earlier results"):
        result.save(out)
    result.save(out, overwrite=True)
    assert (tmp_path / "ranking.csv").read_text() == (out / "thoughts.txt").read_text() == "mine"


@pytest.mark.parametrize("step", ["write_text", "replace"])
@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_earlier_results_whole(result, tmp_path, monkeypatch, step, fault):
    before, real, calls = contents(result.save(tmp_path)), getattr(Path, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == {"write_text": 2, "replace": len(before) + 2}[step]:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises(type(fault)):
        result.save(tmp_path, overwrite=True)
    assert contents(tmp_path) == before


def test_of_several_saves_at_once_one_wins(result, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        saves = [pool.submit(result.save, tmp_path / "out") for _ in range(4)]
    assert sorted(type(save.exception()).__name__ for save in saves) == [
        *["InputError"] * 3,
        "NoneType",
    ]
    assert contents(tmp_path / "out") == contents(result.save(tmp_path / "alone"))


def test_names_stay_text_in_the_terminal(write):
    texts = {
        f"{name}_{i}x": write(a, i) for a, name in enumerate(["\x1b[2J", "[red]"]) for i in (0, 1)
    }
    shown = repr(stylokit.compare(texts | {"\x1b[31m[bold]_only": write(5, 0)}, **OPTIONS))
    assert "\x1b" not in shown
    assert "[bold]_only" in shown
