"""The names of `tf.data`, apart from its readers of text."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Datasets",
    {
        "tf.data": {
            "api.data.dataset": "Dataset",
            "api.data.files": "TFRecordDataset=TFRecordDatasetV2",
            "api.data.nested": "DatasetSpec",
            "api.data.iterator": """Iterator=OwnedIterator IteratorSpec
                NumpyIterator""",
            "api.data.options": "Options ThreadingOptions",
        },
        "tf.data tf.data.experimental": {
            "api.data.run": "AUTOTUNE",
            "api.data.recipe": """INFINITE_CARDINALITY=INFINITE
                UNKNOWN_CARDINALITY=UNKNOWN""",
        },
        "tf.data.experimental": {
            "api.data.experimental": """assert_cardinality cardinality
                ignore_errors dense_to_ragged_batch Counter""",
            "api.data.options": "AutoShardPolicy",
        },
    },
)
