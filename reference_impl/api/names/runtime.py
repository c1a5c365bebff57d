"""The names of tracing, variables, gradients and `compat.v1`."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Graphs, variables and gradients",
    {
        "tf": {
            "api.callbacks": "numpy_function py_function",
            "api.function": "function",
            "api.gradients": "GradientTape UnconnectedGradients",
            "api.variables": "Variable",
            "graph.op": "executing_eagerly",
        },
    },
)
