"""What several layers do with their settings: check them, and use them."""

from dataclasses import fields
from typing import Any

from reference_impl.keras import activations, initializers, regularizers
from reference_impl.keras.tensors import Shape, Tensor


def look_up_names(layer: Any) -> None:
    """A setting may be given as a name, such as "relu" or "l2"."""
    kinds: dict[str, Any] = {
        "activation": activations,
        "initializer": initializers,
        "regularizer": regularizers,
    }
    for setting in fields(layer):
        if kind := kinds.get(setting.name.rpartition("_")[2]):
            found = kind.get(getattr(layer, setting.name))
            setattr(layer, setting.name, found)


def weight(layer: Any, name: str, shape: Shape) -> Tensor:
    """A `kernel` has a `kernel_initializer` and a `kernel_regularizer`."""
    start = getattr(layer, f"{name}_initializer")
    penalty = getattr(layer, f"{name}_regularizer")
    return layer.add_weight(shape, start, regularizer=penalty, name=name)


def positive(count: Any) -> int:
    if isinstance(count, bool) or not hasattr(count, "__index__"):
        raise TypeError(f"Expected an integer, not {count!r}")
    if count < 1:
        raise ValueError(f"Expected a positive integer, not {count!r}")
    return int(count)


def sizes(value: Any, rank: int) -> tuple[int, ...]:
    """One number stands for the same size along every axis."""
    each = value if isinstance(value, list | tuple) else [value] * rank
    if len(each) != rank or any(isinstance(n, float) for n in each):
        raise ValueError(f"Expected {rank} whole sizes, not {value}")
    return tuple(map(positive, each))
