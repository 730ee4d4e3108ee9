import json
import shutil
import subprocess
import sys

import jsonschema
import pytest
from ruamel.yaml import YAML

import stylokit
from stylokit.config.load import EXPERIMENTS, load_config
from stylokit.config.schema import config_schema


def test_the_three_doors_give_one_result(cli, novels, tmp_path):
    (tmp_path / "study.yaml").write_text(f"experiment: changes\ncorpus: {novels}\nseed: 3\n")
    command = cli("changes", novels, "--seed", 3, "--json", "--no-report")
    config = cli("run", "study.yaml", "--json", "--no-report")
    python = stylokit.changes(novels, seed=3).to_dict()
    assert json.loads(command.stdout) == json.loads(config.stdout) == python
    saved = sorted(tmp_path.glob("stylokit-results/*/results.json"))
    assert [json.loads(file.read_bytes()) for file in saved] == [python, python]


def test_a_count_table_stands_for_its_corpus(cli, novels, tmp_path):
    assert cli("count", novels, "--out", "table.csv").returncode == 0
    table, texts = (stylokit.changes(c).to_dict() for c in (tmp_path / "table.csv", novels))
    assert table["models"] == texts["models"]
    assert "exists already" in cli("count", novels, "--out", "table.csv").stderr
    assert (
        "one of the inputs" in cli("count", "table.csv", "--out", "table.csv", "--overwrite").stderr
    )


def test_count_like_takes_another_table_s_columns(cli, tmp_path):
    (tmp_path / "known.csv").write_text("document,of,the,(other)\na,1,2,3\n")
    (tmp_path / "text.txt").write_text("The end of the tale")
    done = cli("count", "text.txt", "--like", "known.csv")
    assert done.stdout == "document,of,the,(other)\ntext,1,2,2\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["changes", "nowhere"], "does not exist"),
        (["compare", ".", "--set", "fold=3"], "Did you mean 'folds'"),
        (["run", "none.yaml"], "no such config file"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(cli, tmp_path, arguments, cause):
    done = cli(*arguments)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_init_writes_a_config_that_runs_and_fits_its_schema(cli, tmp_path, experiment):
    assert cli("init", experiment).returncode == 0
    config = tmp_path / f"{experiment}.yaml"
    result = stylokit.run(config)
    assert result.to_dict()["experiment"] == experiment
    schema = json.loads((tmp_path / "stylokit.schema.json").read_bytes())
    jsonschema.validate(result.settings, schema)

    expected, lines = load_config(config), config.read_text("utf-8").splitlines()[3:]
    config.write_text("\n".join(line.removeprefix("# ") for line in lines), "utf-8")
    assert load_config(config).model_dump() == expected.model_dump()
    jsonschema.validate(YAML(typ="safe").load(config), schema)


@pytest.mark.parametrize(
    "wrong", [{"fold": 3}, {"scorers": ["bic"]}, {"features": [{"name": "graphemes", "n": 2}]}]
)
def test_the_schema_refuses_what_a_run_would(wrong):
    sound = {
        "experiment": "comparison",
        "corpus": ".",
        "features": [{"name": "graphemes", "size": [1]}],
    }
    jsonschema.validate(sound, config_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(sound | wrong, config_schema())


def test_results_are_saved_when_nobody_reads_the_output(novels, tmp_path):
    command = [sys.executable, "-m", "stylokit", "explore", novels, "--no-report", "--out", "out"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert (tmp_path / "out" / "results.json").exists()


def test_an_override_s_path_starts_from_the_working_folder(novels, tmp_path, monkeypatch):
    (tmp_path / "configs").mkdir()
    (tmp_path / "configs" / "c.yaml").write_text("experiment: exploration\ncorpus: nowhere\n")
    shutil.copytree(novels, tmp_path / "mine")
    monkeypatch.chdir(tmp_path)
    stylokit.run("configs/c.yaml", corpus="mine", out="results", report=False)
    assert (tmp_path / "results" / "results.json").exists()


def test_count_like_keeps_ross_s_spellings(cli, tmp_path):
    (tmp_path / "text.txt").write_text("I don't know, and I didn't ask.")
    cli("count", "text.txt", "--feature", "{name: function-words, words: ross}", "--out", "a.csv")
    assert cli("count", "text.txt", "--like", "a.csv").stdout == (tmp_path / "a.csv").read_text(
        "utf-8-sig"
    )
