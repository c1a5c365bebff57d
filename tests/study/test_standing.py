from random import Random

import pytest

from quizapp.study.standing import next_unsolved, standings_after


def standings(**steps):
    return standings_after((name, s, "1") for name, taken in steps.items() for s in taken.split())


@pytest.mark.parametrize(
    ("steps", "state"),
    [
        ("", "new"),
        ("hint", "started"),
        ("started skipped solution", "skipped"),
        ("started skipped failed", "started"),
        ("skipped passed", "passed"),
    ],
)
def test_the_state(steps, state):
    assert standings(a=steps)["a"].state == state


def test_passes_hints_and_solutions_hold_in_whatever_order_two_logs_are_merged():
    steps = [("a", step, "") for step in ("started", "failed", "passed", "skipped", "solution")]
    steps += [("a", "hint", number) for number in "112"]
    for seed in range(50):
        standing = standings_after(Random(seed).sample(steps, len(steps)))["a"]
        assert (standing.state, standing.hints, standing.solution_seen) == ("passed", 2, True)


@pytest.mark.parametrize(
    ("steps", "after", "expected"),
    [
        ({}, "", "a"),
        ({}, "c", "a"),
        ({"b": "passed"}, "a", "c"),
        ({"a": "skipped", "b": "failed"}, "", "b"),
        ({"a": "skipped", "b": "passed", "c": "passed"}, "", "a"),
        ({"a": "passed", "c": "passed"}, "b", None),
    ],
)
def test_the_next_unsolved(steps, after, expected):
    assert next_unsolved(["a", "b", "c"], standings(**steps), after) == expected
