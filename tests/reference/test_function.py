from oracle import REFUSED, assert_same, outcome, programs

import reference_impl

SETUP = """
Spec = tf.TensorSpec
def shown(**options):
    return tf.function(lambda x, y=2: print(x, y) or x, **options)
"""


@programs("""
    f = tf.function(lambda x, *a, **k: print(x, a, k) or 1); f([c(1), {"a": c(1)}], c(1), Zb=c(2))
    tf.function(lambda x, x_1, Shape: x[0] - x[1] * x_1 + Shape)([c(1), c(2)], c(3), c(4))
    f = tf.function(lambda b, a, **k: b - a * k["z"] + k["y"]); f(c(1), c(2), z=c(3), y=c(4))
    f = tf.function(lambda **k: list(k)); f(a=1), f(b=1)
    f = shown(); f({"a": c(1)}), f({"b": c(1)}), f({}), f([]), f(None), f(c(1), y=c(2))
    f = tf.function(lambda s: print(s.shape) or tf.sparse.to_dense(s))
    | [f(tf.SparseTensor([[0]], [n], [size])) for n, size in [(1, 2), (2, 2), (1, 3)]]
    f = shown(reduce_retracing=True); [f(tf.ones(s)) for s in ([1], [2], [3], [2, 2], [1], [])]
    f = shown(reduce_retracing=True)
    | [f(tf.ones(s), y) for s, y in (([1, 2], 1), ([2, 2], 1), ([3, 3], 2), ([3, 3], 1))]
    f = shown(input_signature=[Spec([None])])
    | f([1, 2]), f(np.ones(3)), f(x=tf.Variable([1.])), f(c([1.]), 2), f.input_signature
    shown(input_signature=[Spec([], name="Q"), Spec(None, tf.string)])(1, "a")
    shown(input_signature=[{"a": Spec([]), "b": (Spec([1]),)}])({"a": 1, "b": ([2],)})
    shown(input_signature=[{"a": Spec([]), "b": Spec([])}])({"a": 1})  # raises TypeError
    shown(input_signature=[{"a": Spec([])}])({"a": 1, "b": 1})  # raises TypeError
    shown(input_signature=[Spec([None])])([1], 3)  # raises TypeError
    shown(input_signature=[Spec([None])])(c([1]))  # raises TypeError
    shown(input_signature=[Spec([None])])(1.)  # raises TypeError
    shown(input_signature=[Spec([None])])("a")  # raises TypeError
    shown(input_signature=[Spec([None])])()  # raises TypeError
    shown(input_signature=[1])  # raises TypeError
    shown(input_signature=Spec([]))  # raises TypeError
    Dataset.range(4).batch(2).map(shown(input_signature=[Spec([2], tf.int64)]))
    Dataset.range(2).map(shown(input_signature=[Spec(None, tf.int64)]))
    f = tf.function(lambda x: (x * 2, tf.stack([x, x]), x[1:]), [Spec([None], tf.int64)])
    | Dataset.range(4).batch(2, True).map(f)
    class Scale:
    |     @tf.function(input_signature=[Spec([])])
    |     def twice(self, x): return print(type(self).__name__) or x * 2
    | s = Scale(); s.twice(1), s.twice(2)
    f = shown(); g = f.get_concrete_function(Spec([None]))
    | g(c([1.])), f(c([1., 2])), f.get_concrete_function(c([1.])) is g
    g = tf.function(lambda x, n: x * n).get_concrete_function(c(1), 2)
    | g(c(1)), g(c(2), 2), g(x=c(3))
    f = shown(); f.get_concrete_function(Spec([None, 1])); f.get_concrete_function(Spec(None))
    | f(tf.ones([2, 1])), f(1.), f.experimental_get_tracing_count()
    shown()(Spec([]))  # raises ValueError
    tf.function(1)  # raises TypeError
    import dataclasses, weakref; Box = dataclasses.make_dataclass("Box", ["n"], frozen=True)
    | f, box = tf.function(lambda box: print("trace") or box.n), Box(1); alive = weakref.ref(box)
    | f(box), f(Box(1)), f(Box(2)), f(Box(2)); del box; alive()
    f = tf.function(lambda i: print("trace") or next(i)); numbers = iter(Dataset.range(3))
    | f(numbers), f(numbers), f(iter(Dataset.range(5, 9)))
    f = tf.function(lambda r: print(r.shape) or r)
    | [f(tf.ragged.constant(rows)) for rows in ([[1], []], [[1, 2], [3]], [[1]])]
    f = shown(); tf.config.run_functions_eagerly(True)
    | try: seen = f(c(1)), f(1), tf.config.functions_run_eagerly()
    | finally: tf.config.run_functions_eagerly(False)
    | seen, f(c(1))
    @tf.py_function(Tout=tf.int64)
    | def twice(x): return x.numpy() * 2
    | Dataset.range(2).map(twice), twice(c(1, tf.int64)), twice.__name__
    twice = tf.numpy_function(Tout=tf.int64)(lambda x: x * 2)
    | Dataset.range(2).map(twice), twice(c(1))
    tf.py_function(abs)  # raises TypeError
    tf.py_function(abs, Tout=tf.int32)  # raises TypeError
    tf.numpy_function(abs, Tout=tf.int32)  # raises TypeError
    n = c(2); tf.function(lambda: tf.ones([n]) * int(n.numpy()))()
    flag = c(True); tf.function(lambda: 1 if flag else 2)()
    n = c(2, tf.int64); Dataset.range(2).map(lambda x: x * int(n))
    tf.function(lambda batch: batch.pop("y"))({"x": c(1), "y": c(2)})  # raises ValueError
    tf.function(lambda pair: pair[0].reverse())(([c(1), c(2)],))  # raises ValueError
    tf.function(lambda d, **k: dict(d).pop("y") + k.pop("z"))({"y": c(2)}, z=c(1))
    shown(input_signature=[(Spec([]), Spec([]))])([1., 2.])  # raises TypeError
    shown(input_signature=[[Spec([]), Spec([])]])((1., 2.))  # raises TypeError
    g = shown().get_concrete_function(Spec([None]))
    | g([1, 2], 2), g(np.ones(1), y=2), g(tf.Variable([3.]), 2)
    tf.function(lambda v: v.name)(tf.Variable(1, name="count"))
    class Net:
    |     def __init__(self): self.k = 2
    |     @tf.function
    |     def f(self, x): return x * self.k
    | net, run = Net(), tf.function(lambda f: print("trace") or f(1))
    | run(net.f), run(net.f), net.f is net.f
    class Twice(tf.keras.Model):
    |     @tf.function
    |     def call(self, x, training=False): return x * 2 if training else x
    | model = Twice(); model(c([1.])), model(c([1.]), training=True)
""")
def test_function(tensorflow, program):
    assert_same(tensorflow, SETUP + program)


@programs("""
    shown().get_concrete_function(c(1))(c(1.))
    shown().get_concrete_function(c(1)).inputs
    type("Net", (), {"f": tf.function(lambda self: 1)})().f()
    shown().get_concrete_function(c(1))(1)
    shown().get_concrete_function(Spec([], name="image"))(image=c(1.))
    w = tf.Variable(1.)
    | kept = []; tf.function(lambda: kept or [w.assign_add(1.), kept.append(tf.Variable(w))])()
    kept = []; make = lambda first: kept.extend([tf.Variable(first), tf.Variable(first)])
    | tf.function(lambda: kept or make(tf.random.normal([])))()
""")
def test_refusals(program):
    assert outcome(reference_impl, SETUP + program)[0] == REFUSED
