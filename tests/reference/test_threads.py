"""Parallel map and prefetch. Overlap is proved with barriers and counts, never a stopwatch."""

import gc
import itertools
import random
import subprocess
import sys
import threading

import pytest

import reference_impl as tf
from reference_impl.pipeline.interleave import Interleave, Turns
from reference_impl.pipeline.parallel_interleave import ParallelInterleave
from reference_impl.pipeline.parallel_map import ParallelMap
from reference_impl.pipeline.prefetch import Prefetch
from reference_impl.pipeline.stage import Source

PATIENCE = 20


def python_map(dataset, function, *args, **kwargs):
    return dataset.map(lambda x: tf.numpy_function(function, [x], tf.int64), *args, **kwargs)


def settle(stage):
    """Wait until every slot of a stage is filled."""
    with stage.changed:
        assert stage.changed.wait_for(
            lambda: sum(slot.ready for slot in stage.slots) >= stage.limit(), PATIENCE
        )


def test_the_calls_really_overlap():
    together = threading.Barrier(4, timeout=PATIENCE)
    dataset = python_map(tf.data.Dataset.range(12), lambda x: x + 0 * together.wait(), 4)
    assert list(dataset.as_numpy_iterator()) == list(range(12))


@pytest.mark.parametrize(
    "make",
    [lambda s: ParallelMap(s, abs, lambda: 3), lambda s: Prefetch(s, lambda: 3)],
    ids=["map", "prefetch"],
)
def test_work_ahead_is_bounded_and_starts_lazily(make, pipeline_threads):
    numbers = itertools.count()
    stage = make(Source(numbers))
    assert not pipeline_threads()
    assert next(stage) == 0
    settle(stage)
    stage.close()
    assert next(numbers) == 1 + 3


def test_the_pool_size_caps_the_threads(pipeline_threads):
    options = tf.data.Options()
    options.threading.private_threadpool_size = 2
    iterator = iter(tf.data.Dataset.range(99).map(abs, 8).with_options(options))
    next(iterator)
    assert len(pipeline_threads()) == 2


def test_order_is_kept_when_the_first_call_ends_last():
    last_began = threading.Event()

    def straggle(x):
        if x == 0:
            assert last_began.wait(PATIENCE)
        if x == 2:
            last_began.set()
        return x

    assert list(python_map(tf.data.Dataset.range(3), straggle, 3).as_numpy_iterator()) == [0, 1, 2]


@pytest.mark.parametrize("through_options", [False, True])
def test_out_of_order_the_others_pass_a_straggler(through_options):
    released = threading.Event()

    def straggle(x):
        assert x != 0 or released.wait(PATIENCE)
        return x

    options = tf.data.Options()
    options.deterministic = not through_options
    deterministic = None if through_options else False
    dataset = python_map(tf.data.Dataset.range(6), straggle, 2, deterministic)
    iterator = dataset.with_options(options).as_numpy_iterator()
    assert [next(iterator) for _ in range(5)] == [1, 2, 3, 4, 5]
    released.set()
    assert list(iterator) == [0]


