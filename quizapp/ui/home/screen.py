"""Where the app opens: pick a bank to practise, or a demo to run."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from quizapp.bank.demo import built_in_demos
from quizapp.bank.model import Bank
from quizapp.study.progress import LatestResults, progress_of
from quizapp.ui import text
from quizapp.ui.text import plain
from quizapp.ui.widgets import MARKS, WIDE, AppScreen, TitleBar, meter
from quizapp.wording import counted

MOST_PREVIEWED = 200


class Menu(OptionList):
    """Up and down carry on into the other menu, so that the arrows reach everything."""

    BINDINGS = [Binding("enter", "select", "Start")]

    def action_cursor_down(self) -> None:
        if self.highlighted == self.option_count - 1 and self.id == "banks":
            self.screen.query_one("#demos").focus()
        elif self.highlighted != self.option_count - 1:
            super().action_cursor_down()

    def action_cursor_up(self) -> None:
        if self.highlighted:
            super().action_cursor_up()
        else:
            self.screen.query_one("#banks").focus()


class HomeScreen(AppScreen):
    AUTO_FOCUS = "#banks"
    BINDINGS = [
        Binding("enter", "open", "Start", tooltip="Practise a bank, or run a demo"),
        Binding("tab", "app.focus_next", "Banks/Demos", tooltip="Go between banks and demos"),
        Binding("r", "app.records", "Records", tooltip="Inspect TFRecord files"),
        Binding("p", "problems", "Problems", tooltip="Show why a bank could not be loaded"),
        Binding("q", "app.quit", "Quit", tooltip="Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._banks = list(self.app.library.banks.values())
        # In the order of their questions, which starts with tf.data, and then the others.
        unplaced = {demo.id: demo for demo in built_in_demos()}
        links = (card.question.demo for card in self.app.library.cards)
        self._demos = [unplaced.pop(link) for link in links if link in unplaced]
        self._demos += unplaced.values()
        self._latest: LatestResults = {}

    def compose(self) -> ComposeResult:
        yield TitleBar("Predict it. Run it. Measure it. Read it.")
        with Horizontal(id="home"):
            with Vertical(id="menus"):
                yield Menu(id="banks", classes="panel")
                if broken := {problem.path for problem in self.app.library.problems}:
                    message = f"✗ {counted(len(broken), 'bank file')} could not be loaded."
                    yield Static(plain(f"{message} Press p to see why."), id="broken")
                width = max(len(demo.id) for demo in self._demos) + 2
                rows = [plain(d.id.ljust(width), "bold") + plain(d.title) for d in self._demos]
                yield Menu(*rows, id="demos", classes="panel")
            with VerticalScroll(id="preview", classes="panel", can_focus=False):
                yield Static()

    def on_mount(self) -> None:
        self.query_one("#banks").border_title = plain("Question banks")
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

    def _bank_row(self, bank: Bank) -> Content:
        progress = progress_of(bank, self._latest)
        counts = f"{progress.right} right · {progress.missed} missed · {progress.unseen} new"
        return Content.assemble(
            plain(" ".join(bank.title.split()), "bold"),
            "\n",
            meter(progress.right, progress.missed, progress.total, width=27),
            plain(f"  {counts}", "$muted"),
        )

    @on(OptionList.OptionHighlighted)
    @on(events.DescendantFocus)
    @on(events.Resize)
    def _show_preview(self) -> None:
        menu, preview = self.focused, self.query_one("#preview")
        if self.app.size.width < WIDE or not isinstance(menu, Menu) or menu.highlighted is None:
            return
        if menu.id == "demos":
            demo = self._demos[menu.highlighted]
            title, body = f"{demo.id}.py", text.code(demo.code)
        else:
            bank = self._banks[menu.highlighted]
            title, body = bank.id, self._contents(bank)
        preview.border_title = plain(title)
        preview.query_one(Static).update(body)

    def _contents(self, bank: Bank) -> Content:
        lines = [text.one_line(bank.description or bank.title), Content()]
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
            self.app.open_lab(self._demos[menu.highlighted])
        else:
            self.app.practise_banks([self._banks[menu.highlighted]])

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
