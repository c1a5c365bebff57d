"""The names of string ops, and of sparse and ragged tensors."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Strings, sparse and ragged tensors",
    {
        "tf": {
            "graph.ragged": "RaggedTensor RaggedTensorSpec",
            "graph.sparse": "SparseTensorSpec",
        },
        "tf tf.sparse": {"graph.sparse": "SparseTensor"},
        "tf.sparse": {"api.sparse": "to_dense"},
        "tf.strings": {"api.strings": "length"},
    },
)
