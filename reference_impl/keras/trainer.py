"""One step of training: predict, measure the loss, and follow its slope.

`fit` traces `train_step` into a graph, once, and runs that on each batch.
Override the step, and the loop, the callbacks and the logs still work. The
graph is kept until the next `compile`, so a change to `trainable` needs one.
"""

import warnings
from collections.abc import Callable
from typing import Any

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.graph.structure import leaves
from reference_impl.keras.batches import unpack_x_y_sample_weight
from reference_impl.keras.callbacks.callback import Logs
from reference_impl.keras.compiled import Compiled, CompileMetrics
from reference_impl.keras.config import look_up, parameters
from reference_impl.keras.layer import Layer
from reference_impl.keras.metrics import Metric
from reference_impl.keras.tensors import Tensor


class Trainer(Layer):
    optimizer: Any
    output_names: list[str] | None = None
    history: Any = None
    run_eagerly = stop_training = False
    _compiled: Compiled | None = None

    def compile(
        self,
        optimizer: Any = "rmsprop",
        loss: Any = None,
        loss_weights: Any = None,
        metrics: Any = None,
        weighted_metrics: Any = None,
        run_eagerly: bool = False,
        steps_per_execution: int = 1,
        jit_compile: Any = "auto",
        auto_scale_loss: bool = True,
    ) -> None:
        """This changes no weight. It says how the model is to be trained."""
        if steps_per_execution != 1 or jit_compile is True:
            raise Unsupported("`steps_per_execution` or `jit_compile`")
        if isinstance(optimizer, str):
            optimizer = optimizer.lower()
        self.optimizer = look_up("optimizers", optimizer, str.lower)
        self.loss, self.run_eagerly = loss, run_eagerly
        names = self.output_names
        measures = CompileMetrics(names, metrics, weighted_metrics)
        self._compiled = Compiled(names, loss, loss_weights, measures)
        vars(self).pop("_graphs", None)

    def train_step(self, data: Any) -> Logs:
        x, y, sample_weight = unpack_x_y_sample_weight(data)
        with tf.GradientTape() as tape:
            y_pred = self(x, training=True)
            loss = self._compute_loss(True, x, y, y_pred, sample_weight)
        if weights := self.trainable_weights:
            self.optimizer.apply(tape.gradient(loss, weights), weights)
        else:
            warnings.warn("The model has no trainable weights", stacklevel=1)
        self._note_loss(loss, x)
        return self.compute_metrics(x, y, y_pred, sample_weight)

    def test_step(self, data: Any) -> Logs:
        x, y, sample_weight = unpack_x_y_sample_weight(data)
        y_pred = self(x, training=False)
        loss = self._compute_loss(False, x, y, y_pred, sample_weight)
        self._note_loss(loss, x)
        return self.compute_metrics(x, y, y_pred, sample_weight)

    def predict_step(self, data: Any) -> Any:
        return self(unpack_x_y_sample_weight(data)[0], training=False)

    def compute_loss(
        self,
        x: Any = None,
        y: Any = None,
        y_pred: Any = None,
        sample_weight: Any = None,
        training: bool = True,
    ) -> Tensor:
        """The compiled loss, the regularisers' and those from `add_loss`."""
        terms = self._compilation().losses(y, y_pred, sample_weight)
        terms += [tf.reduce_sum(tf.cast(t, "float32")) for t in self.losses]
        if not terms:
            raise ValueError("There is no loss. Give one to `compile`.")
        return sum(terms[1:], terms[0])

    def _compute_loss(self, training: bool, *batch: Any) -> Tensor:
        """An override of `compute_loss` need not take `training`."""
        if "training" in parameters(type(self).compute_loss):
            return self.compute_loss(*batch, training=training)  # type: ignore[misc]
        return self.compute_loss(*batch)

    def _note_loss(self, loss: Tensor, x: Any) -> None:
        """The loss in the logs is a mean over the epoch so far."""
        rows = tf.shape(leaves(x)[0])[0]
        self._compilation().mean_loss.update_state(loss, sample_weight=rows)

    def compute_metrics(
        self, x: Any, y: Any, y_pred: Any, sample_weight: Any = None
    ) -> Logs:
        self._compilation().metrics.update_state(y, y_pred, sample_weight)
        return self.get_metrics_result()

    def get_metrics_result(self) -> Logs:
        logs: Logs = {}
        for metric in self.metrics:
            result = metric.result()
            is_named = isinstance(result, dict)
            logs |= result if is_named else {metric.name: result}
        return logs

    @property
    def metrics(self) -> list[Any]:
        found = self._compiled.trackers() if self._compiled else []
        found += self._own(Metric)
        for layer in self._descendants():
            found += [] if isinstance(layer, Trainer) else layer.metrics
        return found

    @property
    def metrics_names(self) -> list[str]:
        return [metric.name for metric in self.metrics]

    def reset_metrics(self) -> None:
        for metric in self.metrics:
            metric.reset_state()

    @property
    def compiled(self) -> bool:
        return self._compiled is not None

    def _compilation(self) -> Compiled:
        if self._compiled is None:
            raise ValueError("Call `compile` first")
        return self._compiled

    def _traced(self, name: str) -> Callable[[Any], Any]:
        """Keras does not use AutoGraph, so `if` on a tensor fails here."""
        step = getattr(self, name)
        if self.run_eagerly:
            return step
        traced = tf.function(
            lambda data: step(data), autograph=False, reduce_retracing=True
        )
        return vars(self).setdefault("_graphs", {}).setdefault(name, traced)
