"""Where a functional model starts. Its shape leaves the batch out."""

from typing import Any

from reference_impl.failures import refuse_arguments
from reference_impl.keras.config import Config
from reference_impl.keras.layer import Layer
from reference_impl.keras.layers import operators
from reference_impl.keras.symbolic import KerasTensor, Node

operators.install()


class InputLayer(Layer):
    def __init__(
        self,
        shape: Any = None,
        batch_size: int | None = None,
        dtype: Any = None,
        *,
        batch_shape: Any = None,
        name: str | None = None,
        input_shape: Any = None,
    ) -> None:
        super().__init__(name=name)
        shape = input_shape if shape is None else shape
        has_one = (shape is None) != (batch_shape is None)
        if not has_one or isinstance(shape, int):
            raise ValueError("Give a `shape`, which is a tuple such as (3,)")
        self.batch_shape = tuple(batch_shape or (batch_size, *shape))
        output = KerasTensor(self.batch_shape, dtype or "float32", name)
        self._dtype_policy, self.built = output.dtype, True
        Node(self, ((), {}), output)

    def get_config(self) -> Config:
        shape, dtype = self.batch_shape, self.dtype
        return {"batch_shape": shape, "dtype": dtype, "name": self.name}


def Input(
    shape: Any = None,
    batch_size: int | None = None,
    dtype: Any = None,
    sparse: Any = None,
    ragged: Any = None,
    batch_shape: Any = None,
    name: str | None = None,
    tensor: Any = None,
    optional: bool = False,
) -> KerasTensor:
    refuse_arguments("Input", sparse=sparse, ragged=ragged)
    refuse_arguments("Input", tensor=tensor, optional=optional)
    return InputLayer(
        shape, batch_size, dtype, batch_shape=batch_shape, name=name
    ).output
