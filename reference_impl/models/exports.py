"""A SavedModel: the traces of a function, without the Python behind them.

A trace reads its variables on every call, but whatever it took from Python
is a constant. With the Python gone, nothing can be traced again, so an input
has to fit a trace that was saved.

This models what `tf.saved_model.load` returns, for a function of one tensor.
It writes no files, so it shares its variables with the original.
"""

from typing import Any


class Export:
    def __init__(self, function: Any, *specs: Any) -> None:
        """Keep one trace of a `tf.function` for each `tf.TensorSpec`."""
        self.traces = [
            (spec, function.get_concrete_function(spec)) for spec in specs
        ]

    def __call__(self, x: Any) -> Any:
        """Run a trace that fits. No new one can be made."""
        for spec, trace in self.traces:
            if spec.is_compatible_with(x):
                return trace(x)
        raise ValueError(f"No saved trace takes {x.dtype.name} {x.shape}")

    def signature(self, x: Any) -> dict[str, Any]:
        """What a server returns: tensors, each of them under a name."""
        result = self(x)
        if isinstance(result, dict):
            return result
        outputs = result if isinstance(result, tuple | list) else [result]
        return {f"output_{i}": each for i, each in enumerate(outputs)}
