"""Parts that several screens share."""

from typing import TYPE_CHECKING

from textual import getters
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

from quizapp.ui.text import plain

if TYPE_CHECKING:
    from quizapp.ui.app import QuizApp

MARKS = {
    True: plain("✓", "bold $text-success"),
    False: plain("✗", "bold $text-error"),
    None: plain("·", "$muted"),
}


WIDE, TALL = 130, 32


class AppScreen(Screen[None]):
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]

    if TYPE_CHECKING:
        app = getters.app(QuizApp)

    def __init__(self) -> None:
        super().__init__()
        # Textual would set these only after a first layout, and then lay everything out again.
        width, height = self.app.size
        self.add_class("-wide" if width >= WIDE else "-narrow", update=False)
        self.add_class("-tall" if height >= TALL else "-short", update=False)

    def on_mount(self) -> None:
        # The footer is slow to build, so it follows the first frame. Its row is kept free.
        self.call_after_refresh(self._add_footer)

    async def _add_footer(self) -> None:
        from textual.widgets import Footer

        self.add_class("-has-footer")
        await self.mount(Footer())
        self.refresh_bindings()


class TitleBar(Widget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._title, self._status = title, Content()

    def show(self, status: Content, title: str | None = None) -> None:
        self._title, self._status = title or self._title, status
        self.refresh()

    def render(self) -> Content:
        brand = plain(" quizapp ", "bold $background on $accent")
        room = max(self.size.width - brand.cell_length - self._status.cell_length - 3, 1)
        title = plain(" ".join(self._title.split())).truncate(room, ellipsis=True, pad=True)
        return Content.assemble(brand, " ", title, " ", self._status.stylize_before("$muted"))


def meter(right: int, missed: int, total: int, width: int) -> Content:
    """A bar of right, missed and remaining, each drawn with its own character."""
    green = max(round(width * right / total), bool(right))
    red = min(max(round(width * missed / total), bool(missed)), width)
    green = min(green, width - red)
    return Content.assemble(
        plain("━" * green, "$success"),
        plain("╍" * red, "$error"),
        plain("─" * (width - green - red), "$rule"),
    )


def solid_bar(share: float, width: int) -> str:
    """To an eighth of a cell, and never empty."""
    whole, part = divmod(max(round(8 * width * share), 1), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[part].strip()
