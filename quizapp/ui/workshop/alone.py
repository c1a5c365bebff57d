"""A lesson at one's own pace. Its answers count as practice, and its place is remembered."""

import json
from collections.abc import Iterator
from contextlib import suppress

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input

from question_banks import COURSE
from quizapp.bank.demo import code_of
from quizapp.bank.glossary import texts_on_screen
from quizapp.bank.kinds.base import Response
from quizapp.bank.lesson.course import load_unit
from quizapp.bank.lesson.model import Lesson
from quizapp.bank.lesson.titles import lesson_title, unit_title
from quizapp.bank.model import Card
from quizapp.storage.database import StorageError
from quizapp.storage.store import Store
from quizapp.study.round import Round
from quizapp.text.wording import counted
from quizapp.ui.course.piece import PieceScreen
from quizapp.ui.practice.answering import ANSWERING_KEYS, AnsweringScreen
from quizapp.ui.practice.feedback import idea_of
from quizapp.ui.practice.proof import ProofScreen
from quizapp.ui.practice.question import QuestionView
from quizapp.ui.workshop.base import LESSON_KEYS, LessonScreen
from quizapp.ui.workshop.stage import heading, key_hint, objectives, step_blocks
from quizapp.widgets.parts import MARKS
from quizapp.widgets.text import markdown, one_line, plain


def _place_setting(lesson: Lesson) -> str:
    """A lesson of the user's own may have a unit's id."""
    return f"lesson course/{lesson.id}" if lesson.is_a_unit else f"lesson {lesson.id}"


def saved_position(store: Store, lesson: Lesson) -> int:
    with suppress(StorageError):
        if saved := store.setting(_place_setting(lesson)):
            return lesson.position_of(*json.loads(saved))
    return 0


