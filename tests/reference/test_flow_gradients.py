"""Gradients through traced control flow, custom gradients, Jacobians and `TensorArray`."""

import pytest
from oracle import REFUSED, assert_same, outcome, programs

import reference_impl

START = """
v, u = tf.Variable([2., 3.]), tf.Variable(5.)
def array(size=0, **options): return tf.TensorArray(tf.float32, size, **options)
def repeat(turns, body, *state):
    return tf.while_loop(lambda i, *_: i < turns, lambda i, *s: (i + 1, *body(i, *s)), (0, *state))
"""
SLOPES = """
def slopes(x):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = f(x)
    return y, tape.gradient(y, [x, v, u])
"""
WAYS = {
    "inside": "g = tf.function(slopes)",
    "outside": "f, g = tf.function(f), slopes",
}


@pytest.mark.parametrize("way", WAYS)
@programs("""
    tf.cond(x[0] > 0, lambda: x * x * v, lambda: -x * tf.stop_gradient(u))
    repeat(tf.cast(x[0], "int32") + 1, lambda i, y: [y * v + x], x)[1]
    repeat(3, lambda i, y: [tf.cond(y[0] > 3, lambda: y - u, lambda: y * v)], x)[1]
    repeat(2, lambda i, y: [repeat(i + 1, lambda j, z: [z * y / 4], v + 0)[1]], x)[1]
    tf.map_fn(lambda cell: cell * cell * v, x) + tf.cond(u > 0, lambda: 1., lambda: x[1])
    repeat(2, lambda i, a: [a.write(i, x[i] * v)], array(2))[1].stack() ** 2
    (a := array(2).unstack(x * v)).read(1) * a.read(1) * a.write(0, u).stack()
    repeat(2, lambda i, a: [a.write(i, x[i:] * u)], array(2, infer_shape=False))[1].concat() ** 2
""")
def test_through_control_flow(tensorflow, program, way):
    program = f"{START}def f(x): return {program}{SLOPES}{WAYS[way]}\ng(c([1., 2])), g(c([-1., 2]))"
    assert_same(tensorflow, program)


@programs("""
    count = tf.Variable(1.)
    | def f(x): return repeat(3, lambda i, y: [y * count.assign_add(1.)], x)[1]
    | tf.function(slopes)(c(1.)), count + 0
    def f(x): return repeat(2, lambda i, y: [y * tf.random.uniform([])], x)[1]
    | y, (slope, *_) = tf.function(slopes)(c(1.)); abs(y - slope) < 1e-6
    f = tf.function(lambda x: repeat(2, lambda i, y: [y * y * u], x)[1])
    | with tf.GradientTape() as outer: _, (slope, *_) = slopes(c(2.))
    | outer.gradient(slope, u)
    def f(x, w):
    |     with tf.GradientTape() as tape: y = tf.cond(x > 0, lambda: w * w * x, lambda: x)
    |     return y, tf.stop_gradient(tape.gradient(y, w))
    | with tf.GradientTape() as outer: outer.watch(x := c(3.)); y, slope = tf.function(f)(x, u)
    | slope, outer.gradient(y, x)
    class Layer:
    |     @tf.custom_gradient
    |     def call(self, x): return x * 2, lambda up: up * 7
    | f = Layer().call; slopes(c(1.))
    f = tf.custom_gradient(lambda x: (x, lambda up: (up, up))); slopes(c(1.))  # raises ValueError
    f = tf.custom_gradient(lambda x: (x, tf.function(lambda up: up * 3))); slopes(c(1.))
    import copy; f = lambda x: copy.copy(x * 2) * copy.deepcopy(x * u); slopes(c(1.))
""")
def test_effects_happen_once_and_tapes_nest(tensorflow, program):
    assert_same(tensorflow, START + SLOPES + program)


