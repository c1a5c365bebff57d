"""The reference functions that a demo exercises, read from the installed code."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from quizapp.lab.source import SourceError, find_source
from quizapp.ui import text
from quizapp.ui.lab.pane import Pane

NO_SOURCES = """\
This program names no reference functions. To show some here, list them in it:

SOURCES = ["reference_impl.pipeline.shuffle:Shuffle"]"""


class SourcePane(VerticalScroll, Pane):
    NAME = "source"

    def __init__(self) -> None:
        super().__init__()
        self.edits: dict[str, str] = {}
        self._links: tuple[str, ...] | None = None

    def rerun(self) -> None:
        self.lab.output.rerun()

    def opened(self) -> None:
        """Reading runs nothing."""

    def on_show(self) -> None:
        links = self.lab.as_edited().sources
        if links != self._links:
            self._links = links
            self.refresh(recompose=True)

    def compose(self) -> ComposeResult:
        if self._links == ():
            yield Static(text.plain(NO_SOURCES))
        introduced = set()
        for link in self._links or ():
            try:
                excerpt = find_source(link)
            except SourceError as error:
                yield Static(text.plain(f"✗ {error}", "$text-error"))
                continue
            yield Static(text.plain(f"{excerpt.file}:{excerpt.line}"), classes="heading")
            if excerpt.file not in introduced:
                introduced.add(excerpt.file)
                yield Static(text.markdown(excerpt.idea), classes="idea")
            yield Static(text.code(excerpt.code), classes="excerpt")
