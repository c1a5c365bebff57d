"""Layers, models and callbacks of the user's own, and settings that change after they are made."""

from oracle import REFUSED, programs

SETUP = """
import collections, functools
x, y = floats(8, 3), floats(8, 1)
paths = lambda weights: [w.path for w in weights]
def called(model, *inputs):
    model(*inputs)
    return seeded(model)
def compiled(*layers, **how):
    m = stack((3,), *(layers or [L.Dense(1)]))
    m.compile(**{"optimizer": "sgd", "loss": "mse"} | how)
    return m
def graph(*layers, kind=keras.Model, **how):
    start = keras.Input((3,))
    return seeded(kind(start, functools.reduce(lambda x, f: f(x), layers, start), **how))
def again(model, *classes):
    model.save("a.keras")
    return keras.models.load_model("a.keras", {each.__name__: each for each in classes})
class Traced(L.Layer):
    def build(self, shape): self.w = self.add_weight((shape[-1], 1), "ones")
    @tf.function
    def call(self, x): return x @ self.w
class Around(keras.Model):
    def __init__(self, inner): super().__init__(); self.inner = inner
    def call(self, x): return self.inner(x)
class TracedAround(Around):
    call = tf.function(Around.call)
m, a, b = keras.Model(), L.Dense(2), L.Dense(1)
"""


@programs("""
    m.held = []; m.held += [a]; m.held += [b]; m.layers
    m.held = collections.OrderedDict(a=a); m.held["b"] = b; m.held.move_to_end("a")
    | m.layers, list(m.held)
    m.held = collections.namedtuple("Pair", "a b")(a, b); m.layers, m.held.b
    m.held = [a, b]; other = keras.Model(); other.held = m.held; other.layers
    m.held = [a, b]; m.held.pop(0); m.layers
    m.held = [a, b]; m.held.remove(a); m.layers
    m.held = [a, b]; del m.held[-1]; m.layers
    m.held, m.more = [a], {"b": b}; m.held.clear(); m.more.clear(); m.layers
    m.held = {"a": a, "b": b}; m.held.pop("a"); m.layers
    m.held, inner = [], []; m.held.append(inner); inner.append(a); m.layers, len(m.held[0])
    m.a, m.w = a, m.add_weight((), "zeros"); del m.a, m.w; m.layers, m.weights
    m = stack((3,), a, b); m.pop(); paths(m.weights)
    m.inputs, m.input_shape = a, (3,); m.layers, m.input_shape
    m.dtype = "float64"; m  # raises AttributeError
    called(a, x).kernel = tf.Variable(x); a  # raises AttributeError
    called(a, x).bias = None; a(x)
    m.add_weight((2,), np.ones(3))  # raises ValueError
    m.add_weight(3)  # raises ValueError
    L.Dense(1, name="a/b")  # raises ValueError
    w = called(a, x).kernel; w.assign_add(1.), w.assign_sub([1, 2]), np.ones((3, 2)) * w
    w = called(a, x).kernel; w -= 1.; w, a.get_weights()
    stack((2,), L.Embedding(5, 1), L.GlobalMaxPooling1D())(np.array([[1, 2, 3]]))
    graph(L.Embedding(5, 1))(np.array([[1, 2]]))  # raises ValueError
    L.Dense(4 / 2)  # raises TypeError
    stack((3,), a).get_layer(index=-5)  # raises IndexError
    class Own(L.Layer):
    |     def build(self): self.w = self.add_weight((), "ones")
    |     def call(self, x): return x * self.w
    | Own()(x)
    class Own(L.Layer):
    |     def build(self, first, second): pass
    |     def call(self, x, y): return x
    | Own()(x, y)  # raises ValueError
    class Own(L.Layer):
    |     state_size, dropout = 3, 0.5
    |     def get_initial_state(self, batch_size): return [tf.ones((batch_size, 3))]
    |     def call(self, x, states): return x + states[0], [x + states[0]]
    | cell = Own(); cell.dropout = 0.5; L.RNN(cell)(floats(2, 4, 3), training=True)
""")
def test_what_a_layer_holds(agree, program):
    agree(SETUP + program)


