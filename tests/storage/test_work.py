"""The learner's file: nothing that they wrote is lost, whatever happens to it."""

import os
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from quizapp.bank.exercise import EXERCISES, load_exercise
from quizapp.storage import files
from quizapp.storage.attempt import Attempt, work_path
from quizapp.storage.autosave import Autosave
from quizapp.storage.database import StorageError
from quizapp.storage.store import Store

EXERCISE = replace(load_exercise(EXERCISES / "varint"), starter="start = 1\n")


@pytest.fixture
def attempt():
    with closing(Store()) as store:
        yield lambda exercise=EXERCISE: Attempt(exercise, store, pytest.fail)


@pytest.fixture
def path():
    work_path("varint").parent.mkdir(parents=True, exist_ok=True)
    return work_path("varint")


def settle(autosave):
    """Whether a save from outside came in."""
    return [autosave.tick() for _ in range(3)].count(True) == 1


def backups(path):
    return {each.read_bytes() for each in path.parent.glob("backups/*")}


def test_an_upgrade_keeps_the_file_until_a_reset(attempt, path):
    attempt().begin()
    assert path.read_text() == "start = 1\n"
    path.write_text("mine")
    upgraded = attempt(replace(EXERCISE, starter="start = 2\n"))
    upgraded.begin()
    assert (path.read_text(), upgraded.starter_has_changed) == ("mine", True)
    assert upgraded.reset().read_text() == "mine"
    assert (path.read_text(), upgraded.starter_has_changed) == ("start = 2\n", False)
    assert upgraded.reset() is None
    path.write_text("mine again")
    upgraded.reset()
    assert backups(path) == {b"mine", b"mine again"}


def test_no_reset_without_a_backup(attempt, path):
    path.write_text("mine")
    (path.parent / "backups").touch()
    with pytest.raises(StorageError, match="could not be saved"):
        attempt().reset()
    assert path.read_text() == "mine"


@pytest.mark.parametrize("outcome", ["timed-out", "noisy", "broken", "cancelled"])
def test_a_run_that_proves_nothing_leaves_no_trace(attempt, outcome):
    attempt().record_outcome(outcome)
    assert attempt().standing.state == "new"


def test_nothing_takes_a_pass_away(attempt):
    for outcome in ("passed", "wrong", "too-slow", "timed-out"):
        attempt().record_outcome(outcome)
    attempt().skip()
    attempt().reset()
    assert attempt().standing.state == "passed"


@pytest.mark.parametrize(
    ("before", "data"),
    [("", b"\xef\xbb\xbfa = '\xc3\xa9'\r\n"), ("# coding: latin-1\n", b"a = '\xe9'\r")],
)
def test_a_file_is_read_as_python_reads_it_and_only_typing_rewrites_it(attempt, path, before, data):
    path.write_bytes(before.encode() + data + b"\n" * bool(before))
    original, autosave = path.read_bytes(), Autosave(attempt())
    settle(autosave)
    autosave.save()
    assert (autosave.code, path.read_bytes()) == (f"{before}a = 'é'\n", original)
    autosave.code += "b = 'ü'\n"
    settle(autosave)
    assert Autosave(attempt()).code == f"{before}a = 'é'\nb = 'ü'\n"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("a = 1".encode("utf-16"), "not UTF-8"),
        (b"\n\na = '\xe9'", "not UTF-8"),
        (b"# coding: hex\n", "not UTF-8"),
        (b"#" * (2**20 + 1), "1 MiB"),
    ],
    ids=["utf-16", "latin-1", "no-text", "huge"],
)
def test_a_file_that_cannot_be_read_is_left_alone_until_a_reset(attempt, path, data, words):
    path.write_bytes(data)
    autosave = Autosave(attempt())
    settle(autosave)
    assert words in autosave.problem and not autosave.readable and path.read_bytes() == data
    autosave.reset()
    assert (autosave.code, autosave.problem, backups(path)) == ("start = 1\n", "", {data})


def test_a_deleted_file_is_saved_again(attempt, path):
    autosave = Autosave(attempt())
    autosave.code = "mine"
    settle(autosave)
    path.unlink()
    settle(autosave)
    assert path.read_text() == "mine" and "deleted" in autosave.news


def test_an_editor_that_saves_in_steps_is_left_to_finish(attempt, path):
    autosave = Autosave(attempt())
    settle(autosave)
    path.unlink()
    assert not autosave.tick() and not path.exists()
    path.touch()
    assert not autosave.tick()
    path.write_text("theirs")
    assert settle(autosave) and autosave.code == "theirs"


def test_an_outside_save_in_the_middle_of_ours_loses_neither(attempt, path, monkeypatch):
    autosave = Autosave(attempt())
    autosave.code = "typed"
    monkeypatch.setattr(files.os, "fsync", lambda _: path.write_text("theirs"))
    assert autosave.save()
    assert (path.read_text(), autosave.code, backups(path)) == ("theirs", "theirs", {b"typed"})
    assert str(path.parent / "backups") in autosave.news
    assert sorted(os.listdir(path.parent)) == ["backups", "varint.py"]


@pytest.mark.parametrize("seed", range(3))
def test_two_instances_lose_no_typing(attempt, path, seed):
    rng, instances = Random(seed), [Autosave(attempt()), Autosave(attempt())]
    for turn in range(30):
        autosave = rng.choice(instances)
        if rng.random() < 0.5:
            autosave.code += f"line = {turn}\n"
        typed, was_unsaved = autosave.code.encode(), autosave.unsaved
        autosave.tick()
        if was_unsaved and not autosave.unsaved:
            assert typed in backups(path) | {path.read_bytes()}
    for autosave in instances * 2:
        settle(autosave)
    assert {each.code for each in instances} == {path.read_text()}


def test_code_that_cannot_be_saved_is_kept_elsewhere(attempt, path, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path.parent.rmdir()
    path.parent.touch()  # A read-only folder would not stop root.
    autosave = Autosave(attempt())
    assert autosave.code == "start = 1\n" and "could not be saved" in autosave.problem
    autosave.code = "mine"
    settle(autosave)
    copy = Path(autosave.problem.rpartition(" kept in ")[2])
    assert copy.read_text() == "mine"
    with pytest.raises(StorageError):
        autosave.reset()
    path.parent.unlink()
    autosave.save()
    assert (path.read_text(), autosave.problem, copy.exists()) == ("mine", "", False)


def test_a_link_stays_a_link_and_its_target_keeps_its_mode(attempt, path, tmp_path):
    (target := tmp_path / "mine.py").touch(0o700)
    path.symlink_to(target)
    autosave = Autosave(attempt())
    autosave.code = "mine"
    autosave.save()
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("mine", 0o700)
