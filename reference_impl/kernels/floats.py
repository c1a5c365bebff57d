"""Floats too small to be held at full precision: denormals.

NumPy keeps them. TensorFlow has the processor treat them as zero, which is
quicker. We do the same where they commonly arise, and when printing.
"""

from typing import Any

import numpy as np

from reference_impl.kernels.arrays import Array


def flushed(x: Any) -> Any:
    """`x` with zeros for denormals. Float16 is computed as float32."""
    if x.itemsize < 4:
        return x
    return x * ~(abs(x) < np.finfo(x.dtype).tiny)


def exp(x: Array) -> Array:
    """In float32, NumPy's last digit is wrong too often: even for e."""
    return flushed(np.exp(x, dtype=np.float64).astype(x.dtype))
