"""The names of tracing, variables, gradients and `compat.v1`."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Graphs, variables and gradients",
    {
        "tf": {
            "api.callbacks": "numpy_function py_function",
            "api.control_flow": "cond while_loop map_fn",
            "api.function": "function",
            "api.gradients": "GradientTape UnconnectedGradients",
            "api.variables": "Variable",
            "graph.op": "executing_eagerly",
        },
        "tf.config": {
            "api.function": "run_functions_eagerly functions_run_eagerly"
        },
    },
)
