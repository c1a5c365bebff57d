"""From a question to its demo, and from the demo to the reference's source."""

from collections.abc import Iterator

from quizapp.bank.demo import Demo, linked_demo
from quizapp.bank.model import Card
from quizapp.bank.problems import ContentError, Problem
from quizapp.bank.source import SourceError, find_source


def linked_demos(cards: list[Card]) -> tuple[list[Demo], list[Problem]]:
    """Each demo that these questions name, once, and the links that lead to none."""
    demos: dict[tuple[str, str], Demo] = {}
    dead: list[Problem] = []
    for card in cards:
        try:
            link = card.bank.id, card.question.demo
            if link not in demos and (demo := linked_demo(card)):
                demos[link] = demo
        except ContentError as error:
            dead += error.problems
    return list({demo.path: demo for demo in demos.values()}.values()), dead


def dead_sources(demo: Demo) -> Iterator[Problem]:
    for link in demo.sources:
        try:
            find_source(link)
        except SourceError as error:
            line = demo.code.count("\n", 0, max(demo.code.rfind(link), 0)) + 1
            cause = f"A source link is dead: {str(error).rstrip('.')}"
            yield Problem(demo.path, line, cause, "Mend it in `SOURCES`, or remove it.")