class AloneScreen(LessonScreen, AnsweringScreen):
    CSS_PATH = "workshop.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [
        *ANSWERING_KEYS,
        Binding("enter", "submit", "Submit", tooltip="Submit the answer, or go on"),
        Binding("enter", "next", "Next"),
        Binding("enter", "next_unit", "Next unit"),
        Binding("0,ctrl+n", "no_idea", "Pass", tooltip="Say that you do not know"),
        Binding("right", "step(1)", show=False, tooltip="Go on, even with no answer"),
        Binding("left", "step(-1)", "Back", tooltip="Go back"),
        *LESSON_KEYS,
        Binding("ctrl+e", "code", show=False, priority=True, tooltip="Edit the question's code"),
        Binding("p", "proof", show=False, tooltip="Once it is answered, read its proof"),
        Binding("t,ctrl+o", "terms", "Terms", tooltip="Look up this step's terms in the glossary"),
        Binding("l", "learn", show=False, tooltip="After a miss, read the slide on its idea"),
        Binding("m", "missed", "Missed", tooltip="At the end, practise what you missed"),
        Binding("escape", "app.back", "Leave", tooltip="Leave. Your place is kept."),
    ]

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._first = -1 if lesson.objectives or lesson.requires else 0  # -1 is its opening page.
        self._position = saved_position(self.app.store, lesson) or self._first
        self._box = Vertical()
        self._round: Round | None = None  # Of one question.

    @property
    def position(self) -> int:
        return self._position

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.stage
        yield self._box

    def on_mount(self) -> None:
        self.call_next(self.go_to, self._position)

    async def go_to(self, position: int) -> None:
        steps = self.lesson.steps
        self._position = position = min(max(position, self._first), len(steps))
        step, self.view, self._round = self.step, None, None
        await self._box.remove_children()
        self._box.display = bool(step and step.card)
        self.stage.display = not self._box.display
        if step and step.card:
            self._round = Round([step.card], self.app.rng, self.app.clock)
            self.view = QuestionView(step.card.question, self._round.shown_order)
            await self._box.mount(self.view)
        else:
            self.stage.show(self._blocks)
        outside = "the end" if self._is_at_the_end else f"{self.lesson.minutes} min"
        self.title_bar.show(plain(f"{position + 1} of {len(steps)}" if step else outside))
        self.refresh_bindings()
        place = json.dumps([step.key, position]) if step else ""
        with self.app.complaining():
            self.app.store.set_setting(_place_setting(self.lesson), place)
        counts = self._is_at_the_end and (self.lesson.is_a_unit or self.lesson.id not in COURSE)
        if counts and self.lesson.id not in self.app.learner().lessons_done:
            with self.app.saving("The finished lesson"):
                self.app.store.record_event("lesson", self.lesson.id, None, self.app.clock())

    def on_screen_resume(self) -> None:
        """An exercise may have been passed, or a missed question answered."""
        self.stage.on_resize()
        self.refresh_bindings()

    @property
    def _is_at_the_end(self) -> bool:
        return self._position == len(self.lesson.steps)

    @property
    def _next_unit(self) -> str | None:
        later = COURSE[COURSE.index(self.lesson.id) + 1 :] if self.lesson.is_a_unit else []
        return next(iter(later), None)

    def _blocks(self, width: int, height: int) -> Iterator[Content]:
        if not self.step:
            yield from self._ending(width) if self._is_at_the_end else self._opening()
            return
        title, *rest = step_blocks(self.step, width)
        if exercise := self.step.exercise:
            hint = key_hint("r", "opens this exercise in the editor, with checks and hints")
            is_passed = exercise.id in self.app.learner().passed
            title += plain("\n") + (
                MARKS[True] + plain(" You have passed it.") if is_passed else hint
            )
        yield from (title, *rest)

    def _opening(self) -> Iterator[Content]:
        lesson, done = self.lesson, self.app.learner().lessons_done
        yield heading(one_line(lesson.title))
        yield markdown(lesson.description)
        if lesson.objectives:
            yield objectives(lesson)
        names = [
            MARKS[name in done or None] + plain(f" {lesson_title(name)}")
            for name in lesson.requires
        ]
        if names:
            yield Content("\n").join([plain("It builds on", "bold"), *names])
        yield key_hint("enter", "starts, and goes on after each step")

    def _ending(self, width: int) -> Iterator[Content]:
        latest, missed = self.app.latest_results(), self._missed()
        yield heading(plain("That is the whole lesson"))
        yield Content("\n").join(
            MARKS[latest.get(step.card.key)]
            + one_line(step.title).truncate(width - 2, ellipsis=True).pad_left(1)
            for step in self.lesson.steps
            if step.card
        )
        if missed:
            yield key_hint("m", f"practises the {counted(len(missed), 'question')} with no tick")
        if self._next_unit:
            yield key_hint("enter", f"goes on to the next unit: {unit_title(self._next_unit)}")

    def _missed(self) -> list[Card]:
        latest = self.app.latest_results()
        return [s.card for s in self.lesson.steps if s.card and not latest.get(s.card.key)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_asking = bool(self._round and not self._round.answer)
        if action == "missed":
            return self._is_at_the_end and bool(self._missed())
        allowed = {"submit": is_asking, "no_idea": is_asking, "terms": bool(self.step)}
        allowed["next"] = not (self._is_at_the_end or is_asking)
        allowed["next_unit"] = self._is_at_the_end and bool(self._next_unit)
        allowed["run"] = bool(self.step)
        return allowed.get(action, True) and super().check_action(action, parameters)

    @on(Input.Submitted)
    async def action_submit(self) -> None:
        if self.view and self._round and not self._round.answer and self.view.is_ready():
            await self._hand_in(self.view.response)

    async def action_no_idea(self) -> None:
        if self.view and self._round and not self._round.answer:
            self.view.give_up()
            await self._hand_in(Response())

    async def _hand_in(self, response: Response) -> None:
        assert self.view and self._round
        answer = self._round.submit(response)
        with self.app.saving("Your answer"):
            self.app.store.record(answer)
        await self.view.show_feedback(answer, self.app.marks()[answer.card.name], can_mark=False)
        self.refresh_bindings()

    def action_next_unit(self) -> None:
        if self.is_active and self._next_unit:
            self.app.switch_screen(AloneScreen(load_unit(self._next_unit, self.app.library)))

    def action_terms(self) -> None:
        if self._round:
            self.app.open_terms(texts_on_screen(self._round.card, bool(self._round.answer)))
        elif self.step:
            self.app.open_terms([*self.step.teaches, self.step.title, self.step.text])

    def action_learn(self) -> None:
        if self._round and self._round.answer and (term := idea_of(self._round.card)):
            self.app.push_screen(PieceScreen(term))

    async def action_next(self) -> None:
        if not self.view and self.stage.has_more:
            self.stage.turn_page()
        else:
            await self.action_step(1)

    async def action_step(self, by: int) -> None:
        await self.go_to(self._position + by)

    def action_move(self, step: int) -> None:
        super().action_move(step)
        self.stage.scroll_relative(y=step, animate=False)

    def action_code(self) -> None:
        if self._round and self._round.card.question.code:
            self.app.open_lab(code_of(self._round.card), pane="code")

    def action_proof(self) -> None:
        if self._round and self._round.answer and self._round.card.question.has_proof:
            self.app.push_screen(ProofScreen(self._round.card))

    def action_missed(self) -> None:
        self.app.practise(self._missed())
