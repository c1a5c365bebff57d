import threading

import tensorflow as tf
from quizapp.lab.child.grading.cases import Case, between, endless
from quizapp.lab.child.grading.probes import (
    PATIENCE,
    Counted,
    until_error,
)

NEEDS = ["prefetch"]
OFF_LIMITS = ["tensorflow", "reference_impl"]


def read_ahead(work):
    source = Counted(endless())
    elements = work.prefetch(source, 3)
    next(elements)
    return source.settled(at_least=4) - 1


def order_of_events(work):
    events, received = [], threading.Event()

    def source():
        yield 0
        received.wait(PATIENCE)
        events.append("made 1")
        yield 1

    for element in work.prefetch(source(), 2):
        events.append(f"got {element}")
        received.set()
    return events


def failing():
    yield from (0, 1)
    raise KeyError("the input failed")


def threads_left(work):
    source = Counted(endless())
    elements = work.prefetch(source, 2)
    next(elements)
    source.settled(at_least=3)
    elements.close()
    threads = source.readers - {threading.current_thread()}
    for thread in threads:
        thread.join(PATIENCE)
    return sum(thread.is_alive() for thread in threads)


def cases():
    for name, count in {"the same elements": 6, "none": 0}.items():
        expected = tf.data.Dataset.range(count).prefetch(2)
        yield Case(name, f"prefetch(range({count}), 2)", expected)
    odd = [0, None, "", 1]
    yield Case("None is an element too", f"prefetch({odd}, 1)", odd)
    yield Case(
        "it reads ahead, but not far",
        "prefetch(endless(), 3): read ahead after one is taken",
        between(3, 4),
        read_ahead,
    )
    yield Case(
        "what is ready is handed over",
        "prefetch(an input that is slow to make its second element, 2)",
        ["got 0", "made 1", "got 1"],
        order_of_events,
    )
    yield Case(
        "an error arrives in its place",
        "prefetch(an input of 0, 1 and then a KeyError, 4)",
        [0, 1, "KeyError"],
        lambda work: until_error(work.prefetch(failing(), 4)),
    )
    yield Case(
        "closing ends the thread",
        "prefetch(endless(), 2): threads left after next() and close()",
        0,
        threads_left,
        note="Is the thread still waiting for room in the buffer?",
    )
