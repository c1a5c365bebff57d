"""The editor of an exercise, which saves as the learner types and follows the file."""

from collections.abc import Callable

from textual.message import Message
from textual.widgets.text_area import Selection

from quizapp.storage.autosave import Autosave
from quizapp.ui.lab.editor import Editor
from quizapp.ui.text import plain

LOOK_EVERY = 0.15  # Seconds.
GAP = "raise NotImplementedError"


class WorkEditor(Editor):
    class Synced(Message):
        """There may be news, or a problem, to show."""

    class SavedOutside(Message):
        """The editor now holds what another program saved."""

    def __init__(self, autosave: Autosave, filename: str) -> None:
        super().__init__(autosave.code)
        self.autosave = autosave
        self.read_only = not autosave.readable
        self.border_title = plain(filename)
        # Not the file's text, which may hold control codes: only typing may rewrite the file.
        self._last_text = self.text

    def on_mount(self) -> None:
        self.set_interval(LOOK_EVERY, self._tick)
        self.go_to_work()

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_cursor_visible)

    def go_to_work(self) -> None:
        """Select the gap, so that typing replaces it. Without one, go to the end."""
        lines = list(enumerate(self.document.lines))
        if gaps := [(row, line) for row, line in lines if line.strip() == GAP]:
            row, line = gaps[0]
            self.selection = Selection((row, line.index(GAP)), (row, len(line)))
        else:
            self.move_cursor(self.document.end)

    def _tick(self) -> None:
        if self.screen.is_current or self.autosave.unsaved:
            self._sync(self.autosave.tick)

    def save(self) -> None:
        self._sync(self.autosave.save)

    def reset(self) -> None:
        self._sync(self.autosave.reset)
        self.go_to_work()

    def on_unmount(self) -> None:
        self._take_typing()
        self.autosave.save()

    def _take_typing(self) -> None:
        if self.text != self._last_text:
            self.autosave.code = self._last_text = self.text
            self.autosave.news = ""

    def _sync(self, step: Callable[[], bool | None]) -> None:
        autosave = self.autosave
        said = (autosave.problem, autosave.news)
        self._take_typing()
        code = autosave.code
        try:
            if step():
                self.post_message(self.SavedOutside())
        finally:  # A reset may read the file, and only then fail.
            if autosave.code != code:
                self._load(autosave.code)
            self.read_only = not autosave.readable
            if said != (autosave.problem, autosave.news):
                self.post_message(self.Synced())

    def _load(self, code: str) -> None:
        cursor = self.cursor_location
        self.reset_to(code)
        self.move_cursor(self.clamp_visitable(cursor))
        self._last_text = self.text
