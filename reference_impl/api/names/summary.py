"""The names that log numbers for TensorBoard."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Summaries",
    {"tf.summary": {"api.summary": "create_file_writer flush scalar"}},
    limits="""Scalars are the only kind of summary. A writer has
        `as_default`, `flush` and `close`, and is created and closed
        outside traced functions.""",
    differences={
        "`tf.summary.scalar`": """It works without the `tensorboard`
            package. TensorFlow's raises an `ImportError`.""",
    },
)
