"""The lab's versus pane."""

from textual.containers import VerticalScroll

from quizapp.ui.lab.pane import Pane


class VersusPane(VerticalScroll, Pane):
    NAME = "versus"

    def rerun(self) -> None:
        self.lab.output.rerun()
