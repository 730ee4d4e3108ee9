"""A real scheduler and two worker processes, all on loopback."""

import importlib
import os
import socket
import subprocess
import sys

import pytest

import stylokit
from stylokit.runtime import cluster, workers

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as local:
        address = local.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--nthreads=1"]
        command += ["--host=127.0.0.1", "--no-nanny", "--no-dashboard"]
        folder = tmp_path_factory.mktemp("workers")
        started = [subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) for _ in "ab"]
        try:
            local.wait_for_workers(2, timeout=120)
            yield address
        finally:
            for worker in started:
                worker.kill()
                worker.wait()


def timeless(result):
    return [method | {"seconds": 0} for method in result.to_dict()["methods"]]


def test_results_equal_those_of_one_process(scheduler, novels):
    options = {"samples": [300], "features": ["graphemes", "word-ngrams"], "cache": False}
    there = stylokit.compare(novels, scheduler=scheduler, **options)
    assert timeless(there) == timeless(stylokit.compare(novels, jobs=1, **options))


def test_calibration_equals_that_of_one_process(scheduler, novels, write):
    texts = novels, {"x": write(0, 9)}
    there = stylokit.attribute(*texts, scheduler=scheduler, cache=False)
    assert there.to_dict() == stylokit.attribute(*texts, jobs=1, cache=False).to_dict()


def test_shuffles_equal_those_of_one_process(scheduler, novels):
    options = {"shuffles": 30, "feature": {"name": "function-words", "size": 20}}
    there = stylokit.changes(novels, scheduler=scheduler, **options)
    assert there.to_dict() == stylokit.changes(novels, jobs=1, **options).to_dict()


def test_a_plugin_missing_on_a_worker_is_named(scheduler, novels, tmp_path, monkeypatch):
    (tmp_path / "only_here.py").write_text(
        "from stylokit.plugin import Feature\n"
        "class Mine(Feature):\n    def count(self, document): return {'a': 1}\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    feature = importlib.import_module("only_here").Mine()
    with pytest.raises(stylokit.InputError, match="lacks the plugin module only_here"):
        stylokit.compare(novels, features=[feature], scheduler=scheduler)


def test_a_worker_killed_midway_loses_nothing(scheduler, tmp_path):
    def square(i):
        if i == 10 and not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            os._exit(1)
        return i * i

    with workers.using(None, scheduler):
        assert list(workers.map(square, range(30), "Squaring")) == [i * i for i in range(30)]
    assert (tmp_path / "killed").exists()


def test_an_unreachable_scheduler_is_named(novels, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(stylokit.InputError, match=f"no Dask scheduler answers at {address}"):
            stylokit.compare(novels, scheduler=address)
