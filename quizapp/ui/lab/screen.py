"""The lab. A narrow terminal shows one pane; a wide one keeps the code beside the others."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static, TextArea

from quizapp.bank.demo import Demo, describe
from quizapp.lab.benchmark import Benchmark
from quizapp.lab.job import Program
from quizapp.lab.result import Ending, Limits, Result
from quizapp.ui.lab.bars import Bars
from quizapp.ui.lab.editor import Editor
from quizapp.ui.lab.output import Output
from quizapp.ui.lab.runner import JobScreen
from quizapp.ui.lab.source import SourcePane
from quizapp.ui.tabs import PaneTab
from quizapp.ui.text import plain
from quizapp.ui.widgets import TitleBar
from quizapp.wording import printable

PANES = ["code", "output", "benchmark", "source"]
# Less output than on the command line: all of it has to be laid out on the screen.
LIMITS = Limits(characters=100_000, lines=2_000)
NOTHING_TO_TIME = """\
This program has no variants to time. To compare some, declare them in its code, baseline first. \
Each is a function that returns a dataset:

VARIANTS = {"plain": plain, "cached": cached}"""
UNTRUSTED = "Not built in: it can do all that you can. Read it, then ctrl+r runs it."


class LabScreen(JobScreen):
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("ctrl+r,r", "run", "Run", tooltip="Run the code as it stands"),
        Binding("b,ctrl+b", "bench", "Benchmark", tooltip="Time the demo's variants"),
        Binding("c,e", "show('code')", "Edit", priority=True, tooltip="Edit the code"),
        Binding("s", "show('source')", "Source", tooltip="Read the reference's source"),
        Binding("o", "show('output')", show=False, tooltip="Show the output"),
        Binding("tab", "cycle(1)", show=False, tooltip="Show the next pane; in the editor, indent"),
        Binding("shift+tab", "cycle(-1)", show=False),
        Binding("ctrl+g", "reset", "Reset", tooltip="Put the original code back; ctrl+z undoes it"),
        Binding("escape", "stop", "Stop", priority=True, tooltip="Stop what is running"),
        Binding("ctrl+c", "stop", show=False, priority=True),
        Binding("escape", "leave_editor", "Stop editing", priority=True),
        Binding("escape", "back", "Back", tooltip="Leave the editor, or else the lab"),
    ]

    def __init__(self, demo: Demo) -> None:
        super().__init__()
        self.demo = demo
        self.pane = self._result_pane = "output"
        self.benchmark = Benchmark()
        self.editor = Editor(self.app.drafts.get(str(demo.path), demo.code))
        self.output, self.bars, self.source = Output(), Bars(), SourcePane()

    def compose(self) -> ComposeResult:
        yield TitleBar(f"Lab: {self.demo.title}")
        with Horizontal(id="tabs"):
            yield from map(PaneTab, PANES)
        if not self.demo.trusted:
            yield Static(plain(UNTRUSTED), id="untrusted")
        with Horizontal(id="panes"):
            yield self.editor
            yield self.output
            yield VerticalScroll(self.bars, id="benchmark", classes="panel")
            yield self.source
        yield Static(id="state")

    def on_mount(self) -> None:
        self.query_one(TitleBar).show(plain("back end: reference"))
        self.bars.show(self.benchmark, "Press b to time the variants.")
        self._show_edited()
        if self.demo.trusted and not self.is_edited:
            self.action_run()
        else:
            self.output.restart("Press ctrl+r to run the code.\n")
            self.action_show("code")

    @property
    def is_edited(self) -> bool:
        return self.editor.text != printable(self.demo.code)

    def _as_edited(self) -> Demo:
        return describe(self.demo.id, self.demo.path, self.editor.text, self.demo.trusted)

    @on(TextArea.Changed)
    def _show_edited(self) -> None:
        self.app.drafts[str(self.demo.path)] = self.editor.text
        self.editor.border_title = plain(self.demo.path.name + " (edited)" * self.is_edited)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        running, editing = self.runner is not None, self.pane == "code"
        return {
            "show": not editing,
            "stop": running,
            "leave_editor": editing and not running,
            "back": not (editing or running),
            "reset": self.is_edited,
        }.get(action, True)

    def action_show(self, pane: str) -> None:
        if pane == "source":
            self.source.show(self._as_edited().sources)
        self.pane = pane
        if pane != "code":
            self._result_pane = pane
        for name in PANES:
            self.query_one(f"#{name}").set_class(name == pane, "-current")
            self.query_one(f"#{name}").set_class(name == self._result_pane, "-beside-code")
            self.query_one(f"#tab-{name}").set_class(name == pane, "-current")
        self.set_focus(self.query_one(f"#{pane}"))
        self.refresh_bindings()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget is self.focused and event.widget.id in set(PANES) - {self.pane}:
            self.action_show(event.widget.id)  # A click moved the focus.

    def action_cycle(self, step: int) -> None:
        # Not into the editor, where tab would then indent.
        names = PANES[1:]
        self.action_show(names[(names.index(self._result_pane) + step) % len(names)])

    def action_leave_editor(self) -> None:
        self.action_show(self._result_pane)

    def action_reset(self) -> None:
        self.editor.reset_to(self.demo.code)
        self.action_show("code")

    def action_run(self) -> None:
        self._start(Program(self.editor.text, str(self.demo.path)), "output")
        self.output.restart()

    def action_bench(self) -> None:
        self.action_stop()
        self.benchmark = Benchmark()
        if "VARIANTS" in self.editor.text:
            self._start(Program(self.editor.text, str(self.demo.path), task="bench"), "benchmark")
            self.bars.show(self.benchmark, "Warming up, and comparing the variants' elements…")
        else:
            self.bars.show(self.benchmark, NOTHING_TO_TIME)
            self.action_show("benchmark")

    def _start(self, program: Program, pane: str) -> None:
        self.start_job(program, LIMITS)
        self.query("#untrusted").remove()
        self.action_show(pane)

    def show_output(self, program: Program, text: str) -> None:
        if program.task == "run":
            self.output.append(text)
        else:
            self.benchmark.feed(text)
            if self.benchmark.rounds:
                self.bars.show(self.benchmark, final=False)

    def show_result(self, program: Program, result: Result) -> None:
        if program.task == "bench":
            failure = f"{result.stderr[-5000:]}\n{result.summary}.".lstrip()
            self.bars.show(self.benchmark, "" if result.ok else failure)
        if result.ok:
            self.show_state(plain(f"✓ {result.summary}", "$text-success"))
        elif result.ending is Ending.CANCELLED:
            self.show_state(plain(f"■ {result.summary}", "$text-warning"))
        else:
            self.show_state(plain(f"✗ {result.summary}", "$text-error"))
