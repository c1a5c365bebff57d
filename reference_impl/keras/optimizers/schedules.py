"""A learning rate as a function of the step: of batches, not epochs."""

import math
from dataclasses import KW_ONLY
from typing import Any

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.keras.config import Configurable
from reference_impl.keras.settings import settings
from reference_impl.keras.tensors import Tensor, as_tensor


class LearningRateSchedule(Configurable):
    def __call__(self, step: Any) -> Tensor:
        raise NotImplementedError


def _require_floats(*rates: Any) -> None:
    if any(isinstance(rate, int) for rate in rates):
        raise Unsupported("an integer rate, which makes Keras round. Add .0")


@settings
class _Decay(LearningRateSchedule):
    initial_learning_rate: float
    decay_steps: int

    def __post_init__(self) -> None:
        _require_floats(self.initial_learning_rate)
        if self.decay_steps <= 0:
            raise ValueError("`decay_steps` must be positive")

    def _progress(self, step: Any) -> Tensor:
        return as_tensor(step, "float32") / self.decay_steps


@settings
class ExponentialDecay(_Decay):
    decay_rate: float
    staircase: bool = False

    def _progress(self, step: Any) -> Tensor:
        periods = super()._progress(step)
        return tf.floor(periods) if self.staircase else periods

    def __call__(self, step: Any) -> Tensor:
        periods = self._progress(step)
        return self.initial_learning_rate * self.decay_rate**periods


class InverseTimeDecay(ExponentialDecay):
    def __call__(self, step: Any) -> Tensor:
        periods = self._progress(step)
        return self.initial_learning_rate / (1 + self.decay_rate * periods)


@settings
class PolynomialDecay(_Decay):
    end_learning_rate: float = 0.0001
    power: float = 1.0

    def __call__(self, step: Any) -> Tensor:
        left = 1 - tf.minimum(self._progress(step), 1)
        span = self.initial_learning_rate - self.end_learning_rate
        return self.end_learning_rate + span * left**self.power


@settings
class CosineDecay(_Decay):
    """Half a cosine wave down, after a straight line up if it warms up."""

    alpha: float = 0.0
    _: KW_ONLY
    warmup_target: float | None = None
    warmup_steps: int = 0

    def __call__(self, step: Any) -> Tensor:
        step, start = as_tensor(step, "float32"), self.initial_learning_rate
        peak, warmup = self.warmup_target, self.warmup_steps
        if peak is None:
            peak, warmup = start, 0
        angle = math.pi * tf.minimum(self._progress(step - warmup), 1)
        wave = (1 + tf.cos(angle)) / 2
        falling = peak * ((1 - self.alpha) * wave + self.alpha)
        rising = start + (peak - start) * step / max(warmup, 1)
        return tf.where(step < warmup, rising, falling)


@settings
class PiecewiseConstantDecay(LearningRateSchedule):
    boundaries: list[int]
    values: list[float]

    def __post_init__(self) -> None:
        _require_floats(*self.values)
        if len(self.values) != len(self.boundaries) + 1:
            raise ValueError("Give one more value than there are boundaries")

    def __call__(self, step: Any) -> Tensor:
        passed = as_tensor(step, "float64") > self.boundaries
        return tf.gather(self.values, tf.math.count_nonzero(passed))
