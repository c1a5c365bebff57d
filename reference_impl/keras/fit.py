"""`fit`, `evaluate` and `predict`: three loops over batches.

The training loss is a mean over an epoch in which the weights were still
changing, with dropout on. The validation loss is measured after it, with
dropout off. So the second can well be the lower.
"""

from typing import Any

import numpy as np

from reference_impl.failures import Unsupported
from reference_impl.graph.structure import leaves, nested_like
from reference_impl.keras.batches import (
    Batches,
    split_off,
    unpack_x_y_sample_weight,
)
from reference_impl.keras.callbacks.callback import CallbackList, Logs, plain
from reference_impl.keras.callbacks.progress import History, ProgbarLogger
from reference_impl.keras.compiled import CompileMetrics


def train(
    model: Any,
    batches: Batches,
    validation: Batches | None,
    epochs: range,
    validation_freq: int,
    callbacks: CallbackList,
) -> None:
    train_step = model._traced("train_step")
    model.stop_training, logs, epoch_logs = False, {}, {}
    callbacks.on_train_begin()
    for epoch in epochs:
        model.reset_metrics()
        callbacks.on_epoch_begin(epoch)
        for step, batch in batches.epoch(callbacks.on_train_batch_begin):
            logs = train_step(batch)
            callbacks.on_train_batch_end(step, logs)
            if model.stop_training:
                break
        epoch_logs = _final(model, logs)
        if validation and (epoch + 1) % validation_freq == 0:
            results = test(model, validation, callbacks)
            epoch_logs |= {f"val_{name}": x for name, x in results.items()}
        callbacks.on_epoch_end(epoch, epoch_logs)
        if model.stop_training:
            break
    callbacks.on_train_end(epoch_logs)


def test(model: Any, batches: Batches, callbacks: CallbackList) -> Logs:
    test_step, logs = model._traced("test_step"), {}
    model.stop_evaluating = False
    callbacks.on_test_begin()
    model.reset_metrics()
    batches.rewind()
    for step, batch in batches.epoch(callbacks.on_test_batch_begin):
        logs = test_step(batch)
        callbacks.on_test_batch_end(step, logs)
        if model.stop_evaluating:
            break
    logs = _final(model, logs)
    callbacks.on_test_end(logs)
    return logs


def _final(model: Any, logs: Logs) -> Logs:
    """If a step logs other names, its last batch stands for the epoch."""
    results = model.get_metrics_result()
    return plain(results if results.keys() == logs.keys() else logs)


def fit(
    model: Any,
    x: Any = None,
    y: Any = None,
    batch_size: int | None = None,
    epochs: int = 1,
    verbose: Any = "auto",
    callbacks: Any = None,
    validation_split: float = 0.0,
    validation_data: Any = None,
    shuffle: Any = True,
    class_weight: Any = None,
    sample_weight: Any = None,
    initial_epoch: int = 0,
    steps_per_epoch: int | None = None,
    validation_steps: int | None = None,
    validation_batch_size: int | None = None,
    validation_freq: int = 1,
) -> History:
    model._compilation()
    if not isinstance(validation_freq, int) or shuffle == "batch":
        raise Unsupported("a list as `validation_freq`, or batch shuffling")
    data, validation = (x, y, sample_weight), None
    if validation_split and validation_data is None:
        data, validation_data = split_off(data, validation_split)
    batches = Batches(
        data, batch_size, steps_per_epoch, shuffle, class_weight
    )
    if validation_data is not None:
        held_out = unpack_x_y_sample_weight(validation_data)
        size = validation_batch_size or batch_size
        validation = Batches(held_out, size, validation_steps)
    callbacks = leaves(callbacks)
    if not any(isinstance(each, History) for each in callbacks):
        callbacks.append(History())
    listeners = _listeners(model, callbacks, verbose, batches, epochs)
    span = range(initial_epoch, epochs)
    train(model, batches, validation, span, validation_freq, listeners)
    return model.history


def evaluate(
    model: Any,
    x: Any = None,
    y: Any = None,
    batch_size: int | None = None,
    verbose: Any = "auto",
    sample_weight: Any = None,
    steps: int | None = None,
    callbacks: Any = None,
    return_dict: bool = False,
) -> Any:
    model._compilation()
    batches = Batches((x, y, sample_weight), batch_size, steps)
    listeners = _listeners(model, callbacks, verbose, batches)
    logs = test(model, batches, listeners)
    if return_dict:
        return logs
    names = [
        inner.name
        for m in model.metrics
        for inner in (m.metrics if isinstance(m, CompileMetrics) else [m])
    ]
    names += [name for name in logs if name not in names]
    results = [logs[name] for name in names if name in logs]
    return results[0] if len(results) == 1 else results


def predict(
    model: Any,
    x: Any,
    batch_size: int | None = None,
    verbose: Any = "auto",
    steps: int | None = None,
    callbacks: Any = None,
) -> Any:
    """Unlike `model(x)`, it works in batches, and gives NumPy arrays."""
    batches = Batches((x, None, None), batch_size, steps)
    listeners = _listeners(model, callbacks, verbose, batches)
    predict_step, parts = model._traced("predict_step"), []
    model.stop_predicting = False
    listeners.on_predict_begin()
    for step, batch in batches.epoch(listeners.on_predict_batch_begin):
        parts.append(outputs := predict_step(batch))
        listeners.on_predict_batch_end(step, {"outputs": outputs})
        if model.stop_predicting:
            break
    listeners.on_predict_end()
    if not parts:
        raise Unsupported("predicting from no data")
    columns = list(zip(*map(leaves, parts), strict=True))
    if any(x.shape[1:] != col[0].shape[1:] for col in columns for x in col):
        raise Unsupported("predictions whose shapes differ between batches")
    return nested_like(parts[0], map(np.concatenate, columns))


def _listeners(
    model: Any, given: Any, verbose: Any, batches: Batches, epochs: int = 1
) -> CallbackList:
    callbacks = [each for each in leaves(given) if each is not None]
    if verbose != 0:
        callbacks.append(ProgbarLogger())
    params = {"verbose": verbose, "epochs": epochs, "steps": batches.steps}
    return CallbackList(callbacks, model, params)
