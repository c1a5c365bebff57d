import random

import pytest

QUESTIONS = [
    "Which method keeps the elements of the first pass? {=cache ~repeat ~prefetch}",
    "Which method overlaps the producer with the consumer? {=prefetch ~batch ~shard}",
    "Which of these is true? {=A map is traced once ~A map is traced for each element}",
    "Which of these is true? {=A seed fixes the order ~A seed stops the shuffling}",
    "How many batches of 4 do 10 elements make? {=3 ~2}",
]


def ids_of(imported, questions):
    result = imported("\n\n".join(questions))
    return dict(zip(questions, (q.id for q in result.questions), strict=True))


def test_ids_are_readable(imported):
    ids = list(
        ids_of(imported, [*QUESTIONS, "¿Qué año? {=1}", "何ですか {=1}", "?! {=1}"]).values()
    )
    assert ids[0] == "method-keeps-elements-first-pass"
    assert ids[2].startswith("true-") and ids[5:] == ["ano", "何ですか", "question"]


def test_the_order_does_not_matter_even_in_a_new_bank(imported, tmp_path):
    first = ids_of(imported, QUESTIONS)
    (tmp_path / "mine.yaml").unlink()
    assert ids_of(imported, QUESTIONS[::-1]) == first


def test_inserting_look_alikes_moves_no_id(imported):
    first = ids_of(imported, QUESTIONS)
    added = [
        "Which method keeps the elements of the first pass on disk? {=cache ~repeat ~prefetch}",
        "Which of these is true? {=A batch may be short ~A batch is padded}",
        "How many batches of 4 do 10 elements make? {=3 ~2 ~4}",
    ]
    for seed in range(3):
        questions = random.Random(seed).sample(QUESTIONS + added, 8)
        assert ids_of(imported, questions).items() >= first.items()


@pytest.mark.parametrize(
    ("at", "old", "new", "revision"),
    [
        (0, "Which method keeps", "What method stores", 1),
        (0, "Which method", "In tf.data, which mehtod", 1),
        (0, "=cache ~repeat", "~repeat =cache", 1),
        (0, "~repeat ~prefetch", "~something else entirely ~and another thing", 1),
        (2, "traced once", "traced just once", 1),
        (3, "Which of these is true", "Which of these statements is true", 1),
        (0, "=cache ~repeat", "~cache =repeat", 2),
        (4, "10 elements make? {=3", "14 elements make? {=4", 2),
    ],
)
def test_an_edit_keeps_the_id_and_a_new_answer_raises_the_revision(
    imported, at, old, new, revision
):
    ids = list(ids_of(imported, QUESTIONS).values())
    edited = [text.replace(old, new) if n == at else text for n, text in enumerate(QUESTIONS)]
    for _ in range(2):
        questions = imported("\n\n".join(edited[::-1])).questions[::-1]
        assert [question.id for question in questions] == ids
        assert [q.revision for q in questions] == [revision if n == at else 1 for n in range(5)]


def test_a_new_question_does_not_inherit_from_one_that_went(imported):
    first = ids_of(imported, QUESTIONS)
    new = "Which of these is true? {=Shards never overlap ~Every worker reads all files}"
    result = imported("\n\n".join([*QUESTIONS[:3], new]))
    assert result.questions[3].id not in first.values()
    assert (result.kept_ids, result.removed_ids) == (3, list(first.values())[3:])


def test_ids_that_were_changed_by_hand_stay(imported, tmp_path):
    imported(QUESTIONS[0])
    text = (tmp_path / "mine.yaml").read_text()
    text = text.replace("id: mine", "id: ours").replace("method-keeps-elements-first-pass", "k")
    (tmp_path / "mine.yaml").write_text(text)
    result = imported(QUESTIONS[0])
    assert (result.bank.id, result.questions[0].id) == ("ours", "k")


def test_a_files_own_ids_are_used_but_not_its_row_numbers(imported):
    result = imported("id,question,answer\nfirst one,One?,x\n2,Two?,x\nfirst one,Three?,x")
    assert [question.id for question in result.questions] == ["first-one", "two", "three"]
    assert "used on line 2" in result.noted(4)
