"""A layer that computes one thing in training, and another afterwards.

In training, it normalises by the batch's own mean and variance, and moves
two running averages towards them. Otherwise it uses those averages, so that
a row's result does not depend on the other rows.

This models Keras's `BatchNormalization`, less its learnt scale and offset.
"""

import numpy as np

from reference_impl.kernels.arrays import Array


class BatchNorm:
    def __init__(self, momentum: float = 0.99, epsilon: float = 1e-3):
        self.momentum, self.epsilon = momentum, epsilon
        self.moving_mean, self.moving_variance = 0.0, 1.0

    def __call__(self, rows: Array, training: bool = False) -> Array:
        mean, variance = self.moving_mean, self.moving_variance
        if training:
            mean, variance = rows.mean(0), rows.var(0)
            # The call itself does this. No gradient or optimiser does.
            share = 1 - self.momentum
            self.moving_mean += share * (mean - self.moving_mean)
            self.moving_variance += share * (variance - self.moving_variance)
        return (rows - mean) / np.sqrt(variance + self.epsilon)
