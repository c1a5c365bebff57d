"""AUTOTUNE against every hand-set choice, on pipelines that want different things."""

import itertools
import time
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any

import numpy as np
from workloads import seconds

import reference_impl as tf

ROUNDS, TARGET = 9, 0.9
AUTO = tf.data.AUTOTUNE
BLOB = zlib.compress(np.random.default_rng(0).integers(0, 16, 400_000, np.uint8).tobytes(), 1)


def waiting(delay: Callable[[int], float]) -> Callable[[Any], Any]:
    def wait(number: int) -> int:
        time.sleep(delay(number))
        return number

    return lambda number: tf.numpy_function(wait, [number], tf.int64)


def inflate(_: Any) -> Any:
    return tf.io.decode_compressed(BLOB, "ZLIB")


def too_quick(calls: int | None) -> Any:
    return tf.data.Dataset.range(100_000).map(lambda x: (x * 3 + 1) % 7, calls).batch(256)


def computing(calls: int | None) -> Any:
    return tf.data.Dataset.range(1000).map(inflate, calls)


def fetch_then_compute(fetchers: int | None, inflaters: int | None) -> Any:
    fetched = tf.data.Dataset.range(1000).map(waiting(lambda _: 0.008), fetchers)
    return fetched.map(inflate, inflaters)


def slowing_down(calls: int | None) -> Iterator[Any]:
    """The first half needs one thread to keep up with the consumer, and the second six."""
    fetch = waiting(lambda number: 0.001 if number < 500 else 0.018)
    for element in tf.data.Dataset.range(1000).map(fetch, calls):
        time.sleep(0.003)
        yield element


PIPELINES: dict[str, tuple[Any, list[Any]]] = {
    "arithmetic on scalars": (too_quick, [[None, 2]]),
    "inflating": (computing, [[None, 1, 2, 3, 4, 8, 16]]),
    "fetching, then inflating": (fetch_then_compute, [[4, 8, 16], [None, 2, 4, 8]]),
    "fetching that slows down midway": (slowing_down, [[4, 6, 8, 12, 16]]),
}


def autotune() -> Iterator[tuple[bool, str]]:
    for name, (build, choices) in PIPELINES.items():
        best = min(itertools.product(*choices), key=lambda setting: seconds(build(*setting)))
        by_hand, tuned = partial(build, *best), partial(build, *[AUTO] * len(choices))
        shares = sorted(seconds(by_hand()) / seconds(tuned()) for _ in range(ROUNDS))
        figures = f"{median(shares):.0%} of the best hand-set choice {best}, lowest {shares[0]:.0%}"
        yield median(shares) >= TARGET, f"AUTOTUNE, {name}: {figures} (at least {TARGET:.0%})"
