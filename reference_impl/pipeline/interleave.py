"""Interleave: keep several pipelines open, and take from each in turn.

There are `cycle_length` places, and a turn gives `block_length` elements.
A pipeline that is found to have ended loses its turn. Its place is filled
from the input when the cycle comes back to it.
"""

from collections.abc import Callable

from reference_impl.pipeline.stage import Element, Nesting, Stage


class Turns:
    """Whose turn it is, and how much of it is left."""

    def __init__(self, cycle_length: int, block_length: int) -> None:
        self.cycle_length, self.block_length = cycle_length, block_length
        self.place, self.left = 0, block_length

    def took_one(self) -> None:
        self.left -= 1
        if not self.left:
            self.move_on()

    def move_on(self) -> None:
        self.place = (self.place + 1) % self.cycle_length
        self.left = self.block_length


class Interleave(Nesting):
    def __init__(
        self,
        upstream: Stage,
        start: Callable[[Element], Stage],
        turns: Turns,
    ) -> None:
        super().__init__(upstream)
        self.start = start
        self.turns = turns
        self.places: dict[int, Stage] = {}
        self.input_ended = False

    def __next__(self) -> Element:
        while self.places or not self.input_ended:
            place = self.turns.place
            if place not in self.places and not self.input_ended:
                self.fill(place)
            if place in self.places:
                for element in self.places[place]:
                    self.turns.took_one()
                    return element
                self.finish(self.places.pop(place))
            self.turns.move_on()
        raise StopIteration

    def fill(self, place: int) -> None:
        for element in self.upstream:
            self.places[place] = self.adopt(self.start(element))
            return
        self.input_ended = True
