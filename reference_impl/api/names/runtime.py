"""The names of tracing, variables, gradients and `compat.v1`."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Graphs, variables and gradients",
    {
        "tf": {
            "api.callbacks": "numpy_function py_function",
            "api.control_flow": "cond while_loop map_fn",
            "api.custom_gradient": "custom_gradient",
            "api.function": "function init_scope",
            "api.gradients": "GradientTape UnconnectedGradients",
            "api.module": "Module",
            "api.name_scopes": "name_scope",
            "api.tensor_array": "TensorArray",
            "api.variables": "Variable",
            "graph.op": "executing_eagerly",
        },
        "tf.train": {
            "api.checkpoints.checkpoint": "Checkpoint list_variables",
            "api.checkpoints.history": "latest_checkpoint",
            "api.checkpoints.manager": "CheckpointManager",
        },
        "tf.autograph": {"autograph.rewrite": "to_code"},
        "tf.autograph.experimental": {
            "autograph": "do_not_convert Feature",
            "autograph.loop_options": "set_loop_options",
        },
        "tf.config": {
            "api.function": "run_functions_eagerly functions_run_eagerly",
            "api.devices": "list_physical_devices",
        },
        "tf tf.compat.v1": {"api.v1.graphs": "Graph"},
        "tf.compat.v1": {
            "api.v1.graphs": """disable_eager_execution get_default_graph
                reset_default_graph placeholder placeholder_with_default
                global_variables_initializer""",
            "api.v1.session": "Session",
            "api.v1.queues": "FIFOQueue",
            "api.v1.readers": """TFRecordReader TextLineReader
                FixedLengthRecordReader WholeFileReader IdentityReader""",
            "api.v1.ops": "constant reduce_sum reduce_mean",
            # The rest are the same in both versions.
            "api.variables": "Variable",
            "api.callbacks": "py_function",
            "api.creation": "zeros ones fill range_",
            "api.shapes": "identity reshape stack concat",
            "api.elementwise": """cast add subtract multiply square equal
                less greater minimum maximum""",
            "api.reductions": "matmul",
            "api.random": "random_uniform=uniform random_normal=normal",
            "graph.op": "executing_eagerly",
            "graph.dtypes": "bool_ string uint8 int32 int64 float32 float64",
        },
        "tf.compat.v1.errors": {
            "failures": """CancelledError DataLossError
                FailedPreconditionError InvalidArgumentError NotFoundError
                OutOfRangeError UnimplementedError""",
        },
        "tf.compat.v1.io": {"api.files": "TFRecordOptions TFRecordWriter"},
    },
    limits="""\
[AutoGraph](reference.md#autograph) has none of its optional features but
`ASSERT_STATEMENTS`. It refuses `sorted` of a tensor by a key, a tensor given
to `print` under another name, and a loop over a sparse tensor. A shape
invariant is for a dense tensor. A `TensorArray` has no `scatter` or `split`,
and cannot enter or leave a `tf.function`. A `tf.function` inside a layer's
first call cannot assign to a variable, or use weights that are made in that
call. A method that is a `tf.function` is refused once its object has been
freed, as in `Net().f(x)`.

A tape does not differentiate through `py_function`, a dataset or complex
numbers. In a trace, it gives only the first gradient through a conditional,
a loop or a `TensorArray`, and a Jacobian needs a target of known shape. A
tape that was opened outside a branch or a loop gives no gradient of a tensor
inside it. A concrete function's graph lists the name, the type and the
inputs of each node, but no attributes, and not the inside of a branch or a
loop. A Keras variable cannot be changed in part, by a slice or a scatter.

A [checkpoint](reference.md#checkpoints) takes no `options`, and cannot be
used in a trace. A saved object is restored only into one of its own kind,
so not from a Keras layer into a `Checkpoint`. A built `Normalization` layer
refuses other statistics, since TensorFlow's would go on using the old ones.
`list_variables` refuses a checkpoint that holds a Keras object or an
iterator. A manager has no `keep_checkpoint_every_n_hours`.

`compat.v1` has graphs, placeholders, sessions, variables, a `FIFOQueue` of
one component and the five queue readers. It has no datasets, optimisers,
queue runners, fetching by name or `disable_v2_behavior`.""",
    differences={
        "Converted code": """`to_code` gives the reference's own rewriting,
            which has TensorFlow's form and other details. No warning is
            logged for a function that cannot be converted. A method under
            `with_name_scope` is always converted; TensorFlow leaves it as it
            is if it is given straight to `tf.function` or a dataset.""",
        "Listed graphs": """Arithmetic has TensorFlow's nodes. For other ops
            TensorFlow may have more, such as constants for an axis, a loop's
            counters, and a `NoOp` that keeps effects in order.""",
        "Gradients in a trace": """The gradient of a `gather` in a traced
            branch is a dense tensor, where TensorFlow may give
            `IndexedSlices`. The gradient function of a `custom_gradient` is
            traced with the forward pass, even if no gradient is taken.""",
        "Names in a graph": """A symbolic tensor or an operation may print
            with another name, since `name=` labels only variables,
            placeholders and the specs of an `input_signature`, and a
            `name_scope` only variables. A scope is never given a number.""",
        "Checkpoints": """The files have TensorFlow's names but other
            contents, so neither reads the other's. No warning is logged for
            values that were never restored. A variable that is added to a
            list, a dict or a Keras object gets its waiting value, or the
            error, when a variable is next used.""",
        "A module's lists and dicts": """They stay plain. TensorFlow wraps
            them, prints them as `ListWrapper` and `DictWrapper`, and fails
            to save a list in which a variable was replaced or removed, or
            which was changed under another name.""",
        "Devices": """`list_physical_devices` finds one CPU, on any
            machine.""",
        "Sessions": """One `run` executes its nodes one at a time, in the
            order in which they were made, so it cannot both wait on a queue
            and fill it. A wait that no other thread could end is
            refused.""",
    },
)
