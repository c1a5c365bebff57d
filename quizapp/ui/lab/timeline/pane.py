"""The lab's timeline pane."""

from textual.containers import VerticalScroll

from quizapp.ui.lab.pane import Pane


class TimelinePane(VerticalScroll, Pane):
    NAME = "timeline"

    def rerun(self) -> None:
        self.lab.output.rerun()
