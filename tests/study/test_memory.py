from datetime import UTC, datetime
from random import Random

import fsrs
import pytest
from learners import DAY, TODAY, bank, learner

from quizapp.study.agenda import agenda_for
from quizapp.study.memory import after, outcome_of, replay


@pytest.mark.parametrize("seed", range(10))
def test_the_schedule_is_the_librarys_own(seed):
    rng, scheduler = Random(seed), fsrs.Scheduler(enable_fuzzing=False)
    card, memory, day = fsrs.Card(card_id=1), None, TODAY
    for _ in range(12):
        day += rng.randrange(9) * DAY
        right = rng.random() < 0.7
        when = datetime(day.year, day.month, day.day, 9, tzinfo=UTC)
        card, _ = scheduler.review_card(card, fsrs.Rating(3 if right else 1), when)
        memory = after(memory, outcome_of(right, ""), day)
        assert (memory.stability, memory.difficulty) == (card.stability, card.difficulty)


def test_a_miss_or_a_lucky_guess_is_not_known_even_on_its_own_day():
    for outcome in ("sure-miss", "miss", "lucky"):
        memory = replay([("right", TODAY - 9 * DAY), (outcome, TODAY)])
        assert (memory.recall(TODAY), memory.due) == (0, TODAY)


def test_being_sure_puts_a_review_off_but_not_straight_after_reading_the_answer():
    assert after(None, "sure", TODAY).due > after(None, "right", TODAY).due > TODAY
    missed = after(None, "miss", TODAY)
    assert after(missed, "sure", TODAY).due == TODAY + DAY


def test_making_a_card_does_not_sleep(monkeypatch):
    monkeypatch.setattr("fsrs.card.time", None)
    assert 0.8 < after(None, "right", TODAY).recall(TODAY + 3 * DAY) < 0.9


def test_confident_mistakes_come_back_first_then_others_then_lucky_guesses():
    topic = bank("a", 6)
    fading, lucky, miss, sure_miss, fresh, _ = topic.cards
    histories = [(fading, ("right", 30)), (lucky, ("lucky", 3)), (miss, ("miss", 2))]
    histories += [(sure_miss, ("sure-miss", 0)), (fresh, ("right", 1))]
    assert agenda_for(learner([topic], histories)).cards == [sure_miss, miss, lucky, fading]


def test_unseen_questions_count_as_unknown_and_few_answers_as_low_confidence():
    banks = [bank(name, 12) for name in "abcd"]
    counts = zip(banks, (0, 2, 6, 12), strict=True)
    seen = [(card, ("right", 0)) for each, count in counts for card in each.cards[:count]]
    topics = learner(banks, seen).topics
    assert [topic.evidence for topic in topics] == ["none", "low", "medium", "high"]
    whole = topics[3].mastery(TODAY)
    assert 0.9 < whole < 1
    assert [t.mastery(TODAY) for t in topics] == pytest.approx([0, whole / 6, whole / 2, whole])
