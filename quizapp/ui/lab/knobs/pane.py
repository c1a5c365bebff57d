"""The lab's knobs pane."""

from textual.containers import VerticalScroll

from quizapp.ui.lab.pane import Pane


class KnobsPane(VerticalScroll, Pane):
    NAME = "knobs"

    def rerun(self) -> None:
        self.lab.output.rerun()
