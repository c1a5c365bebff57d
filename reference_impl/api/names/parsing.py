"""The names that turn records into tensors."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Parsing",
    {
        "tf.io": {
            "api.decoding": "decode_compressed decode_raw",
            "api.parsing": """FixedLenFeature VarLenFeature
                parse_single_example""",
        },
        "tf.train": {
            "records.example": """Example Features Feature BytesList
                FloatList Int64List SequenceExample FeatureList
                FeatureLists""",
        },
    },
)
