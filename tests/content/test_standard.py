"""What a built-in question and bank have to have, beyond what anyone's must."""

import re
from functools import reduce

from built_in import DEMOS, LIBRARY, each_bank, each_card

from quizapp.bank.lint import flaws
from quizapp.bank.proof import parts_of

CORE_IDS = """read-tfrecord map-parallel-calls cache-elements parse-single-example list-files
autotune min-pool cpp-api conv-padding pad-modes latest-version tensorboard tcmalloc onednn
servables variable-lifetime immutable-value numpy-to-tensor dtype-count graph-optimizer mlir
quantize-op compat-v1 version-string eager-execution matmul data-format"""
OFFICIAL = """www.tensorflow.org/ github.com/tensorflow/ keras.io/ openxla.org/ protobuf.dev/
www.mindspore.cn/ google.github.io/tcmalloc/"""
API = "https://www.tensorflow.org/api_docs/python/tf/"
FLAWS = list(flaws(list(LIBRARY.banks.values())))


def test_the_core_bank_keeps_its_ids_and_comes_first():
    assert not LIBRARY.problems
    ids = [question.id for question in LIBRARY.banks["core"].questions]
    assert sorted(ids) == sorted(CORE_IDS.split())
    assert LIBRARY.cards[0].key == ("core", "cache-elements", 1)


@each_card()
def test_a_question_has_everything(card):
    question = card.question
    assert question.difficulty and question.tags
    assert question.docs.startswith(tuple(f"https://{site}" for site in OFFICIAL.split()))
    assert not DEMOS[question.demo].needs_tensorflow
    prose = re.sub(r"`[^`]*`", "X", question.explanation)
    assert 2 <= len(re.findall(r"[.?!][\")]?(?:\s|$)", prose)) <= 5
    assert max(map(len, question.code.splitlines()), default=0) <= 72
    assert max(map(len, question.setup.splitlines()), default=0) <= 76
    if question.kind == "open":
        assert 4 <= len(question.rubric) <= 6 and question.model_answer and question.follow_up
    elif question.kind != "short":
        assert 3 <= len(question.choices) <= 6


@each_card(lambda question: question.has_proof)
def test_a_proof_asks_tensorflow_about_the_key(card):
    assert not card.question.proof, "A script cannot see that a key was flipped."
    for part in parts_of(card.question):
        assert "import tensorflow" in part.code
        stopwatch = r"perf_counter|monotonic|time\.time|timeit|process_time"
        assert not re.search(f"reference_impl|{stopwatch}", part.code)


@each_bank()
def test_a_bank_has_no_flaw(bank):
    assert bank.description and bank.path.stem == bank.id
    assert [str(flaw) for flaw in FLAWS if flaw.path == bank.path] == []


@each_bank()
def test_the_longest_choice_is_no_give_away(bank):
    """Even if the right one wins every tie."""
    singles = [question.choices for question in bank.questions if question.kind == "single"]
    longest = [max(each, key=lambda c: (len(c.text), c.correct)).correct for each in singles]
    assert sum(longest) <= 0.35 * len(singles)


@each_bank()
def test_a_cited_api_page_is_of_a_name_that_tensorflow_has(bank, tensorflow):
    for question in bank.questions:
        if question.docs.startswith(API):
            reduce(getattr, re.split("[/#]", question.docs.removeprefix(API)), tensorflow)
