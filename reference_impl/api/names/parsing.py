"""The names that turn records into tensors."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Parsing",
    {
        "tf.io": {
            "api.decoding": """decode_compressed decode_raw serialize_tensor
                parse_tensor""",
            "api.features": """FixedLenFeature FixedLenSequenceFeature
                VarLenFeature RaggedFeature""",
            "api.parsing": """parse_single_example parse_example
                parse_single_sequence_example parse_sequence_example""",
        },
        "tf.train": {
            "records.example": """Example Features Feature BytesList
                FloatList Int64List SequenceExample FeatureList
                FeatureLists""",
        },
    },
    limits=(
        "A feature's name is a `str`, and its default must be known while "
        "tracing. `RaggedFeature` takes no `partitions`. `example_names` "
        "must have the records' shape, known while tracing. `parse_tensor` "
        "reads what `serialize_tensor` writes, and no other form of "
        "`TensorProto`. `decode_raw` gives integers and floats."
    ),
    differences={
        "Dropped feature values": (
            "Where TensorFlow's parser drops values, as of a key that is "
            "stored twice or a second list in one feature, the reference "
            "drops the same ones and gives a `DataLossWarning`."
        ),
    },
)
