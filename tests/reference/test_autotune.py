"""The tuner's parts on invented timings, then the whole on pipelines that really run."""

import logging
import re
import threading
import time

import pytest

import reference_impl as tf
from reference_impl.pipeline.autotune.hill_climb import Budget, Costs, hill_climb
from reference_impl.pipeline.autotune.meter import Meter
from reference_impl.pipeline.autotune.prefetch_depth import PrefetchDepth
from reference_impl.pipeline.autotune.tuner import Tuner
from reference_impl.pipeline.autotune.wait import chance_empty

AMPLE = Budget(cores=4, memory=10**9, threads=16)


def costs(computing=0.0, blocked=0.0, consumer=0.0, size=100, calls=1):
    return Costs(computing, blocked, consumer, size, calls)


@pytest.mark.parametrize("ratio", [0, 0.3, 1, 1.0001, 2.5, 1e6])
@pytest.mark.parametrize("capacity", [1, 2, 9])
def test_the_wait_formula_is_the_queues_steady_state(ratio, capacity):
    weight_of_each_fill = [ratio**n for n in range(capacity + 1)]
    assert chance_empty(1, ratio, capacity) == pytest.approx(1 / sum(weight_of_each_fill))


def test_the_wait_formula_does_not_overflow():
    assert chance_empty(1e-9, 10, 256) == 0


@pytest.mark.parametrize(
    ("stages", "budget", "threads"),
    [
        ([costs(computing=1)], AMPLE, [4]),
        ([costs(computing=1)], Budget(1, 10**9, 16), [1]),
        ([costs(blocked=1)], AMPLE, [16]),
        ([costs(computing=1, blocked=1)], AMPLE, [11]),
        ([costs(blocked=1, size=100)], Budget(4, 350, 16), [3]),
        ([costs(blocked=1, consumer=100)], AMPLE, [1]),
        ([costs(computing=3), costs(computing=1)], AMPLE, [3, 1]),
        ([costs(computing=1, calls=30), costs(computing=10)], AMPLE, [3, 1]),
        ([costs(blocked=9), costs(blocked=1)], Budget(4, 400, 16), [3, 1]),
        ([costs()], AMPLE, [1]),
    ],
)
def test_hill_climb(stages, budget, threads):
    assert hill_climb(stages, budget) == threads


def measure(meter, elapsed, computing, rivals):
    for _ in range(3):
        meter.add_call(elapsed, computing, size=1)
    meter.update(rivals)
    return meter.costs.blocked


def test_queueing_for_a_core_is_not_taken_for_blocking():
    meter = Meter("map")
    assert measure(meter, elapsed=5, computing=5, rivals=1) == 0
    assert measure(meter, elapsed=20, computing=5, rivals=4) == 0


def test_the_meter_follows_a_change_in_blocking():
    meter = Meter("map")
    assert measure(meter, elapsed=2, computing=0, rivals=1) == 2
    assert measure(meter, elapsed=10, computing=0, rivals=4) == 10
    assert measure(meter, elapsed=1, computing=0, rivals=9) == 1


def depth_after(fills, affordable=10**9, start=1):
    depth = PrefetchDepth()
    depth.depth = start
    for buffered in fills:
        depth.observe(buffered, affordable)
    return depth.depth


def test_prefetch_depth_grows_only_after_full_then_empty():
    assert depth_after([0, 0, 0]) == 1
    assert depth_after([1, 1, 1]) == 1
    assert depth_after([1, 0, 0]) == 2
    assert depth_after([1, 0, 1, 0]) == 2
    assert depth_after([1, 0, 2, 1, 0]) == 4
    assert depth_after([4096, 0], start=4096) == 6144
    assert depth_after([1, 0, 2, 0], affordable=3) == 2


def test_buffers_share_one_memory_budget():
    tuner, first, second = Tuner(Budget(2, 500, 16)), PrefetchDepth(), PrefetchDepth()
    for _ in range(5):
        for depth in (first, second):
            tuner.record_request(depth, buffered=depth.depth, size=100)
            tuner.record_request(depth, buffered=0, size=100)
    assert (first.depth, second.depth) == (2, 2)


def peak_overlap(configure=lambda options: None):
    lock, running, peak = threading.Lock(), 0, 0

    def wait(x):
        nonlocal running, peak
        with lock:
            running += 1
            peak = max(peak, running)
        time.sleep(0.01)
        with lock:
            running -= 1
        return x

    options = tf.data.Options()
    configure(options)
    dataset = tf.data.Dataset.range(40).map(
        lambda x: tf.numpy_function(wait, [x], tf.int64), tf.data.AUTOTUNE
    )
    assert list(dataset.with_options(options).as_numpy_iterator()) == list(range(40))
    return peak


def test_a_blocked_map_gets_threads_and_the_decision_is_logged(caplog):
    with caplog.at_level(logging.INFO, "reference_impl.autotune"):
        assert peak_overlap() > 2
    assert re.search(r"threads 1 -> \d+ \(busy .* ms, blocked .* ms\)", caplog.text)


def test_a_running_map_keeps_to_its_budgets():
    assert peak_overlap(lambda o: setattr(o.autotune, "ram_budget", 2 * 8)) == 2
    assert peak_overlap(lambda o: setattr(o.threading, "private_threadpool_size", 3)) == 3


def test_a_bursty_consumer_deepens_the_prefetch(caplog):
    slow = tf.data.Dataset.range(24).map(
        lambda x: tf.numpy_function(lambda v: time.sleep(0.002) or v, [x], tf.int64)
    )
    with caplog.at_level(logging.INFO, "reference_impl.autotune"):
        for x in slow.prefetch(tf.data.AUTOTUNE):
            if x % 6 == 0:
                time.sleep(0.05)
    assert "prefetch: depth 1 -> 2" in caplog.text


def test_calls_too_quick_for_a_thread_get_none_until_they_slow_down():
    tuner, meter = Tuner(Budget(2, 10**9, 16)), Meter("map")
    tuner.meters["key"] = meter

    def threads_after(elapsed):
        for _ in range(5):
            meter.add_call(elapsed, computing=0.00001, size=8)
        tuner.retune()
        return meter.threads

    assert [threads_after(seconds) for seconds in (0.00002, 0.01, 0.00002)] == [0, 16, 0]
