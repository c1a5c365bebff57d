"""A round of questions, one at a time, with feedback after each."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input

from quizapp.bank.model import Card
from quizapp.study.answers import is_complete
from quizapp.study.round import Round
from quizapp.ui.practice.base import QUESTION_KEYS, QuestionScreen
from quizapp.ui.practice.outline import Outline
from quizapp.ui.practice.question import QuestionView
from quizapp.ui.text import plain
from quizapp.ui.widgets import TitleBar, meter


class PracticeScreen(QuestionScreen):
    BINDINGS = [
        Binding("1", "pick(0)", "Pick", key_display="1-9", tooltip="Pick a choice"),
        *(Binding(str(n), f"pick({n - 1})", show=False) for n in range(2, 10)),
        Binding("up", "move(-1)", show=False, key_display="up, down", tooltip="Move, or scroll"),
        Binding("down", "move(1)", show=False),
        Binding("space", "pick", show=False, tooltip="Tick the choice under the cursor"),
        Binding("enter", "submit", "Submit", tooltip="Submit, then go on"),
        Binding("enter", "next", "Next"),
        *QUESTION_KEYS,
        Binding("pageup", "page(-1)", show=False, key_display="pgup, pgdn", tooltip="Scroll"),
        Binding("pagedown", "page(1)", show=False),
        Binding("escape", "finish", "Finish", tooltip="End the round and see its summary"),
    ]

    def __init__(self, round: Round) -> None:
        super().__init__()
        self.round = round
        self.view = self._new_view()
        self._title_bar, self._outline = TitleBar(""), Outline(round)

    @property
    def card(self) -> Card:
        return self.round.card

    def _new_view(self) -> QuestionView:
        return QuestionView(self.round.card.question, self.round.shown_order)

    def compose(self) -> ComposeResult:
        self._show_progress()
        yield self._title_bar
        with Horizontal(id="round"):
            yield self._outline
            yield self.view

    def _show_progress(self) -> None:
        round, missed = self.round, len(self.round.missed)
        bar = meter(len(round.answers) - missed, missed, len(round.cards), width=14)
        place = plain(f"  {round.position + 1} of {len(round.cards)}")
        level = plain(f"{self.card.question.difficulty or ''}  ")
        self._title_bar.show(Content.assemble(level, bar, place), round.card.bank.title)
        self._outline.refresh()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        answered = self.round.answer is not None
        can_pick = not (answered or self.view.hides_rubric) and bool(self.round.shown_order)
        allowed = {"pick": can_pick, "submit": not answered, "next": answered, "proof": answered}
        return allowed.get(action, True) and super().check_action(action, parameters)

    def action_pick(self, row: int | None = None) -> None:
        self.view.choices.pick(row)

    def action_move(self, step: int) -> None:
        if self.check_action("pick", ()):
            self.view.choices.move(step)
        else:
            self.view.scroll_relative(y=step, animate=False)

    def action_page(self, step: int) -> None:
        self.view.scroll_relative(y=step * (self.view.size.height - 2), animate=False)

    @on(Input.Submitted)
    async def action_submit(self) -> None:
        if self.round.answer:
            return
        question, response = self.view.question, self.view.response
        if self.view.hides_rubric:
            self.view.show_rubric()
        elif not is_complete(question, response):
            self.view.remind()
        else:
            answer = self.round.submit(response)
            self.app.record(answer)
            self._show_progress()
            await self.view.show_feedback(answer)
        self.refresh_bindings()

    async def action_next(self) -> None:
        if self.round.is_last:
            self.action_finish()
            return
        self.round.advance()
        previous, self.view = self.view, self._new_view()
        with self.app.batch_update():
            await previous.remove()
            await self.query_one("#round").mount(self.view)
            self._show_progress()
        self.refresh_bindings()

    def action_finish(self) -> None:
        from quizapp.ui.practice.summary import SummaryScreen

        if self.round.answers:
            self.app.switch_screen(SummaryScreen(self.round))
        else:
            self.app.go_back()
