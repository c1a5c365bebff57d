import random

import numpy as np
import pytest
from oracle import assert_same, programs

BOTH_WAYS = """
inputs = [c(each) for each in arrays]
with tf.GradientTape() as tape:
    tape.watch(inputs)
    out = tf.einsum(equation, *inputs)
    target = out * out
traced = tf.function(lambda *xs: tf.einsum(equation, *xs)).get_concrete_function(*inputs)
out, traced(*inputs), tape.gradient(target, inputs)
"""


@pytest.mark.parametrize("seed", range(25))
def test_random_equations(tensorflow, seed):
    rng = random.Random(seed)
    lengths = {label: rng.randint(1, 4) for label in "abcdE"}
    terms = [rng.sample(list(lengths), rng.randint(0, 3)) for _ in range(rng.randint(1, 3))]
    used = sorted({label for term in terms for label in term})
    dots = rng.choice(["", "..."])
    equation = ",".join(dots + "".join(term) for term in terms)
    if seed % 4:
        equation += "->" + "".join(rng.sample(used, rng.randint(0, len(used)))) + dots
    batches = [[], [2], [3, 1], [3, 2]] if dots else [[]]
    shapes = [rng.choice(batches) + [lengths[label] for label in term] for term in terms]
    arrays = [np.random.default_rng(seed).integers(-3, 4, shape) * 1.0 for shape in shapes]
    assert_same(tensorflow, BOTH_WAYS, equation=equation, arrays=arrays)


@programs("""
    tf.einsum("ii->i", c([[1, 2], [3, 4]])), tf.einsum("ii", c([[1., 2], [3, 4]]))
    tf.einsum("bij, bjk -> bik", tf.ones([4, 40, 30]), tf.ones([4, 30, 2]))
    tf.einsum("ij,jk->ik", tf.ones([2, 3]), tf.ones([1, 2]))  # raises InvalidArgumentError
    tf.einsum("ij,jk->ik", tf.ones([2]), tf.ones([2, 2]))  # raises InvalidArgumentError
    tf.einsum("i,i", tf.ones([2]), c([1, 2]))  # raises InvalidArgumentError
    Dataset.from_tensors([1., 2]).batch(2).map(lambda x: tf.einsum("bi,bj->bij", x, x))
    tf.einsum("i,i", c([1, 2]), [1, 2])  # raises AttributeError
""")
def test_edges(tensorflow, program):
    assert_same(tensorflow, program)
