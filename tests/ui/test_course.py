"""A beginner's way in: the first start, a unit, the glossary, and the help after a miss."""

from dataclasses import replace

import pytest
from built_in import LIBRARY
from driving import quizapp, using_app
from learners import Clock, answer

from question_banks import COURSE
from quizapp.bank.glossary import built_in_glossary
from quizapp.bank.lesson.course import load_unit
from quizapp.bank.lesson.titles import unit_title
from quizapp.study.readiness import readiness_of
from quizapp.ui.practice.feedback import idea_of
from quizapp.ui.workshop.alone import AloneScreen, saved_position

pytestmark = pytest.mark.usefixtures("warm_children")


async def test_a_beginner_goes_from_the_first_start_through_a_unit(tmp_path):
    clock = Clock("2026-03-02T19:00")
    async with using_app(clock=clock) as user:
        await user.sees("What brings you here?", "new to TensorFlow", "demonstrate or teach")
        await user.press("down", "enter")
        await user.sees(unit_title(COURSE[0]), "You learn to")
        screen = user.app.screen
        await screen.go_to(next(n for n, step in enumerate(screen.lesson.steps) if step.run))
        slide = screen.step
        await user.press("r")
        await user.until(lambda: not user.app.screen.runner)
        assert user.app.screen.output.text.split()[0] in slide.text
        await user.press("escape")
        while screen.step:
            await screen.action_no_idea()
            await screen.action_step(1)
        await user.sees("That is the whole lesson", f"next unit: {unit_title(COURSE[1])}")
        await user.press("enter")
        await user.sees("It builds on", f"✓ {unit_title(COURSE[0])}")
        await user.press("escape")
        await user.sees(
            f"Continue the course: {unit_title(COURSE[1])}", f"1 of {len(COURSE)} units"
        )
        clock.advance(24 * 3600)
        screen = user.app.screen
        screen._follow_the_date()
        await user.sees("Review what is due", "Then the course goes on")
        await user.press("s")
        await user.sees("Units", f"1 of {len(COURSE)} done")
    assert quizapp("progress", "export", tmp_path / "out.json").stderr == ""
    assert '"lesson"' in (tmp_path / "out.json").read_text()
    assert "Did you mean" in quizapp("learn", COURSE[1][:-1]).stderr


async def test_a_lesson_with_the_id_of_a_unit_has_its_own_place_and_finishes_no_unit(tmp_path):
    unit = load_unit(COURSE[0], LIBRARY)
    own = replace(unit, path=tmp_path / "own.yaml")
    async with using_app(route=lambda app: AloneScreen(own)) as user:
        store = user.app.store
        await user.app.screen.go_to(1)
        assert (saved_position(store, own), saved_position(store, unit)) == (1, 0)
        await user.app.screen.go_to(len(own.steps))
        assert not user.app.learner().lessons_done


async def test_a_miss_offers_its_slide_and_asks_again_and_terms_are_a_key_away():
    card = LIBRARY.banks["core"].cards[0]
    term = idea_of(card)
    async with using_app(route=lambda app: app.round_of([card])) as user:
        await user.press("t")
        await user.sees("the terms used here", "epoch")
        await user.press("escape", "0")
        await user.sees("1 of 2", f"learn it in two minutes: {term.name}")
        await user.press("l")
        await user.sees("From the course")
        await user.press("enter", "enter")
        await user.sees("2 of 2", "second try at the idea")
        assert user.app.screen.card.key != card.key

        await user.press("ctrl+p")
        await user.type("What is a tensor?")
        await user.sees("Term tensor")
        await user.press("enter")
        await user.sees("Glossary", built_in_glossary().named("tensor").definition[:20])
        assert user.app.screen.term.name == "tensor"


async def test_home_says_how_ready_and_a_digit_studies_the_largest_gain():
    clock = Clock("2026-03-02T19:00")
    async with using_app(clock=clock) as user:
        for number, card in enumerate([c for c in LIBRARY.cards if c.question.choices][::7]):
            user.app.store.record(answer(card, number % 2, clock()))
        user.app.screen.on_screen_resume()
        ready = readiness_of(user.app.learner())
        await user.sees("Am I ready?", f"{ready.score:.0%} (", "simulated", "x Exercises", "Demos")
        await user.press("1")
        assert [c.key for c in user.app.screen.round.cards] == [c.key for c in ready.gains[0].cards]


async def test_a_small_terminal_scrolls_to_every_label_and_keeps_its_footer():
    async with using_app(size=(50, 14), route="plan") as user:
        await user.sees("Interview on", "Minutes a day", "Save")
        user.app.clear_notifications()
        await user.press("alt+right", "alt+right")
        await user.sees("Banks", "Save")
        assert "Interview on" not in user.screen
