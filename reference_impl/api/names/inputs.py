"""The names that read and write files."""

from reference_impl.api.names.area import Area

AREA = Area(
    "Files",
    {
        "tf.io": {
            "api.files": "TFRecordOptions TFRecordWriter",
            "api.file_ops": "matching_files read_file write_file",
        },
        "tf.io.gfile": {
            "api.gfile": """GFile exists glob isdir listdir makedirs remove
                rmtree""",
        },
    },
)
