"""What all pictures share: a cursor, a caption for where it is, and a verdict on the whole."""

import textwrap
from abc import ABC, abstractmethod
from typing import ClassVar, Literal, NamedTuple

from quizapp.lab.pictures.canvas import STRONG, Canvas, Ink, cut

CAPTION_WIDTH = 100
ROOMY = 26  # Rows from which there are some to spare for spacing.
MARKS = {"success": "✓", "warning": "!", "error": "✗"}


class Cursor(NamedTuple):
    row: int = 0
    column: int = 0


class Verdict(NamedTuple):
    level: Literal["success", "warning", "error"]
    text: str


class Picture(ABC):
    CAPTION_LINES: ClassVar[int] = 1
    PLAY_SECONDS: ClassVar[float] = 0.6  # For each step.

    @property
    @abstractmethod
    def places(self) -> list[int]:
        """How many places the cursor has, in each of its rows. Never none."""

    @property
    @abstractmethod
    def verdict(self) -> Verdict: ...

    @abstractmethod
    def caption(self, cursor: Cursor) -> str: ...

    @abstractmethod
    def figure(self, cursor: Cursor, width: int, height: int) -> Canvas:
        """The drawing itself, as large as suits the room."""

    def nearest(self, cursor: Cursor) -> Cursor:
        row = min(max(cursor.row, 0), len(self.places) - 1)
        return Cursor(row, min(cursor.column, self.places[row] - 1))

    def step(self, cursor: Cursor, by: int) -> Cursor:
        """One place on or back, in reading order and round at the ends."""
        row, column = self.nearest(cursor)
        if 0 <= column + by < self.places[row]:
            return Cursor(row, column + by)
        row = (row + by) % len(self.places)
        return Cursor(row, 0 if by > 0 else self.places[row] - 1)

    def draw(self, cursor: Cursor, width: int, height: int) -> Canvas:
        cursor, canvas, gap = self.nearest(cursor), Canvas(width, height), int(height >= ROOMY)
        room = max(height - self.CAPTION_LINES - 1 - gap, 1)
        figure = self.figure(cursor, width, room).around(0, 0, width, room)
        top = (room - figure.height) // 2
        canvas.paste((width - figure.width) // 2, top, figure)

        wide = max(min(max(figure.width, CAPTION_WIDTH), width), 2)
        x, y = (width - wide) // 2, min(top + figure.height + 1 + gap, room + gap)
        lines = textwrap.wrap(self.caption(cursor), wide)
        lines[self.CAPTION_LINES - 1 :] = [" ".join(lines[self.CAPTION_LINES - 1 :])]
        for row, line in enumerate(lines, y):
            canvas.write(x, row, cut(line, wide), STRONG)
        level, text = self.verdict
        verdict = cut(f"{MARKS[level]} {text}", wide)
        canvas.write(x, y + self.CAPTION_LINES, verdict, Ink(level, "bold"))
        return canvas
