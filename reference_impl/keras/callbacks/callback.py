"""A callback is told when training, each epoch and each batch begin and end.

It runs in Python, between the steps. It can read the logs, change the
model, or end the training by setting `self.model.stop_training`.
"""

from contextlib import suppress
from typing import Any

from reference_impl.graph.refusing import Refusing

Logs = dict[str, Any]


class Callback(Refusing):
    _model: Any = None
    model = property(lambda self: self._model)
    params: Any = None

    def set_model(self, model: Any) -> None:
        self._model = model

    def set_params(self, params: dict[str, Any]) -> None:
        self.params = params

    def on_train_batch_begin(self, batch: int, logs: Any = None) -> None:
        self.on_batch_begin(batch, logs=logs)

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self.on_batch_end(batch, logs=logs)

    def _nothing(self, *args: Any, **kwargs: Any) -> None:
        """What a callback does about each event, unless it is overridden."""

    on_train_begin = on_train_end = on_epoch_begin = on_epoch_end = _nothing
    on_batch_begin = on_batch_end = on_test_begin = on_test_end = _nothing
    on_test_batch_begin = on_test_batch_end = _nothing
    on_predict_begin = on_predict_end = _nothing
    on_predict_batch_begin = on_predict_batch_end = _nothing


class LambdaCallback(Callback):
    def __init__(self, **handlers: Any) -> None:
        given = {event: f for event, f in handlers.items() if f is not None}
        vars(self).update(given)


class CallbackList:
    """Passes each event on. All see one dict of logs, and may add to it."""

    def __init__(
        self, callbacks: list[Any], model: Any, params: Logs
    ) -> None:
        self.callbacks = callbacks
        for callback in callbacks:
            callback.set_model(model)
            callback.set_params(params)

    def __getattr__(self, event: str) -> Any:
        def tell(*args: Any) -> None:
            has_logs = args and isinstance(args[-1], dict)
            *numbers, logs = args if has_logs else (*args, {})
            if "batch" in event:
                logs = plain(logs)
            for callback in self.callbacks:
                getattr(callback, event)(*numbers, logs)

        return tell


def plain(logs: Logs) -> Logs:
    """Python's floats for tensors, in the order of their names."""
    result: Logs = {}
    for name, value in sorted(logs.items()):
        if isinstance(value, dict):
            result |= plain(value)
            continue
        if hasattr(type(value), "numpy"):
            value = value.numpy()
        with suppress(TypeError, ValueError):
            value = float(value)
        result[name] = value
    return result
