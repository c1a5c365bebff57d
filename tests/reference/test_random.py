"""The numbers differ between back ends, so each must pass the same checks on them."""

import numpy as np
import pytest

DRAWS = {
    "uniform": lambda tf, **seed: tf.random.uniform([20], **seed),
    "normal": lambda tf, **seed: tf.random.normal([20], **seed),
    "shuffle": lambda tf, **seed: tf.random.shuffle(tf.range(20), **seed),
    "categorical": lambda tf, **seed: tf.random.categorical(tf.zeros([1, 9]), 20, **seed),
}


@pytest.fixture(autouse=True)
def seeded(tf):
    tf.random.set_seed(1)
    yield
    tf.random.set_seed(None)


@pytest.mark.parametrize("seed", [{}, {"seed": 2}])
@pytest.mark.parametrize("name", DRAWS)
def test_each_call_differs_and_the_global_seed_replays_them(tf, name, seed):
    def two_draws():
        tf.random.set_seed(1)
        return [DRAWS[name](tf, **seed).numpy().tolist() for _ in range(2)]

    first, second = two_draws()
    assert first != second
    assert two_draws() == [first, second]


def test_two_ops_with_one_seed_count_separately(tf):
    alone = tf.random.normal([3], seed=2).numpy().tolist()
    tf.random.set_seed(1)
    tf.random.uniform([3], seed=2)
    assert tf.random.normal([3], seed=2).numpy().tolist() == alone


@pytest.mark.parametrize("name", DRAWS)
def test_a_map_draws_afresh_for_each_element(tf, name):
    dataset = tf.data.Dataset.range(3).map(lambda _: DRAWS[name](tf))
    assert len({element.numpy().tobytes() for element in dataset}) == 3


@pytest.mark.parametrize("name", ["stateless_uniform", "stateless_normal"])
def test_a_stateless_op_depends_on_its_seed_alone(tf, name):
    def draw(seed):
        return getattr(tf.random, name)([4], seed)

    seeds = [[1, 2], [2, 1], [1, -2], [0, 0]]
    eager = [draw(seed).numpy().tobytes() for seed in seeds]
    tf.random.set_seed(5)
    mapped = tf.data.Dataset.from_tensor_slices(np.array(seeds, np.int64)).map(draw)
    assert [element.numpy().tobytes() for element in mapped] == eager
    assert len(set(eager)) == len(seeds)


def test_split_makes_new_seeds_repeatably(tf):
    seeds = tf.random.split([1, 2], 50).numpy().tolist()
    assert len({(1, 2), *map(tuple, seeds)}) == 51
    assert tf.random.experimental.stateless_split([1, 2], 50).numpy().tolist() == seeds


def test_the_distributions(tf):
    for normal in (
        tf.random.normal([9999], 5, 2),
        tf.random.stateless_normal([9999], [1, 2], 5, 2),
    ):
        assert [np.mean(normal), np.std(normal)] == pytest.approx([5, 2], abs=0.1)
    uniform = tf.random.stateless_uniform([9999], [1, 2], 2, 4).numpy()
    assert [uniform.min(), uniform.mean(), uniform.max()] == pytest.approx([2, 3, 4], abs=0.05)
    assert set(tf.random.stateless_uniform([99], [1, 2], -1, 2, tf.int32).numpy()) == {-1, 0, 1}
    classes = tf.random.categorical(np.log([[0.2, 0.8], [0.9, 0.1]]), 9999).numpy()
    assert classes.mean(1) == pytest.approx([0.8, 0.1], abs=0.03)


def test_shuffle_moves_whole_rows(tf):
    rows = np.arange(40).reshape(20, 2).tolist()
    shuffled = tf.random.shuffle(rows).numpy().tolist()
    assert shuffled != rows
    assert sorted(shuffled) == rows
