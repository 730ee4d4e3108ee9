import os

import pytest

from stylokit.runtime import progress, workers


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(workers, "WORTH_PROCESSES", 0)


def places(jobs):
    with workers.using(jobs):
        return list(workers.map(lambda i: (i, os.getpid()), range(20), "Testing"))


def test_small_work_stays_in_this_process():
    assert {pid for _, pid in places(2)} == {os.getpid()}


def test_long_work_moves_to_other_processes_and_keeps_its_order(eager):
    numbers, pids = zip(*places(2), strict=True)
    assert numbers == tuple(range(20))
    assert pids[-1] != os.getpid()
    assert {pid for _, pid in places(1)} == {os.getpid()}


def test_items_are_drawn_only_a_few_ahead(eager):
    drawn = []
    with workers.using(2):
        for done in workers.map(abs, (drawn.append(i) or i for i in range(50)), "Testing", 50):
            assert len(drawn) - done < 10


def test_long_work_reports_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", -1)
    monkeypatch.setattr(progress, "LOG_SECONDS", -1)
    assert list(progress.track("abc", "Parsing", 3)) == ["a", "b", "c"]
    out, err = capsys.readouterr()
    assert not out
    assert "Parsing: 2 of 3, about 0 s left" in err
