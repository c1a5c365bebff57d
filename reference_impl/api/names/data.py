"""The names of `tf.data` that do not read files."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Datasets",
    {
        "tf.data": {
            "api.data.dataset": """Dataset INFINITE_CARDINALITY=INFINITE
                UNKNOWN_CARDINALITY=UNKNOWN""",
            "api.data.options": "Options",
            "api.data.sources": "TFRecordDataset=TFRecordDatasetV2",
        },
        "tf.data tf.data.experimental": {"api.data.run": "AUTOTUNE"},
    },
)
