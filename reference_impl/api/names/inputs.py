"""The names that read and write files."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Files",
    {"tf.io": {"api.files": "TFRecordOptions TFRecordWriter"}},
)
