import pytest
from oracle import REFUSED, assert_same, outcome, programs

import reference_impl

SETUP = """
v, w, x, Tape = tf.Variable(3.), tf.Variable([1., 2]), c(2.), tf.GradientTape
def slope(f, sources, **options):
    with Tape() as tape:
        tape.watch(x)
        y = f()
    return tape.gradient(y, sources, **options)
"""

TAPES = programs("""
    slope(lambda: v * v * x + v, [v, x, w])
    slope(lambda: {"a": v * w, "b": [x * x]}, {"p": (v, [w]), "q": x})
    slope(lambda: x, x), slope(lambda: v, v), slope(lambda: c(1.), x), slope(lambda: v + 1, [])
    slope(lambda: v * 2, [v, w], unconnected_gradients="zero")
    slope(lambda: v * 2, w, unconnected_gradients=tf.UnconnectedGradients.ZERO)
    slope(lambda: v * 2, w, unconnected_gradients="other")  # raises ValueError
    slope(lambda: w * v, [w, v], output_gradients=c([10., 100]))
    slope(lambda: [w * v, v * v], v, output_gradients=[c([1., 2]), c(5.)])
    slope(lambda: tf.cast(tf.cast(x, tf.int32), tf.float32), x), slope(lambda: x > 1, x)
    slope(lambda: tf.stack([w, w * w], -1) * [[1, 2], [3, 4]], w), slope(lambda: [v, x][0] * 2, v)
    slope(lambda: tf.stack([w, w * w], 1) * [[1, 2], [3, 4]], w)
    slope(lambda: v.assign_add(x) * 2, [v, x])
    slope(lambda: (v * v, v.assign(5.))[0], v)
    slope(lambda: None, v)  # raises TypeError
    slope(lambda: v * 2, None)  # raises TypeError
    slope(lambda: v * 2, 1.)  # raises AttributeError
    slope(lambda: tf.cond(x > 1, lambda: v * x, lambda: w), [v, x, w]) if eager else 0
    slope(lambda: tf.map_fn(lambda e: e * e * v, w), [v, w]) if eager else 0
    slope(lambda: tf.while_loop(lambda a: a < 9, lambda a: a * x, [x]), x) if eager else 0
    slope(lambda: sum(row * row for row in w * x), [w, x]) if eager else 0
    slope(lambda: tf.numpy_function(np.sin, [c(1.)], tf.float32) * x, x)
    slope(lambda: tf.py_function(lambda a: a * a, [x], tf.float32) * v, v)
    slope(tf.function(lambda: v * v * x), [v, x, w])
    slope(lambda: tf.function(lambda a, b: a * a * 2)(x, v), [x, v])
    slope(lambda: tf.function(lambda a, b: (a * 2, b * 2, 1))(x, v)[0], [x, v])
    inner = tf.function(lambda a: a * v * x)
    | slope(lambda: tf.function(lambda a: inner(inner(a)))(w), [v, w, x])
    def f():
    |     y = x * 2
    |     return tf.function(lambda: tf.function(lambda: y * y)() + y)()
    | slope(f, x)
    slope(lambda: slope(lambda: x * x * x * v, x), [x, v])
    cube = tf.function(lambda a: a * a * a); slope(lambda: slope(lambda: cube(x), x), x)
    slope(tf.function(lambda: slope(lambda: v * v * v, v)), v)
    with Tape() as tape: y = x * frozen * v * count_as_float()
    | tape.gradient(y, [x, frozen, v, count])
    with Tape(watch_accessed_variables=False) as tape:
    |     tape.watch([frozen, {"w": w}]); y = frozen * v * w
    | tape.gradient(y, [frozen, v, w])
    with Tape() as tape: y = x * x; tape.watch(x); z = y * x
    | tape.gradient(z, [x, y])
    with Tape() as tape: y = v * 2; z = y * y
    | tape.gradient(z, [y, v])
    with Tape() as tape: y = w * v * frozen
    | print([each.shape for each in tape.watched_variables()])
    | tape.gradient(y, tape.watched_variables())
    with Tape() as tape: y = v * v
    | print(tape.gradient(y, v).shape); tape.gradient(y, v)  # raises RuntimeError
    with Tape(persistent=True) as tape: y = v * v; z = y * y
    | tape.gradient(y, v), tape.gradient(z, v)
    with Tape(persistent=True) as tape: first = tape.gradient(v * v * v, v)
    | first, tape.gradient(first, v)
    with Tape() as tape: first = tape.gradient(v * v, v)
    | first
    with Tape() as tape:
    |     with tape.stop_recording(): y = v * v
    |     z = y * v
    | tape.gradient(z, v)
    tape = Tape()
    | with tape: y = v * v
    | outside = v * 2
    | with tape: z = y * v * outside
    | tape.gradient(z, v)
    with Tape() as tape, tape: pass
    | 1  # raises ValueError
    with Tape() as tape: tape.watch(1.)
    | 1  # raises ValueError
    Tape().gradient(x, x)  # raises RuntimeError
    a = c(1.); slope(lambda: a, a), slope(lambda: frozen, frozen), slope(lambda: a * x, a)
    slope(lambda: x * 2, [x, None])  # raises TypeError
    u = v.assign(2.); slope(lambda: u * u, v), slope(lambda: u * v, v)
    slope(lambda: v * w, {"w": w, "v": v}.values())
    with Tape() as tape: pass
    | tape.watch(x)
    | with tape: y = x * x
    | tape.gradient(y, x)
""")
MORE = """
frozen, count = tf.Variable(5., trainable=False), tf.Variable(2)
count_as_float = lambda: tf.cast(count, tf.float32)
"""


@TAPES
@pytest.mark.parametrize("eager", [True, False], ids=["eager", "traced"])
def test_gradients(tensorflow, program, eager):
    *steps, last = program.splitlines()
    if not eager:
        *first, last = last.split("; ")
        body = "".join(f"    {line}\n" for line in [*steps, *first, f"return {last}"])
        program = f"def traced():\n{body}tf.function(traced, autograph=False)()"
    assert_same(tensorflow, SETUP + MORE + program, eager=eager)


@programs("""
    slope(lambda: tf.py_function(lambda a: a * a, [x], tf.float32), x)
    slope(lambda: w * 2, w, output_gradients=c(1.))
    z = tf.Variable(1j); slope(lambda: z * z, z)
    def f():
    |     with Tape() as tape: return tf.cond(x > 0, lambda: tape.gradient(v * v, v), lambda: x)
    | tf.function(f)()
""")
def test_a_missing_gradient_is_refused_and_not_taken_for_zero(program):
    assert outcome(reference_impl, SETUP + program)[0] == REFUSED


def test_a_constant_made_of_a_tensor_keeps_its_gradient(tensorflow):
    program = """
        x = c(3.0)
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = tf.constant(x) * 2
        tape.gradient(y, x)
    """
    assert_same(tensorflow, program)
