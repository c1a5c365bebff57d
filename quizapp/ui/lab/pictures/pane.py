"""The lab's picture pane."""

from textual.containers import VerticalScroll

from quizapp.ui.lab.pane import Pane


class PicturePane(VerticalScroll, Pane):
    NAME = "picture"

    def rerun(self) -> None:
        self.lab.output.rerun()