@pytest.mark.parametrize("way", ["g = slopes", *WAYS.values()], ids=["eager", *WAYS])
@programs("""
    def f(x): e = tf.exp(x); return x * x, lambda up: up * e
    def f(x): return x * v, lambda up, variables: (up * 7, [up * x * variables[0]])
    def f(x): return x * v, lambda up: up  # raises TypeError
    def f(x): return (x + 1, x * 2), lambda a, b: a * 10 + b
    def f(x): return x + 1, lambda up: None
""")
def test_custom_gradient(tensorflow, program, way):
    program = f"{START}{program}\nf = tf.custom_gradient(f){SLOPES}{way}\ng(c([0., 0]))"
    assert_same(tensorflow, program)


@programs("""
    with tf.GradientTape() as tape: y = v[:, None] * v * u
    | tape.jacobian(y, {"v": v, "u": u, "none": tf.Variable(1.)})
    with tf.GradientTape() as tape: y = v * v
    | print(tape.jacobian(y, u, "zero")); tape.gradient(y, v)  # raises RuntimeError
    with tf.GradientTape() as tape: y = v * v
    | tape.jacobian(y, v, experimental_use_pfor=False)  # raises RuntimeError
    def f(x):
    |     with tf.GradientTape(True) as tape: tape.watch(x); y = x[:, :1] * x * v
    |     return tape.batch_jacobian(y, x), tape.batch_jacobian(y, x * 2)
    | tf.function(f, [tf.TensorSpec([None, 2])])(c([[1., 2], [3, 4], [5, 6]]))
    with tf.GradientTape() as tape: y = v * v
    | tape.batch_jacobian(y, v)  # raises ValueError
    with tf.GradientTape() as tape: y = v * u; tape.reset(); y += u * u
    | tape.gradient(y, [u, v])
    tf.GradientTape().reset()  # raises ValueError
""")
def test_jacobians_and_reset(tensorflow, program):
    assert_same(tensorflow, START + program)


@pytest.mark.parametrize("mode", ["f()", "tf.function(f)()"], ids=["eager", "traced"])
@programs("""
    a = array(3).write(1, [1, 2]); return a.stack(), a.concat(), a.size(), a.gather([1, 1])
    a = array(2, element_shape=[]); a.write(0, 5.); return a.stack()
    a = array(1).write(0, 1.); return a.read(0), a.read(0)  # may raise InvalidArgumentError
    a = array(dynamic_size=True).write(2, 1.); return a.size(), repr(a.stack().shape), a.stack()
    return array(1).write(1, 1.).stack()  # raises InvalidArgumentError, OutOfRangeError
    return array(1).write(0, 1.).read(-1)  # raises InvalidArgumentError, OutOfRangeError
    return array(2).write(0, 1.).write(1, [1.]).stack()  # raises ValueError
    return array(element_shape=[2]).stack()
    return array().stack()  # may raise InvalidArgumentError
    a = repeat(2, lambda i, a: [a.write(i, v)], array(2))[1]
    | return repr(a.stack().shape), repr(a.element_shape), a.read(1)
    a = array(2); a = tf.cond(u > 0, lambda: a.write(0, v), lambda: a)
    | return repr(a.stack().shape), a.stack()
    a = tf.cond(u > 0, lambda: array(1).write(0, u), lambda: array(2).unstack(v))
    | return a.stack()
    return tf.while_loop(lambda i, y: i < 2, lambda i, y: (i + 1, y * 2), (0, 1), None, 1, True,
    |     False, maximum_iterations=c(3))
    return tf.while_loop(lambda i: i < 9, lambda i: [i + 1], [c(0)], maximum_iterations=1)
    return tf.while_loop(lambda y: tf.size(y) < 5, lambda y: [tf.concat([y, y], 0)], [v + 0],
    |     shape_invariants=[tf.TensorShape([None])])
""")
def test_tensor_arrays_and_loop_options(tensorflow, program, mode):
    body = program.replace("\n", "\n    ")
    assert_same(tensorflow, f"{START}def f():\n    {body}\n{mode}")


@programs("""
    def f(x):
    |     with tf.GradientTape() as inner: y = tf.cond(x > 0, lambda: u * u, lambda: x)
    |     return inner.gradient(y, u)
    | tf.function(slopes)(c(1.))
    outside = array(1); tf.function(lambda: outside.write(0, 1.).stack())()
""")
def test_refusals(program):
    assert outcome(reference_impl, START + SLOPES + program)[0] == REFUSED
