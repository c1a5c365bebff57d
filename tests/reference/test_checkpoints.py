"""Modules, and checkpoints of variables and Keras objects."""

import json
from pathlib import Path

import oracle
import pytest
from oracle import REFUSED, assert_same, outcome, programs

import reference_impl
from reference_impl.failures import Unsupported

START = """
import os
V, C, Manager = tf.Variable, tf.train.Checkpoint, tf.train.CheckpointManager
def module(**parts):
    made = tf.Module()
    for name, part in parts.items():
        setattr(made, name, part)
    return made
def verdicts(status):
    found = []
    for check in "nontrivial_match", "existing_objects_matched", "consumed":
        try:
            found.append(getattr(status.expect_partial(), "assert_" + check)() is status)
        except AssertionError:
            found.append(False)
    return found
"""


@programs("""
    m = module(z=V(1), a=[V(2), {"y": V(3, False), "x": V(4)}], b=module(v=V(5)), n=7)
    | m.again, m.b.parent = m.z, m
    | m.variables, m.trainable_variables, m.non_trainable_variables, m.submodules == (m.b,)
    m = module(b=module(x=module(v=V(1)), v=V(2)), a=(module(v=V(3)),)); m.variables
    [type(n, (tf.Module,), {})().name for n in ("MyMLPBlock", "Conv2D", "_Own", "a_B")]
    tf.Module("a b")  # raises ValueError
    m = module(layer=tf.keras.layers.Dense(1)); m.layer(tf.ones([1, 1])); m.w = m.layer.kernel
    | m.variables, m.submodules
    with tf.name_scope("a") as outer, tf.name_scope("b") as inner: m = tf.Module("m"); v = V(1)
    | with tf.name_scope("c"), m.name_scope: w = V(1, name="w")
    | outer, inner, v.name, w.name, m.name_scope.name, V(1).name
    class Lazy(tf.Module):
    |     @tf.Module.with_name_scope
    |     def __call__(self, x):
    |         if not hasattr(self, "w"): self.w = V(2, name="w")
    |         return x * self.w
    | m, n = Lazy(), Lazy("n"); m(3), tf.function(n)(c(3)), m.variables, n.variables
    import collections, types
    | module(q=collections.deque([V(1)]), d=types.MappingProxyType({"a": V(2)})).variables
    import copy; m = module(v=V(1, False, name="v")); m.l = [m.v, V(2)]; n = copy.deepcopy(m)
    | n.v.assign(5); m.variables, n.variables, n.trainable_variables
    V(1.).trainable = False
    | 0  # raises AttributeError
""")
def test_a_module(tensorflow, program):
    assert_same(tensorflow, START + program)


@pytest.mark.parametrize("path", ["saved", "None"])
@pytest.mark.parametrize("late", ["", "m.kernel = V(1)", "m.block = module(bias=V(1))"])
@programs("""
    module(block=module(bias=V(0)), kernel=V(0))
    module(weight=V(0), block=module(bias=V(0)))
    module(block=module(kernel=V(0), bias=V(0)))
    module(kernel=V(0))
    module()
""")
def test_a_restore_fills_and_reports(tensorflow, program, late, path):
    steps = f"""
saved = C(model=module(kernel=V(7), block=module(bias=V(3)), epoch=5)).save("a")
m = {program}
status = C(model=m).restore({path})
before = verdicts(status)
{late}
before, verdicts(status), m.variables
"""
    assert_same(tensorflow, START + steps)


