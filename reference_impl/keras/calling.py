"""The arguments that Keras fills in for `call`: `training` and the masks.

A layer that is not told whether it is training does as its caller was
told. With no word from anyone, it is not training.
"""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import reference_impl as tf
from reference_impl.api.variables import provisional
from reference_impl.graph.structure import leaves, map_structure
from reference_impl.keras.tensors import mask_of

# What the outermost call in progress, and those inside it, have been told.
_context: ContextVar[dict[str, Any] | None] = ContextVar(
    "call", default=None
)


class Call:
    """One call of a layer, with its arguments by name."""

    def __init__(
        self, layer: Any, args: Any, kwargs: dict[str, Any]
    ) -> None:
        self.layer, self.args, self.kwargs = layer, args, dict(kwargs)
        signature = inspect.signature(layer.call)
        self.takes = signature.parameters
        self.told = {}
        if "training" in kwargs and "training" not in self.takes:
            self.told["training"] = self.kwargs.pop("training")
        bound = signature.bind(*args, **self.kwargs)
        self.told |= bound.arguments
        bound.apply_defaults()
        self.inputs = next(iter(bound.arguments.values()))
        self.tensors = {
            name: value
            for name, value in bound.arguments.items()
            if any(map(tf.is_tensor, leaves(value)))
        }

    def shapes(self) -> dict[str, Any]:
        return {
            f"{name}_shape": map_structure(_shape_of, value)
            for name, value in self.tensors.items()
            if name not in ("mask", "args", "kwargs")
        }

    def fill_in_masks(self) -> Any:
        """Returns the mask of the inputs."""
        for name, value in self.tensors.items():
            slot = "mask" if len(self.tensors) == 1 else f"{name}_mask"
            if slot in self.takes and self.told.get(slot) is None:
                self.kwargs[slot] = map_structure(mask_of, value)
        mask = self.kwargs.get("mask")
        return map_structure(mask_of, self.inputs) if mask is None else mask

    def note_new_weights(self) -> None:
        if provisional.get() is None:
            provisional.set(set())

    @contextmanager
    def in_progress(self) -> Iterator[None]:
        context = _context.get()
        if context is None:  # The losses of the last pass are stale.
            context = {}
            self.layer._clear_losses()
        inherited = context.get("training")
        if "training" in self.told:
            context["training"] = self.told["training"]
        elif "training" in self.takes and inherited is not None:
            self.kwargs["training"] = inherited
        token, made = _context.set(context), provisional.get()
        try:
            yield
        finally:
            provisional.set(made)
            _context.reset(token)


def _shape_of(x: Any) -> Any:
    return None if x is None else tuple(x.shape)
