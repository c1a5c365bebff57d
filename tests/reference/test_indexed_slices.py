"""The gradient of a look-up keeps only the rows that were used."""

from oracle import assert_same, programs

SLOPE = """
v = tf.Variable([[1., 2], [3, 4], [5, 6]])
def slope():
    with tf.GradientTape() as tape:
        y = {}
    return tape.gradient(y, v)
def shown(g):
    parts = [g.values, g.indices, g.dense_shape] if isinstance(g, tf.IndexedSlices) else None
    return parts, g.shape, g.dtype, tf.convert_to_tensor(g), tf.reduce_sum(g)
shown(slope()), shown(tf.function(slope)())
"""


@programs("""
    tf.gather(v, [[2, 0], [2, 2]]) ** 2
    tf.gather(v, 1)
    tf.nn.embedding_lookup(v, c([1, 1], tf.int64))
    tf.gather(tf.identity(v), [0], axis=-2)
    tf.gather(v, [0, 1]) * tf.gather(v, [1, 1])
    tf.gather(v, [0]) * v
    tf.gather(v * v, [0, 0])
    tf.gather(v, [0, 0], axis=1)
""")
def test_which_gradients_are_slices(tensorflow, program):
    assert_same(tensorflow, SLOPE.format(program))


@programs("""
    print(-tf.IndexedSlices(c([1.]), c([0]), c([2])), tf.IndexedSlices(c([1.]), c([0])))
    tf.IndexedSlices(c([1.]), c([0]), c([2])) * 2  # raises TypeError
    tf.IndexedSlices(c([1.]), c([0]), c([2])).numpy()  # raises AttributeError
    tf.clip_by_value(tf.IndexedSlices(c([1., 2]), c([0, 0]), c([2])), 0, 1.5).values
    c(2.) * tf.IndexedSlices(c([1., 2]), c([0, 0]), c([2]))
    tf.Variable([1., 1]).assign_sub(tf.IndexedSlices(c([1.]), c([0]), c([2]))).numpy()
    tf.convert_to_tensor(tf.IndexedSlices(c([1.]), c([0])))  # raises ValueError
""")
def test_slices(tensorflow, program):
    assert_same(tensorflow, program)
