"""The keys that lead from a question to its demo, its code and its proof."""

from textual.binding import Binding

from quizapp.bank.model import Card
from quizapp.ui.widgets import AppScreen

QUESTION_KEYS = [
    Binding("ctrl+r", "lab", "Run demo", tooltip="Open this question's demo in the lab"),
    # With priority, since the field for a typed answer takes ctrl+e for the end of its line.
    Binding("ctrl+e", "code", "Code", priority=True, tooltip="Run and edit the question's code"),
    Binding("p", "proof", "Proof", tooltip="Once it is answered, read its proof and rerun it"),
]


class QuestionScreen(AppScreen):
    """A screen that lists `QUESTION_KEYS` among its own."""

    @property
    def card(self) -> Card:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "code":
            return bool(self.card.question.code)
        return action != "proof" or self.card.question.has_proof

    def action_lab(self) -> None:
        self.app.open_lab(self.card)

    def action_code(self) -> None:
        from quizapp.bank.demo import code_of

        self.app.open_lab(code_of(self.card), pane="code")

    def action_proof(self) -> None:
        from quizapp.ui.practice.proof import ProofScreen

        self.app.push_screen(ProofScreen(self.card))
