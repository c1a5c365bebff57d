"""The two callbacks that `fit` adds itself: the history and the progress."""

import time
from typing import Any

import numpy as np

from reference_impl.keras.callbacks.callback import Callback, Logs

BAR = "━" * 20


class History(Callback):
    def __init__(self) -> None:
        self.history: dict[str, list[Any]] = {}

    def set_model(self, model: Any) -> None:
        super().set_model(model)
        model.history = self

    def on_train_begin(self, logs: Any = None) -> None:
        self.epoch: list[int] = []

    def on_epoch_end(self, epoch: int, logs: Logs) -> None:
        self.epoch.append(epoch)
        for name, value in logs.items():
            self.history.setdefault(name, []).append(value)


class ProgbarLogger(Callback):
    """It prints each finished line, and not the bar as it grows."""

    def on_train_begin(self, logs: Logs) -> None:
        """Within `fit`, validation has no line of its own."""
        for event in ("on_test_begin", "on_test_batch_end", "on_test_end"):
            setattr(self, event, self._nothing)

    def on_epoch_begin(self, epoch: int, logs: Logs) -> None:
        if self.params["epochs"] > 1:
            print(f"Epoch {epoch + 1}/{self.params['epochs']}")
        self._start()

    def on_epoch_end(self, epoch: int, logs: Logs) -> None:
        self._finish(logs)

    def _start(self, logs: Any = None) -> None:
        self._started, self._steps = time.perf_counter(), 0

    def _count(self, batch: int, logs: Any = None) -> None:
        self._steps = batch + 1

    def _finish(self, logs: Logs) -> None:
        steps = self.params["steps"] or self._steps
        seconds = time.perf_counter() - self._started
        times = [f"{seconds:.0f}s", _pace(seconds / max(steps, 1))]
        parts = [f"{steps}/{steps}", *times]
        if self.params["verbose"] != 2:
            parts = [" ".join([parts[0], BAR, *times])]
        for name, value in logs.items():
            mean = np.mean(value)
            form = ".4f" if abs(mean) > 1e-3 else ".4e"
            parts.append(f"{name}: {mean:{form}}")
        print(" - ".join(parts))

    on_test_begin = on_predict_begin = _start
    on_train_batch_end = on_test_batch_end = on_predict_batch_end = _count
    on_test_end = on_predict_end = _finish


def _pace(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{seconds * 1e6:.0f}us/step"
    if seconds < 1:
        return f"{seconds * 1e3:.0f}ms/step"
    return f"{seconds:.0f}s/step"
