"""The models of `fit`, batch normalisation and XLA, held against the real ones."""

from itertools import islice

import numpy as np
import pytest

import reference_impl
from reference_impl.models.batch_norm import BatchNorm
from reference_impl.models.epochs import epochs_of
from reference_impl.models.jit import Jit

LENGTHS = {
    "known": lambda dataset: dataset,
    "unknown": lambda dataset: dataset.filter(lambda _: True),
    "endless": lambda dataset: dataset.repeat(),
}


@pytest.mark.filterwarnings("ignore:Your input ran out of data")
@pytest.mark.parametrize(
    ("length", "steps"),
    [(n, steps) for n in LENGTHS for steps in (None, 2, 3, 4, 5) if steps or n != "endless"],
)
def test_epochs_get_the_batches_that_fit_gives_them(tensorflow, length, steps):
    keras, seen = tensorflow.keras, []

    class Spy(keras.Model):
        def call(self, batch):
            return batch

        def train_step(self, batch):
            seen[-1].append(int(batch[0]))
            return {}

    dataset = LENGTHS[length](tensorflow.data.Dataset.range(4).batch(1))
    begin = keras.callbacks.LambdaCallback(on_epoch_begin=lambda *_: seen.append([]))
    model = Spy()
    model.compile(run_eagerly=True)
    model.fit(dataset, epochs=6, steps_per_epoch=steps, shuffle=False, verbose=0, callbacks=[begin])

    ours = islice(epochs_of(dataset, steps, int(dataset.cardinality())), 6)
    assert [[int(batch[0]) for batch in epoch] for epoch in ours] == seen


@pytest.mark.parametrize("options", [{}, {"momentum": 0.5}])
def test_batch_norm_follows_keras_through_both_modes(tensorflow, options):
    ours, theirs = BatchNorm(**options), tensorflow.keras.layers.BatchNormalization(**options)
    rng = np.random.default_rng(0)
    for mode in [{}, {"training": True}, {"training": True}, {"training": False}, {}]:
        for count in (5, 1):
            rows = np.float32(rng.normal(3, 2, (count, 2)))
            assert np.allclose(ours(rows, **mode), theirs(rows, **mode), atol=1e-3)
            assert np.allclose(ours.moving_mean, theirs.moving_mean.numpy(), atol=1e-5)
            assert np.allclose(ours.moving_variance, theirs.moving_variance.numpy(), atol=1e-5)


def compiled(tf, function):
    return tf.function(function, [tf.TensorSpec([None])], autograph=False, jit_compile=True)


def test_one_trace_is_compiled_for_each_length_as_by_xla(tensorflow):
    def function(x):
        return (x * 2.0 + 1.0) * x - 3.0

    ours, theirs, programs = Jit(function), compiled(tensorflow, function), set()
    for length in (2, 3, 2, 5, 3):
        x = tensorflow.range(float(length))
        assert ours(x.numpy().tolist()) == theirs(x).numpy().tolist()
        text = theirs.experimental_get_compiler_ir(x)("hlo")
        programs.add(text.partition("entry_computation_layout=")[2].splitlines()[0])
        assert len(ours.programs) == len(programs)
    assert theirs.experimental_get_tracing_count() == 1


def test_a_call_into_python_cannot_be_compiled_by_either(tensorflow):
    ours = Jit(lambda x: reference_impl.numpy_function(np.sin, [x], reference_impl.float32))
    theirs = compiled(tensorflow, lambda x: tensorflow.numpy_function(np.sin, [x], x.dtype))
    for tf, function in ((reference_impl, ours), (tensorflow, theirs)):
        with pytest.raises(tf.errors.InvalidArgumentError):
            function([1.0])
