"""RMSprop: divide each gradient by the size that it has had of late.

Every weight then moves at about the same pace, however steep its slope.
"""

from typing import Any

import reference_impl as tf
from reference_impl.keras.optimizers.clipping import dense_and_squared
from reference_impl.keras.optimizers.optimizer import Optimizer


class RMSprop(Optimizer):
    def __init__(
        self,
        learning_rate: Any = 0.001,
        rho: float = 0.9,
        momentum: float = 0.0,
        epsilon: float = 1e-7,
        **kwargs: Any,
    ) -> None:
        super().__init__(learning_rate, **kwargs)
        if not (0 <= rho <= 1 and 0 <= momentum <= 1 and epsilon > 0):
            raise ValueError(
                "`rho`, `momentum` or `epsilon` is out of range"
            )
        self.rho, self.momentum, self.epsilon = rho, momentum, epsilon

    def build(self, var_list: Any) -> None:
        if not self.built:
            super().build(var_list)
            self._sizes = self._slots(var_list, "velocity")
            if self.momentum:
                self._steps = self._slots(var_list, "momentum")

    def update_step(
        self, gradient: Any, variable: Any, learning_rate: Any
    ) -> None:
        position = self._get_variable_index(variable)
        gradient, squared = dense_and_squared(gradient, variable)
        (size,) = self._sizes[position]
        recent = size.assign(size * self.rho + squared * (1 - self.rho))
        step = learning_rate * gradient / tf.sqrt(recent + self.epsilon)
        if self.momentum:
            (last,) = self._steps[position]
            step = last.assign(last * self.momentum + step)
        variable.assign_sub(step)
