import gzip
import json
import os
import signal
import subprocess
import sys

import psutil
import pytest
from click.testing import CliRunner
from driving import add_records, example

from quizapp.cli import main
from reference_impl.records.tfrecord import frame


def records(*arguments, status=0):
    result = CliRunner().invoke(main, ["records", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_one_file_with_a_cut_header(tmp_path):
    data = frame(example(label=[3], tags=[b"a", b"b"])) + frame(example(label=[4]))
    (tmp_path / "data").write_bytes(gzip.compress(data + data[:5]))
    result = records("data", "--samples", 1, status=1)
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert result.stderr == ""
    assert "Record 2, 18 B" not in lines
    assert {
        "Records 2",
        "Compression GZIP",
        "Record size smallest 18 B, mean 27 B, largest 36 B",
        "tags bytes 2 1 (50.0%)",
        "tags ['a', 'b']",
        'compression_type="GZIP",',
        '"label": tf.io.FixedLenFeature([], tf.int64),',
        "Record 3, at byte 86 of the inflated data.",
        "The file ends inside that record's header.",
        "TensorFlow reads 2 records, then stops with no error or warning.",
        "Lost from there on: 5 bytes.",
    } <= set(lines)


def test_a_pattern_gives_each_file_and_the_total(tmp_path):
    add_records(tmp_path / "part-1", [example(a=[1, 2])] * 2)
    add_records(tmp_path / "part-0", [example(a=[1], b=[1.0])])
    add_records(tmp_path / "part-2", [])
    add_records(tmp_path / "[x]", [example(a=[1])])
    report = json.loads(records("part-*", "[x]", "--json").stdout)
    assert (report["records"], report["ok"]) == (4, True)
    counts = [(file["path"], file["records"]) for file in report["files"]]
    assert counts == [("part-0", 1), ("part-1", 2), ("part-2", 0), ("[x]", 1)]
    assert [(f["max_length"], f["missing"]) for f in report["features"]] == [(2, 0), (1, 3)]
    assert '"a": tf.io.VarLenFeature' in report["spec"]
    assert '"a": tf.io.FixedLenFeature([2]' in report["files"][1]["spec"]


def test_what_cannot_be_read_does_not_stop_the_rest(tmp_path):
    add_records(tmp_path / "good", [b"\xff"])
    (tmp_path / "notes").write_text("Not records at all.")
    printed = records("gone", ".", "no-*", "gs://a/b", "notes", "good", status=1).stdout
    for words in ["No such file", "a directory", "No file matches", "local", "looks like text"]:
        assert words in printed
    assert "not Examples" in printed and r"b'\xff'" in printed


def test_names_stay_text_and_a_long_list_is_cut_unless_all_is_given(tmp_path):
    features = {f"name{i:04}": [i] for i in range(3000)} | {"[/b]\x1b]0;t\a\nx": [b"\x1b[2J"]}
    path = add_records(tmp_path / "[red]\x1b[2J", [example(**features)])
    printed = records(path).stdout
    assert printed.replace("\n", "").isprintable()
    assert r"'[/b]\x1b]0;t\x07\nx'" in printed and r"[red]\x1b[2J" in printed
    assert "200 commonest of 3,001" in printed and "name2999" not in printed
    assert printed.count("\n") < 500
    assert records(path, "--all").stdout.count("name2999") == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "Name a file"),
        ("a --samples -1", "range"),
        ("a --screen --json", "not both"),
        ("a --screen", "needs a terminal"),
    ],
)
def test_wrong_usage(arguments, words):
    result = records(*arguments.split(), status=2)
    assert result.stdout == "" and words in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="there is no pseudo-terminal here")
def test_a_terminal_shows_progress_and_an_interrupt_leaves_no_process(tmp_path):
    (tmp_path / "big").write_bytes(gzip.compress(frame(example(a=[1])) * 100_000) * 500)
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "quizapp", "records", "big", "--all"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment) as app:
        os.close(theirs)
        seen = b""
        while b"records, reading big" not in seen:
            seen += os.read(ours, 4096)
        (child,) = psutil.Process(app.pid).children()
        app.send_signal(signal.SIGINT)
        assert app.stdout.read() == b""
    os.close(ours)
    assert app.returncode == 1 and not child.is_running()