@programs("""
    m = stack((3,), a, b); a.trainable = False; m.trainable = True; paths(m.trainable_weights)
    m = stack((3,), a, b); m.trainable = False; a.trainable = True; m.trainable = False; a.trainable
    m = graph(a, trainable=False); a.trainable, m.trainable_weights
    m = graph(a); m.trainable = False; again(m).trainable
    m = graph(a, b); a.trainable = False; len(again(m).trainable_weights)
    both = L.Bidirectional(L.LSTM(2)); m = stack((2, 3), both); both.trainable = False
    | again(m).trainable_weights
""")
def test_freezing(agree, program):
    agree(SETUP + program)


@programs("""
    m = stack((3,), a); a.activation = keras.activations.relu; again(m)(x)
    m = stack((3,), a); a.kernel_regularizer = keras.regularizers.L2(0.1); m.losses, again(m).losses
    d = L.Dropout(0.1); d.rate = 0.5; d.get_config()["rate"]
    leaky = L.LeakyReLU(0.1); leaky.negative_slope = 0.5; leaky(x)
    r = L.LSTM(2); r.return_sequences = True; L.Bidirectional(r)(floats(1, 2, 3)).shape
    m = compiled(); m.optimizer.clipvalue = 0.01; fitted(again(m), x, y)
    a.get_config()["activation"], L.Conv2D(1, 3).get_config()["kernel_size"]
    copy = L.Dense.from_config(a.get_config()); a(x), copy(x); np.any(a.kernel != copy.kernel)
    n = L.Normalization(); n.adapt(x); n.set_weights([np.zeros(3), np.ones(3), np.array(0)]); n(x)
    n = L.Normalization(); n.adapt(x); m = stack((3,), n); m.predict(x, verbose=0); n.adapt(x * 3)
    | m.predict(x, verbose=0), m(x), again(m)(x)
    again(stack((3,), L.Normalization(mean=[1, 2, 3], variance=np.array([1., 4, 9]))))(x)
""")
def test_a_setting_that_is_changed(agree, program):
    agree(SETUP + program)


@programs("""
    class Own(L.Layer):
    |     def get_config(self): return super().get_config()
    | sorted(Own().get_config()), sorted(Own(activity_regularizer="l2").get_config())
    class Own(L.Dense):
    |     def __init__(self, n): super().__init__(2 * n)
    | Own(2).get_config()["units"]
    class Own(L.Dense):
    |     def __init__(self, n, **more): super().__init__(2 * n, **more)
    | again(stack((3,), Own(1)), Own)  # raises TypeError
    class Own(L.Layer):
    |     def __init__(self, inner, **more): super().__init__(**more); self.inner = inner
    |     def call(self, x): return self.inner(x)
    |     def get_config(self): return {"inner": self.inner}
    | again(stack((3,), Own(a)), Own)(x)  # raises TypeError
    class Own(keras.losses.Loss):
    |     def __init__(self, k=1., **more): super().__init__(**more); self.k = k
    |     def call(self, y, guess): return self.k * tf.square(y - guess)
    | again(compiled(loss=Own(3.)), Own).evaluate(x, y, verbose=0)
    class Own(keras.regularizers.Regularizer):
    |     def __call__(self, w): return tf.reduce_sum(w)
    | again(stack((3,), L.Dense(1, kernel_regularizer=Own())), Own)  # raises NotImplementedError
    class Own(keras.optimizers.schedules.LearningRateSchedule):
    |     def __call__(self, step): return 0.1
    | again(compiled(optimizer=keras.optimizers.SGD(Own())), Own)  # raises NotImplementedError
""")
def test_what_a_class_of_your_own_saves(agree, program):
    agree(SETUP + program)