@programs("""
    k = C(a=[V(1), 2, (V([b"x"]),)], d={"x/y.z": V([[1.5]])}, m=module(b=V(True))); k.e = k.a[0]
    | k.save("f/a"), k.save("f/a"), k.write("f/b"), k.save_counter, tf.train.list_variables("f")
    C(v=V(1)).save("f/a"); sorted(os.listdir("f")), open("f/checkpoint").read()
    p = C(v=V(["é", ""]), w=V(2j)).save("a"); k = C(v=V(["", ""]), w=V(0j)); k.restore(p)
    | k.v, k.w, k.save("a"), tf.train.latest_checkpoint("."), tf.train.latest_checkpoint("no")
    a, b = C(v=V(1)).save("a"), C(v=V(2)).write("b")
    | [verdicts(f(p)) for p in (a, b) for f in (C(v=V(0)).read, C(v=V(0)).restore, C().read)]
    p = C(m=module(l=[V(1), V(2)], d={"k": V(3)})).save("a"); m = module(l=[], d={}); old = V(0)
    | s = C(m=m).restore(p); m.l.append(V(0)); m.l.append(old); m.d["k"] = V(0)
    | old.assign_add(10); m.variables, verdicts(s)
    v = V(5); p = C(a=v, b=v).save("a"); k = C(b=V(0)); verdicts(k.restore(p)), k.b
    v = V(5); p = C(a=v, b=v).save("a"); k = C(a=V(0), b=V(0)); verdicts(k.restore(p)), k.a, k.b
    p = C(module(v=V(4)), step=V(9)).save("a"); m = module(); C(m).restore(p).expect_partial()
    | m.v = V(0); m.v, tf.train.list_variables(p)
    p = C(module(v=V(4))).save("a"); k = C(v=V(0)); verdicts(k.restore(p)), k.v
    k = C(); [k.restore(C(v=V(n)).save(str(n))) for n in (1, 2)]; k.v = V(0); k.v
    m = module(); C(m=m).restore(C(m=module(v=V(7))).save("a"))
    | def f():
    |     if not hasattr(m, "v"): m.v = V(0)
    |     return m.v.assign_add(1)
    | g = tf.function(f); g(), g()
    k = C(v=V(1)); p = k.save("a"); f = tf.function(lambda: k.v + 0); k.v.assign(2)
    | f(), verdicts(k.restore(p)), f()
    C(v=V([0, 0])).restore(C(v=V([1])).save("a"))  # raises ValueError
    C(v=V(0.0)).restore(C(v=V(1)).save("a"))  # raises InvalidArgumentError
    C(v=V(0)).restore("missing")  # raises NotFoundError
    C(step=3)  # raises ValueError
    C(v=c(3))  # raises ValueError
    C(m=tf.keras.metrics.Mean())  # raises ValueError
    C(d={1: V(1)}).save("a")  # raises ValueError
    tf.train.list_variables(".")  # raises ValueError
    tf.train.list_variables(C(d=Dataset.range(1), f=tf.function(abs)).write("a"))
    k = C(v=V(0)); m = Manager(k, "f", 2); first = m.latest_checkpoint, m.restore_or_initialize()
    | saved = [m.save(), m.save(), m.save(7), m.save(k.v)]; k = C(v=V(1)); n = Manager(k, "f", 2)
    | first, saved, n.checkpoints, n.restore_or_initialize(), k.v, n.save(), sorted(os.listdir("f"))
    k = C(v=V(0)); k.save("f/old"); m = Manager(k, "f", None, checkpoint_name="x")
    | m.latest_checkpoint, m.checkpoints, m.save(), m.save(), m.checkpoints
    k = C(v=V(0)); m = Manager(k, "f", 1, step_counter=k.v, checkpoint_interval=3)
    | [(k.v.assign_add(1), m.save())[1] for _ in range(5)], m.save(check_interval=False)
    Manager(C(), "f", 1, init_fn=lambda: print("new")).restore_or_initialize()
    Manager(C(), "f", 0)  # raises ValueError
    k = C(step=V(1), gone=V(1)); k.step = k.step + 1; del k.gone; j = C(step=V(0))
    | verdicts(j.restore(k.save("a"))), j.step
    import collections, functools
    | class Lazy(tf.Module): w = functools.cached_property(lambda self: V(1))
    | m = Lazy(); m.d = collections.defaultdict(list, a=[V(2)]); m.w
    | m.variables, tf.train.list_variables(C(m=m).write("a"))
    import collections; Pair = collections.namedtuple("Pair", "b a"); k = C(p=[V(0), V(0)])
    | verdicts(k.restore(C(p=Pair(V(1), V(2))).save("a"))), k.p[0], k.p[1]
    p = C(m=module(l=[V(1)], t=(V(2),))).save("a"); m = module(l=[], t=()); s = C(m=m).restore(p)
    | m.l, m.t = [V(0)], (V(0),); m.variables, verdicts(s)
    v = V(0); verdicts(C(a=v, b=v).restore(C(a=V(1), b=V(2)).save("a"))), v
    k = C(v=V(1)); k.save("f/a"); k.restore("f")  # raises DataLossError
    C(sizes=(1, 2))  # raises ValueError
""")
def test_saving_and_restoring(tensorflow, program):
    assert_same(tensorflow, START + program)


KERAS = """
K, L, x = tf.keras, tf.keras.layers, np.float32([[[1, 2], [3, 5]]])
def filled(model, value):
    model(x)
    for i, weight in enumerate(model.weights):
        weight.assign(np.full(weight.shape, value + i / 8, weight.dtype))
    return model
class Net(K.Model):
    def __init__(self):
        super().__init__()
        self.first, self.listed, self.pair = L.Dense(1), [L.Dense(1)], (L.Dense(1),)
    def call(self, x):
        return self.pair[0](self.listed[0](self.first(x)))
def step(model, optimizer):
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(model(x) ** 2)
    optimizer.apply(tape.gradient(loss, model.trainable_weights), model.trainable_weights)
"""


