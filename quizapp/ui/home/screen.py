"""Where the app opens: pick a bank to practise, a demo to run, or the exercises."""

from contextlib import suppress

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from quizapp.bank.demo import Demo, built_in_paths, built_in_titles, load_demo
from quizapp.bank.exercise import built_in_exercises, exercise_folders
from quizapp.bank.model import Bank
from quizapp.storage.database import StorageError
from quizapp.study.progress import LatestResults, progress_of
from quizapp.ui import text
from quizapp.ui.text import plain
from quizapp.ui.widgets import MARKS, WIDE, AppScreen, TitleBar, meter
from quizapp.wording import counted

MOST_PREVIEWED = 200


class Menu(OptionList):
    """Up and down carry on into the next menu, so that the arrows reach everything."""

    BINDINGS = [Binding("enter", "select", "Start")]

    def action_cursor_down(self) -> None:
        if self.highlighted == self.option_count - 1:
            self.screen.focus_next()
        else:
            super().action_cursor_down()

    def action_cursor_up(self) -> None:
        if self.highlighted:
            super().action_cursor_up()
        else:
            self.screen.focus_previous()


class HomeScreen(AppScreen):
    AUTO_FOCUS = "#banks"
    BINDINGS = [
        Binding(
            "enter", "open", "Start", tooltip="Practise a bank, run a demo, or list the exercises"
        ),
        Binding("tab", "app.focus_next", "Next list", tooltip="Go to the next list"),
        Binding("x", "exercises", "Exercises", tooltip="List the coding exercises"),
        Binding("r", "app.records", "Records", tooltip="Inspect TFRecord files"),
        Binding("p", "problems", "Problems", tooltip="Show why a bank could not be loaded"),
        Binding("q", "app.quit", "Quit", tooltip="Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._banks = list(self.app.library.banks.values())
        # In the order of their questions, which starts with tf.data, and then the others.
        self._titles = built_in_titles()
        links = (card.question.demo for card in self.app.library.cards)
        self._demos = [*dict.fromkeys([*filter(self._titles.get, links), *self._titles])]
        self._latest: LatestResults = {}
        self._passed: set[str] = set()

    def compose(self) -> ComposeResult:
        yield TitleBar("Predict it. Run it. Measure it. Read it.")
        with Horizontal(id="home"):
            with Vertical(id="menus"):
                yield Menu(id="banks", classes="panel")
                if broken := {problem.path for problem in self.app.library.problems}:
                    message = f"✗ {counted(len(broken), 'bank file')} could not be loaded."
                    yield Static(plain(f"{message} Press p to see why."), id="broken")
                width = max(map(len, self._demos)) + 2
                rows = [plain(d.ljust(width), "bold") + plain(self._titles[d]) for d in self._demos]
                yield Menu(*rows, id="demos", classes="panel")
                yield Menu(id="exercises", classes="panel")
            with VerticalScroll(id="preview", classes="panel", can_focus=False):
                yield Static(id="about")
                yield Static(id="contents")

    def on_mount(self) -> None:
        self.query_one("#banks").border_title = plain("Question banks")
        self.query_one("#exercises").border_title = plain("Exercises")
        self.query_one("#demos").border_title = plain("Demos")

    def on_screen_resume(self) -> None:
        self._latest = self.app.latest_results()
        menu = self.query_one("#banks", Menu)
        position = menu.highlighted or 0
        menu.set_options([self._bank_row(bank) for bank in self._banks])
        menu.highlighted = position
        right = sum(progress_of(bank, self._latest).right for bank in self._banks)
        total = sum(len(bank.questions) for bank in self._banks)
        self.query_one(TitleBar).show(plain(f"{right} of {total} right"))
        self._show_exercises()

    def _show_exercises(self) -> None:
        """Their folders' names are enough here. Loading them would slow this screen."""
        with suppress(StorageError):  # Reading the answers has just complained.
            self._passed = {n for n, s in self.app.store.standings().items() if s.state == "passed"}
        ids = {folder.name for folder in exercise_folders()}
        passed = len(ids & self._passed)
        row = Content.assemble(
            meter(passed, 0, len(ids), width=27),
            plain(f"  {passed} of {len(ids)} passed  ", "$muted"),
            plain("Implement, fix, speed up", "bold"),
        )
        self.query_one("#exercises", Menu).set_options([row]).highlighted = 0

    def _bank_row(self, bank: Bank) -> Content:
        progress = progress_of(bank, self._latest)
        counts = f"{progress.right} right · {progress.missed} missed · {progress.unseen} new"
        return Content.assemble(
            plain(" ".join(bank.title.split()), "bold").truncate(30, ellipsis=True, pad=True),
            " ",
            meter(progress.right, progress.missed, progress.total, width=11),
            plain(f"  {counts}", "$muted"),
        )

    @on(OptionList.OptionHighlighted)
    @on(events.DescendantFocus)
    @on(events.Resize)
    def _show_preview(self) -> None:
        menu, preview = self.focused, self.query_one("#preview")
        if self.app.size.width < WIDE or not isinstance(menu, Menu) or menu.highlighted is None:
            return
        about = ""
        if menu.id == "demos":
            demo = self._demo(menu.highlighted)
            title, body = f"{demo.id}.py", text.code(demo.code)
        elif menu.id == "exercises":
            marks = [(MARKS[e.id in self._passed or None], e.title) for e in built_in_exercises()]
            title, body = "exercises", Content("\n").join(m + plain(f" {t}") for m, t in marks)
        else:
            bank = self._banks[menu.highlighted]
            title, about, body = bank.id, bank.description or bank.title, self._contents(bank)
        preview.border_title = plain(title)
        self.query_one("#about", Static).update(text.one_line(about))
        self.query_one("#about").display = bool(about)
        self.query_one("#contents", Static).update(body)

    def _demo(self, row: int) -> Demo:
        return load_demo(built_in_paths()[self._demos[row]])

    def _contents(self, bank: Bank) -> Content:
        lines = []
        for card in bank.cards[:MOST_PREVIEWED]:
            mark = MARKS[self._latest.get(card.key)]
            lines.append(Content.assemble(mark, " ", text.one_line(card.question.prompt)))
        return Content("\n").join(lines)

    @on(OptionList.OptionSelected)
    def action_open(self) -> None:
        menu = self.focused
        if not isinstance(menu, Menu) or menu.highlighted is None:
            return
        if menu.id == "demos":
            self.app.open_lab(self._demo(menu.highlighted))
        elif menu.id == "exercises":
            self.action_exercises()
        else:
            self.app.practise_banks([self._banks[menu.highlighted]])

    def action_exercises(self) -> None:
        from quizapp.ui.exercises.listing import open_list

        open_list(self.app)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "problems" or bool(self.app.library.problems)

    def action_problems(self) -> None:
        from quizapp.ui.dialogs import Dialog

        entries = [
            plain(f"{p.path.name}:{p.line}\n", "$muted") + plain(f"{p.cause}. {p.remedy}")
            for p in self.app.library.problems[:MOST_PREVIEWED]
        ]
        entries.append(plain("`quizapp check` lists them all, with full paths."))
        self.app.push_screen(Dialog("Problems", Content("\n\n").join(entries)))
