"""The manual's examples run, and its lists and counts are true."""

import re
import runpy
from pathlib import Path

import pytest

from quizapp.bank.exercise import built_in_exercises
from quizapp.bank.library import bank_files, load_library
from quizapp.bank.loader import load_bank
from quizapp.cli import main
from quizapp.lab.benchmark import Benchmark
from quizapp.lab.job import Job, Program
from quizapp.lab.result import Limits
from quizapp.locations import CONTENT
from reference_impl.api.names import HOMES

ROOT = Path(__file__).parents[1]
SUPPORTED = runpy.run_path(str(ROOT / "scripts" / "supported.py"))


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def example(language):
    return re.search(rf"```{language}\n(.*?)```", page("docs/banks.md"), re.DOTALL)[1]


def test_the_example_bank_loads_and_its_key_is_right(tmp_path):
    (tmp_path / "bank.yaml").write_text(example("yaml"), encoding="utf-8")
    question, _ = load_bank(tmp_path / "bank.yaml").questions
    printed = Job(Program(question.code, "example.py"), Limits()).run().stdout.strip()
    assert [choice.text for choice in question.choices if choice.correct] == [printed]


def test_the_example_demo_can_be_timed():
    benchmark = Benchmark()
    benchmark.feed(Job(Program(example("python"), "demo.py", task="bench"), Limits()).run().stdout)
    assert [variant.elements for variant in benchmark.variants] == ["same", "same"]


def test_the_list_of_what_is_supported_is_up_to_date():
    assert page("docs/supported.md") == SUPPORTED["page"](), "Run `make docs`."


def test_the_listed_methods_are_tensorflows(tensorflow):
    listed, strangers = set(), set()
    for name in HOMES:
        theirs = SUPPORTED["resolve"](name, tensorflow)
        strangers |= {m for m in SUPPORTED["own_methods"](name, listed) if not hasattr(theirs, m)}
    assert strangers <= {"next", "get_next", "merge", "numpy"}  # It has these on related classes.


def test_the_list_has_every_method_of_tensorflows_dataset(tensorflow):
    public = [name for name in dir(tensorflow.data.Dataset) if name[0] != "_"]
    assert public == SUPPORTED["own_methods"]("tf.data.Dataset", set())


@pytest.mark.parametrize("name", main.commands)
def test_every_command_and_option_is_described(name):
    flags = [flag for each in main.commands[name].params for flag in each.opts if flag[0] == "-"]
    (row,) = re.findall(rf"^\| `quizapp {name}\b.*", page("docs/commands.md"), re.MULTILINE)
    own_page = re.search(r"\((\w+\.md)", row)
    pages = page("docs/commands.md") + (page(f"docs/{own_page[1]}") if own_page else "")
    assert [flag for flag in flags if flag not in pages] == []


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\(([\w./]*)(?:#([\w-]+))?\)", page(path)):
        headings = re.findall("^#+ (.*)", page(path.parent / (file or path.name)), re.MULTILINE)
        anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
        assert not anchor or anchor in anchors


def test_the_readmes_counts():
    questions = load_library(bank_files(CONTENT)).banks["core"].questions
    proved, demos = sum(q.has_proof for q in questions), sum(bool(q.demo) for q in questions)
    readme = " ".join(page("README.md").split())
    assert f"has {len(questions)} model-written" in readme
    assert f"prove {proved} answers" in readme and f"other {len(questions) - proved} cite" in readme
    assert f"{demos} questions have a demo" in readme
    exercises = len(built_in_exercises())
    assert f"{exercises} exercises" in readme and f"The {exercises} " in page("docs/exercises.md")