def busy_pipeline():
    numbers = tf.data.Dataset.range(50).map(abs, 3).prefetch(2).repeat()
    return numbers.map(lambda x: 10 // (x - 5), tf.data.AUTOTUNE).prefetch(tf.data.AUTOTUNE)


@pytest.fixture
def without_the_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("without_the_collector")
class TestNoThreadIsLeft:
    def test_at_the_end(self, pipeline_threads):
        iterator = iter(busy_pipeline().take(3))
        assert len(list(iterator)) == 3
        assert not pipeline_threads()

    def test_after_break(self, pipeline_threads):
        for _ in busy_pipeline():
            assert pipeline_threads()
            break
        assert not pipeline_threads()

    def test_while_the_error_is_kept(self, pipeline_threads):
        with pytest.raises(tf.errors.InvalidArgumentError) as kept:
            for _ in busy_pipeline():
                pass
        assert kept.value.__traceback__
        assert not pipeline_threads()

    def test_when_a_worker_would_search_for_ever(self, pipeline_threads):
        first_pass_only = itertools.count()
        numbers = python_map(tf.data.Dataset.range(3).repeat(), lambda x: next(first_pass_only))
        assert next(iter(numbers.filter(lambda x: x == 0).prefetch(1))) == 0
        assert not pipeline_threads()

    def test_when_a_worker_is_the_one_to_collect_the_iterator(self, pipeline_threads):
        abandoned, collected = threading.Event(), threading.Event()

        def collect(x):
            if x == 1:
                abandoned.wait(PATIENCE)
                gc.collect()
                collected.set()
            return x

        cycle = [iter(python_map(tf.data.Dataset.range(9), collect, 2).prefetch(1))]
        cycle.append(cycle)
        next(cycle[0])
        del cycle
        abandoned.set()
        assert collected.wait(PATIENCE)
        for thread in threading.enumerate():
            if "tf.data" in thread.name:
                thread.join(PATIENCE)
        assert not pipeline_threads()


def test_several_threads_share_one_iterator():
    iterator, seen = tf.data.Dataset.range(2000).shuffle(9).map(abs, 2).as_numpy_iterator(), []
    readers = [threading.Thread(target=lambda: seen.extend(iterator)) for _ in range(4)]
    for reader in readers:
        reader.start()
    for reader in readers:
        reader.join()
    assert sorted(seen) == list(range(2000))


def test_a_program_exits_quietly_with_an_iterator_still_open():
    program = (
        "import reference_impl as tf\n"
        "it = iter(tf.data.Dataset.range(9).repeat().map(abs, 4).prefetch(2)); next(it)"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")


def python_source(function):
    """For `interleave`: two elements for each input, each of which calls `function`."""
    return lambda x: python_map(tf.data.Dataset.from_tensors(x).repeat(2), function)


def test_interleaved_inputs_are_really_read_at_once():
    together = threading.Barrier(3, timeout=PATIENCE)
    source = python_source(lambda x: x + 0 * together.wait())
    dataset = tf.data.Dataset.range(3).interleave(source, 3, num_parallel_calls=3)
    assert list(dataset.as_numpy_iterator()) == [0, 1, 2, 0, 1, 2]


def test_out_of_order_the_other_inputs_pass_a_slow_one():
    released = threading.Event()
    source = python_source(lambda x: x if x or released.wait(PATIENCE) else -1)
    iterator = tf.data.Dataset.range(3).interleave(source, 2, 1, 2, False).as_numpy_iterator()
    assert [next(iterator) for _ in range(4)] == [1, 1, 2, 2]
    released.set()
    assert list(iterator) == [0, 0]


NESTED = {
    "interleave": lambda busy: tf.data.Dataset.range(9).interleave(lambda _: busy, 3, 1, 2),
    "flat_map": lambda busy: tf.data.Dataset.range(9).flat_map(lambda _: busy),
    "zip": lambda busy: tf.data.Dataset.zip(busy, busy),
    "sample": lambda busy: tf.data.Dataset.sample_from_datasets([busy, busy]),
    "window": lambda busy: busy.window(2).interleave(lambda w: w.prefetch(1), 2, 1, 2),
}


@pytest.mark.usefixtures("without_the_collector")
@pytest.mark.parametrize("nest", NESTED.values(), ids=NESTED)
def test_a_break_stops_the_threads_of_inner_pipelines(nest, pipeline_threads):
    for _ in nest(tf.data.Dataset.range(50).map(abs, 3).prefetch(2)):
        assert pipeline_threads()
        break
    assert not pipeline_threads()


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("kind", ["map", "interleave"])
def test_order_holds_while_the_number_of_threads_changes(kind, seed):
    rng, threads = random.Random(seed), 0
    if kind == "map":
        stage, expected = (
            ParallelMap(Source(range(300)), str, lambda: threads),
            map(str, range(300)),
        )
    else:
        inputs = [[(n, i) for i in range(rng.randrange(9))] for n in range(60)]
        stage = ParallelInterleave(Source(inputs), Source, Turns(3, 2), lambda: threads)
        expected = Interleave(Source(inputs), Source, Turns(3, 2))
    seen = []
    for element in stage:
        seen.append(element)
        threads = rng.choice([0, 1, 4]) if rng.random() < 0.1 else threads
    stage.close()
    assert seen == list(expected)
