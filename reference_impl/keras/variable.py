"""`keras.Variable`: a `tf.Variable` with a path and a regulariser."""

from typing import Any

import numpy as np

import reference_impl as tf
from reference_impl.api import variables
from reference_impl.graph.op import recording_into
from reference_impl.graph.tape import identity
from reference_impl.keras import initializers
from reference_impl.keras.naming import auto_name, path_to
from reference_impl.keras.tensors import Tensor, as_tensor
from reference_impl.keras.tracking import Tracked


class Variable(variables.Variable, Tracked):
    __array_priority__ = -1  # `array * weight` is NumPy's, and off the tape.
    regularizer: Any = None
    value: Any

    def __init__(
        self,
        initializer: Any,
        shape: Any = None,
        dtype: Any = None,
        trainable: bool = True,
        *,
        name: str | None = None,
    ) -> None:
        if not tf.executing_eagerly():
            variables.on_creation.get(lambda: None)()
        with recording_into(None):  # Once, and not on each run of a graph.
            if callable(initializer) or isinstance(initializer, str):
                if not np.iterable(shape) or None in (shape := tuple(shape)):
                    raise ValueError(f"No weight has the shape {shape}")
                dtype = tf.as_dtype(dtype or "float32").name
                draw = initializers.get(initializer)
                initializer = draw(shape, dtype=dtype)
            first = as_tensor(initializer, dtype)
            name = name or auto_name("variable")
            # A tape sees this one, so it still watches a frozen weight.
            plain = tf.Variable(first, bool(trainable), name=path_to(name))
        vars(self).update(vars(plain), value=plain, dtype=plain.dtype.name)
        if (made := variables.provisional.get()) is not None:
            made.add(identity(self.handle))
        self.name, self.path = name, path_to(name)

    @property
    def ndim(self) -> int:
        return len(self.shape)

    def _update(self, combine: Any, value: Any, read_value: bool) -> Tensor:
        """A Keras variable casts what it is given, and broadcasts it."""
        value = as_tensor(value, self.dtype)
        if combine and value.shape != self.shape:
            value = tf.broadcast_to(value, self.shape)
        super()._update(combine, value, False)
        return self.read_value() if read_value else None

    def _in_place(self, other: Any) -> Any:
        """`w -= step` leaves the weight alone, and makes `w` a tensor."""
        return NotImplemented

    __iadd__ = __isub__ = __imul__ = __itruediv__ = __ipow__ = _in_place

    def __repr__(self) -> str:
        text = f"path={self.path}, shape={self.shape}, dtype={self.dtype}"
        value = f", value={self.numpy()}" if tf.executing_eagerly() else ""
        return f"<Variable {text}{value}>"
