import itertools
import random

import numpy as np
import pytest

import reference_impl as tf
from reference_impl import passes

PASSES = [passes.fold_constants, passes.merge_duplicates, passes.prune]


def wasteful(x):
    scale = tf.constant(2.0) * 3.0
    _ = -x
    return x * scale + x * scale


def test_each_pass_does_its_own_job_and_leaves_its_input_alone():
    graph = passes.trace(wasteful, 1.0)
    before = str(graph)
    assert "mul = mul(Const, Const_1)" in before
    assert "mul = 6.0" in str(passes.fold_constants(graph))
    assert "add(mul_1, mul_1)" in str(passes.merge_duplicates(graph))
    assert "Neg" in before and "Neg" not in str(passes.prune(graph))
    assert str(graph) == before
    for each in PASSES:
        graph = each(graph)
    assert str(graph).splitlines() == [
        "graph(x):",
        "  mul = 6.0",
        "  mul_1 = mul(x, mul)",
        "  add = add(mul_1, mul_1)",
        "  return add",
    ]


def test_a_graph_takes_only_what_it_was_traced_for():
    with pytest.raises(TypeError, match="The graph takes"):
        passes.trace(wasteful, 1.0)([1.0, 2.0])


def test_an_error_stays_in_the_run_and_random_draws_stay_apart():
    failing = passes.fold_constants(passes.trace(lambda: tf.constant(1) // 0))
    with pytest.raises(tf.errors.InvalidArgumentError):
        failing()
    draws = passes.trace(lambda: tf.random.uniform([9]) - tf.random.uniform([9]))
    assert passes.merge_duplicates(passes.fold_constants(draws))().numpy().any()


def random_program(seed, variable, log):
    def note(value):
        log.append(value.tobytes())
        return value

    steps = [
        lambda a, b: a + b,
        lambda a, b: a - b,
        lambda a, b: a / b,
        lambda a, b: a[::-1],
        lambda a, b: a[::1],
        lambda a, b: tf.constant([0.0, 2.0]),
        lambda a, b: tf.constant([-0.0, 2.0]),
        lambda a, b: tf.unstack(tf.stack([a, b]))[1],
        lambda a, b: tf.cast(tf.cast(a, tf.float16), tf.float32),
        lambda a, b: tf.cond(a[0] > 0, lambda: b, lambda: variable.assign_sub(a) + 0),
        lambda a, b: variable.assign_add(a) + 0,
        lambda a, b: variable.read_value(),
        lambda a, b: tf.reshape(tf.numpy_function(note, [a], tf.float32), [2]),
    ]

    def program(x):
        rng = random.Random(seed)
        values = [x, tf.constant([1.0, 3.0])]
        for _ in range(12):
            step, inputs = rng.choice(steps), rng.choices(values, k=2)
            values += [step(*inputs) for _ in range(rng.randint(1, 2))]
        return rng.choices(values, k=4)

    return program


@pytest.mark.parametrize("seed", range(40))
def test_no_order_of_passes_changes_a_result_or_drops_an_effect(seed):
    variable, log, x = tf.Variable([0.0, 0.0]), [], np.array([1.5, -2], "float32")
    program = random_program(seed, variable, log)

    def observe(run):
        variable.assign([1.0, 2.0])
        log.clear()
        results = [each.numpy().tobytes() for each in run(tf.constant(x))]
        return results, variable.numpy().tobytes(), list(log)

    expected, traced = observe(program), passes.trace(program, x)
    for order in itertools.permutations(PASSES):
        graph = traced
        for each in order:
            graph = each(graph)
        assert observe(graph) == expected