@programs("""
    class Own(keras.Model):
    |     def compute_loss(self, x, y, y_pred, sample_weight, training=None):
    |         return tf.reduce_mean(y_pred**2) * (1 if training else 5)
    | m = graph(b, kind=Own); m.compile("sgd"); fitted(m, x), m.evaluate(x, verbose=0)
    class Own(keras.Model):
    |     def compute_loss(self, x, y, y_pred, sample_weight): return tf.reduce_mean(y_pred**2)
    | m = graph(b, kind=Own); m.compile("sgd"); fitted(m, x)
    fitted(compiled(metrics=[functools.partial(keras.losses.huber, delta=0.1)]), x, y)
    class Own(keras.callbacks.Callback):
    |     def on_test_batch_end(self, batch, logs): self.model.stop_evaluating = True
    |     def on_predict_batch_end(self, batch, logs): self.model.stop_predicting = True
    | m, how = compiled(), {"batch_size": 2, "verbose": 0, "callbacks": [Own()]}
    | m.evaluate(x, y, **how), m.predict(x, **how), m.predict(x, 2, verbose=0)
    m = keras.Sequential([Traced()]); m.compile("sgd", "mse"); fitted(m, x, y, epochs=2), m(x)
    m = TracedAround(called(b, x)); m.compile("sgd", "mse"); fitted(m, x, y, epochs=2), m(x)
    m = Around(b); tf.function(lambda: m(x))(); seeded(m)(x)
    with tf.GradientTape() as tape: tape.watch(called(a, x).kernel)
    | tape  # raises ValueError
    keras.callbacks.Callback().model = m; m  # raises AttributeError
    h, m = keras.callbacks.History(), compiled()
    | [m.fit(x, y, verbose=0, callbacks=[h]) is h for _ in "ab"], h.epoch, h.history
    o, v = keras.optimizers.SGD(1., global_clipnorm=1.), tf.Variable([1., 2])
    | o.apply_gradients([(c([np.inf, 1]), v)]); v.numpy()
    fitted(compiled(optimizer=keras.optimizers.RMSprop(0.1, np.float64(0.5), 0.5)), x, y)
    L.GlobalAveragePooling2D()(np.arange(8, dtype="int32").reshape(2, 2, 2, 1))
""")
def test_training(agree, program):
    agree(SETUP + program)


@programs("""
    m.held = {a}; m
    Around(Traced())(x)
    TracedAround(b)(x)
    calls = keras.Variable(0.); Around(tf.function(lambda x: calls.assign_add(1.)))(x)
    keras.Input((3,)) != 0
    keras.optimizers.schedules.ExponentialDecay(1, 10, 0.5)
    keras.optimizers.schedules.PiecewiseConstantDecay([2], [1, 0.5])
    fitted(compiled(), x, y, steps_per_epoch=-1)
    compiled().fit(x, y, shuffle="batch")
    fitted(compiled(loss={"other": "mse"}), x, y)
    i = keras.Input((3,)); m = keras.Model(i, [a(i), b(i)]); m.compile("sgd", "mse"); m.fit(x, y)
    i = keras.Input((3,)); m = keras.Model(i, [b(i), b(-i)]); m.compile("sgd", "mse")
    | m.fit(x, [y, y])
    stack((3,), a, b).save_weights("a.weights.h5")
    | stack((3,), stack((3,), L.Dense(2)), L.Dense(1)).load_weights("a.weights.h5")
    class Own(keras.Model):
    |     def __init__(self, names):
    |         super().__init__()
    |         for name in names: setattr(self, name, L.Dense(3))
    |     def call(self, x): return self.b(self.a(x))
    | called(Own("ab"), x).save_weights("a.weights.h5")
    | called(Own("ba"), x).load_weights("a.weights.h5")
""")
def test_what_would_differ_is_refused(on_reference, program):
    assert on_reference(SETUP + program)[0] == REFUSED
