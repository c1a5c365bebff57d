"""Files that other projects wrote parse as on TensorFlow, by specs read from them."""

import pytest
from examples import KINDS, attempt
from google.protobuf.message import DecodeError
from oracle import assert_same

import reference_impl

FILES = """
    ms_alltypes.tfrecord ms_text.tfrecord ms_dataset2.tfrecord taxi-00000-of-00012.gz penguin.gz
    tfx_sequence.gz nucleus_sam.tfrecord nucleus_fastq.tfrecord ranking_elwc.tfrecord
    magenta_strings.tfrecord torchdata_example.tfrecord robot_pose.tfrecord
    spotify_iris.tfrecords detection.tfrecord
""".split()  # noqa: SIM905

PROGRAM = """
io, dataset = tf.io, tf.data.TFRecordDataset(path, compression)
sparse = {name: io.VarLenFeature(dtype) for name, (dtype, _) in context.items()}
fixed = {name: io.FixedLenFeature([size or 1], dtype) for name, (dtype, size) in context.items()}
ragged = {name: io.RaggedFeature(dtype) for name, (dtype, _) in lists.items()}
batches, few = list(dataset.batch(2000)), list(dataset.take(4))
(
    [attempt(io.parse_sequence_example, batch, sparse, ragged) for batch in batches],
    [attempt(io.parse_single_sequence_example, record, fixed, ragged) for record in few],
    [attempt(io.parse_example, batch, spec) for batch in batches for spec in (sparse, fixed)],
    [attempt(io.parse_single_example, record, spec) for record in few for spec in (sparse, fixed)],
)
"""


def stored_features(records):
    """A dtype and a length for each name in the context, and in the feature lists."""
    context, lists = {}, {}
    for record in records:
        try:
            message = reference_impl.train.SequenceExample.FromString(record.numpy())
        except DecodeError:
            continue
        found = [(context, name, each) for name, each in message.context.feature.items()]
        for name, steps in message.feature_lists.feature_list.items():
            found += [(lists, name, each) for each in steps.feature]
        for table, name, feature in found:
            if kind := feature.WhichOneof("kind"):
                table[name] = KINDS[kind], len(getattr(feature, kind).value)
    return context or {"absent": ("int64", 1)}, lists


@pytest.mark.parametrize("name", FILES)
def test_public_file(tensorflow, public_records, name):
    path, compression = str(public_records / name), "GZIP" if name.endswith(".gz") else ""
    context, lists = stored_features(
        reference_impl.data.TFRecordDataset(path, compression).take(50)
    )
    names = dict(path=path, compression=compression, context=context, lists=lists)  # noqa: C408
    kind, _ = assert_same(tensorflow, PROGRAM, attempt=attempt, **names)
    assert kind == "tuple"
