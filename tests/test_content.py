"""The built-in banks and demos. This is where their answers are proved."""

import contextlib
import io
import runpy
import sys

import pytest

from quizapp.bank.demo import built_in_demos, linked_demo
from quizapp.bank.library import bank_files, load_library
from quizapp.lab.benchmark import Benchmark
from quizapp.lab.job import Job, Program
from quizapp.lab.result import Limits
from quizapp.lab.source import find_source
from quizapp.locations import CONTENT

LIBRARY = load_library(bank_files(CONTENT))
DEMOS = built_in_demos()
PATIENT = Limits(seconds=120)

CORE_IDS = """read-tfrecord map-parallel-calls cache-elements parse-single-example list-files
autotune min-pool cpp-api conv-padding pad-modes latest-version tensorboard tcmalloc onednn
servables variable-lifetime immutable-value numpy-to-tensor dtype-count graph-optimizer mlir
quantize-op compat-v1 version-string eager-execution matmul data-format"""


def each_card(condition=lambda question: True):
    cards = [card for card in LIBRARY.cards if condition(card.question)]
    return pytest.mark.parametrize("card", cards, ids=lambda card: card.question.id)


def each_demo(condition=lambda demo: True):
    return pytest.mark.parametrize("demo", [*filter(condition, DEMOS)], ids=lambda demo: demo.id)


def test_the_core_bank_keeps_its_ids_and_opens_on_cache():
    assert not LIBRARY.problems
    ids = [question.id for question in LIBRARY.banks["core"].questions]
    assert sorted(ids) == sorted(CORE_IDS.split())
    assert ids[0] == "cache-elements"


@each_card()
def test_a_built_in_question_has_everything(card):
    question = card.question
    assert question.explanation and question.difficulty and question.tags
    assert question.docs.startswith("https://")
    assert all(choice.why for choice in question.choices if not choice.correct)
    assert question.demo and linked_demo(card).trusted


def test_the_longest_choice_is_no_give_away():
    singles = [card.question for card in LIBRARY.cards if card.question.kind == "single"]
    longest = [max(q.choices, key=lambda choice: len(choice.text)).correct for q in singles]
    assert sum(longest) <= 0.35 * len(singles)


@each_card(lambda question: question.has_proof)
def test_the_answer_is_proved_on_tensorflow(tensorflow, card, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    question, scope = card.question, {}
    if question.kind == "output":
        exec(question.code, scope)
        printed = capsys.readouterr().out.strip()
        truths = [choice.text.strip() == printed for choice in question.choices]
    else:
        exec(question.setup, scope)
        truths = [bool(eval(f"({choice.check})", scope)) for choice in question.choices]
    assert truths == [choice.correct for choice in question.choices]


def run_on_reference(demo, task="run", **settings):
    result = Job(Program(demo.code_with(settings), str(demo.path), task=task), PATIENT).run()
    assert result.ok, result.stderr
    return result.stdout


@each_demo()
def test_a_demo_prints_what_it_prints_on_tensorflow(tensorflow, demo, monkeypatch):
    monkeypatch.setattr(sys, "argv", [str(demo.path)])
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(str(demo.path), run_name="__main__")

    def lines(text):  # What parallel-map reports depends on timing.
        return [line for line in text.splitlines() if demo.id != "parallel-map" or line[:1] != " "]

    output = run_on_reference(demo)
    assert lines(output) == lines(printed.getvalue()) != []
    # All of it shows at 80 by 24, without scrolling.
    assert len(output.splitlines()) <= 18 and max(map(len, output.splitlines())) <= 76


@each_demo(lambda demo: demo.has_variants)
def test_the_variants_give_the_same_elements(demo):
    small = {knob: "4" for knob in ("images", "records") if knob in demo.knobs}
    benchmark = Benchmark()
    benchmark.feed(run_on_reference(demo, "bench", **small))
    assert len(benchmark.variants) >= 2
    assert {variant.elements for variant in benchmark.variants} == {"same"}
    assert benchmark.element_count > 0
    assert "work" in benchmark.workload


def test_the_six_first_demos_can_be_timed():
    first = {"tfrecord", "parse-single-example", "cache", "parallel-map", "autotune", "min-pool"}
    assert first <= {demo.id for demo in DEMOS if demo.has_variants}


@each_demo()
def test_a_demo_links_to_source_that_fits_the_lab(demo):
    assert demo.sources and demo.summary
    assert len(demo.title) <= 44
    for link in demo.sources:
        excerpt = find_source(link)
        assert excerpt.idea
        assert len(excerpt.code.splitlines()) <= 45
        assert max(map(len, excerpt.code.splitlines())) <= 77


@pytest.mark.parametrize(("window", "stride"), [("3", "1"), ("2", "2"), ("3", "2")])
def test_both_min_pools_agree_on_other_windows(window, stride):
    (demo,) = (demo for demo in DEMOS if demo.id == "min-pool")
    check = """
x = tf.constant(np.random.default_rng(0).random((2, 7, 6, 3), np.float32))
for padding in ("VALID", "SAME"):
    print(np.array_equal(min_pool(x, padding), negated_max_pool(x, padding)))
print(np.array_equal(over_windows(x, "SAME"), negated_max_pool(x, "SAME")))
"""
    code = demo.code_with({"window": window, "stride": stride}) + check
    printed = Job(Program(code, "check.py"), PATIENT).run().stdout
    assert printed.split()[-3:] == ["True", "True", "False"]


def test_the_tfrecord_demo_reads_public_files(public_records):
    (demo,) = (demo for demo in DEMOS if demo.id == "tfrecord")
    for row in (public_records / "SOURCES.tsv").read_text().splitlines()[1:]:
        name, *_, count = row.split("\t")
        if count != "-":
            assert f"\n{count} record" in run_on_reference(demo, file=str(public_records / name))