@programs("""
    p = C(m=filled(Net(), 1)).save("a"); n = filled(Net(), 5)
    | verdicts(C(m=n).restore(p)), n.get_weights()
    new = lambda: K.Sequential([
    |     L.Conv1D(1, 1), L.BatchNormalization(), L.LayerNormalization(), L.Dropout(0.5),
    |     L.LSTM(1, return_sequences=True), L.GRU(1)])
    | p = C(filled(new(), 1)).save("a"); n = new(); s = C(n).restore(p)
    | verdicts(s), n(x), verdicts(s), n.get_weights()
    def new():
    |     i = K.Input((2, 2)); return K.Model(i, L.MultiHeadAttention(1, 1)(i, i) + i)
    | p = C(m=filled(new(), 1)).save("a"); n = new(); verdicts(C(m=n).restore(p)), n.get_weights()
    m, o = filled(L.Dense(1), 1), K.optimizers.Adam(0.1); step(m, o); p = C(m=m, o=o).save("a")
    | n, q = L.Dense(1), K.optimizers.Adam(0.5); s = C(m=n, o=q).restore(p); before = verdicts(s)
    | step(n, q); before, verdicts(s), n.get_weights(), [v.numpy() for v in q.variables]
    m, o = filled(L.Dense(1), 1), K.optimizers.SGD(0.01, 0.9); step(m, o)
    | n, q = L.Dense(1), K.optimizers.SGD(0.01, 0.9); C(m=n, o=q).restore(C(m=m, o=o).save("a"))
    | f = tf.function(lambda: step(n, q)); f(); f(); n.get_weights(), q.iterations.numpy()
    def new():
    |     m = filled(K.Sequential([L.Dense(1)]), 1); m.compile("rmsprop", "mse", run_eagerly=True)
    |     return m
    | m, n = new(), new(); m.fit(x, x, verbose=0); s = C(m=n).restore(C(m=m).save("a"))
    | verdicts(s), n.fit(x, x, verbose=0).history, verdicts(s), n.get_weights()
    m, n = L.Normalization(), L.Normalization(); m.adapt(x); n.adapt(x)
    | verdicts(C(m=n).restore(C(m=m).save("a"))), n.get_weights(), n(x)
""")
def test_keras_objects(tensorflow, monkeypatch, program):
    monkeypatch.setattr(oracle, "TOLERANCE", {"rtol": 1e-4, "atol": 1e-5})
    assert_same(tensorflow, START + KERAS + program)


@programs("""
    tf.function(lambda: C(v=V(1)).write("a"))()
    tf.train.list_variables(C(m=tf.keras.layers.Dense(1)).save("a"))
    C(m=module()).restore(C(m=tf.keras.layers.Dense(1)).save("a"))
    m, n = [tf.keras.layers.Normalization() for _ in "mn"]; m.adapt(np.eye(2)); n.build((2, 2))
    | C(m=n).restore(C(m=m).save("a"))
    Manager(C(), "f", 1, keep_checkpoint_every_n_hours=1)
    C().restore(C().save("a") + ".index")
    import copy; copy.deepcopy(iter(Dataset.range(3)))
""")
def test_what_is_refused(program):
    assert outcome(reference_impl, START + program)[0] == REFUSED


def test_tensorflows_files_are_refused(tensorflow, tmp_path):
    tensorflow.train.Checkpoint(v=tensorflow.Variable(1)).save(tmp_path / "a")
    with pytest.raises(Unsupported, match="TensorFlow wrote"):
        reference_impl.train.Checkpoint().restore(reference_impl.train.latest_checkpoint(tmp_path))


def test_damage_and_later_formats_change_no_variable(tmp_path):
    tf = reference_impl
    checkpoint = tf.train.Checkpoint(v=tf.Variable([1, 2]))
    path = checkpoint.write(tmp_path / "a")
    checkpoint.v.assign([3, 4])
    for file in tmp_path.iterdir():
        whole = file.read_bytes()
        file.write_bytes(whole[:-1])
        with pytest.raises(tf.errors.DataLossError):
            checkpoint.read(path)
        file.write_bytes(whole)
    index = Path(f"{path}.index")
    index.write_text(json.dumps(json.loads(index.read_text()) | {"format": 2}))
    with pytest.raises(Unsupported, match="format 2"):
        checkpoint.read(path)
    assert checkpoint.v.numpy().tolist() == [3, 4]


def test_a_checkpoint_of_format_1_is_still_read():
    tf = reference_impl
    rows = iter(tf.data.Dataset.range(5).shuffle(5))
    checkpoint = tf.train.Checkpoint(v=tf.Variable([0.0, 0.0]), rows=rows)
    folder = Path(__file__).with_name("checkpoint_format_1")
    checkpoint.restore(tf.train.latest_checkpoint(folder)).assert_consumed()
    # The variable was given the two elements that came next.
    assert [float(next(rows)) for _ in range(2)] == checkpoint.v.numpy().tolist()
