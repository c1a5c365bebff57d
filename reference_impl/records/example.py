"""`tf.train.Example`: a map from names to lists of one of three kinds.

    Example  { Features features }
    Features { map<string, Feature> feature }
    Feature  { one of: BytesList, FloatList, Int64List }

A `SequenceExample` adds names that have one such list for each step.

    SequenceExample { Features context, FeatureLists feature_lists }
    FeatureLists    { map<string, FeatureList> feature_list }
    FeatureList     { repeated Feature feature }

These are real protobuf messages, declared here in place of generated code.
They live in a private pool, because TensorFlow registers the same names in
the default one.
"""

from typing import Any

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field
from google.protobuf.descriptor_pb2 import FileDescriptorProto

KINDS = ("bytes_list", "float_list", "int64_list")


def _declare(features_as_map: bool) -> descriptor_pool.DescriptorPool:
    file = FileDescriptorProto(
        name="example.proto", package="tensorflow", syntax="proto3"
    )
    feature = file.message_type.add(name="Feature")
    feature.oneof_decl.add(name="kind")
    types = (Field.TYPE_BYTES, Field.TYPE_FLOAT, Field.TYPE_INT64)
    for kind, value_type in zip(KINDS, types, strict=True):
        name = kind.title().replace("_", "")
        values = file.message_type.add(name=name)
        _add(values, "value", type=value_type, label=Field.LABEL_REPEATED)
        _add(feature, kind, type_name=name, oneof_index=0)

    steps = file.message_type.add(name="FeatureList")
    _add(steps, "feature", type_name="Feature", label=Field.LABEL_REPEATED)

    for field, value in ("feature", feature), ("feature_list", steps):
        table = file.message_type.add(name=f"{value.name}s")
        entry = table.nested_type.add(name=f"{value.name}Entry")
        entry.options.map_entry = features_as_map
        _add(entry, "key", type=Field.TYPE_STRING)
        _add(entry, "value", type_name=value.name)
        _add(table, field, type_name=entry.name, label=Field.LABEL_REPEATED)

    example = file.message_type.add(name="Example")
    _add(example, "features", type_name="Features")
    sequence = file.message_type.add(name="SequenceExample")
    _add(sequence, "context", type_name="Features")
    _add(sequence, "feature_lists", type_name="FeatureLists")

    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return pool


def _add(message: Any, name: str, **details: Any) -> None:
    details.setdefault("label", Field.LABEL_OPTIONAL)
    message.field.add(name=name, number=len(message.field) + 1, **details)


def _message(pool: descriptor_pool.DescriptorPool, name: str) -> Any:
    descriptor = pool.FindMessageTypeByName(f"tensorflow.{name}")
    return message_factory.GetMessageClass(descriptor)


_pool = _declare(features_as_map=True)
BytesList = _message(_pool, "BytesList")
FloatList = _message(_pool, "FloatList")
Int64List = _message(_pool, "Int64List")
Feature = _message(_pool, "Feature")
Features = _message(_pool, "Features")
Example = _message(_pool, "Example")
FeatureList = _message(_pool, "FeatureList")
FeatureLists = _message(_pool, "FeatureLists")
SequenceExample = _message(_pool, "SequenceExample")

# The same bytes with the map as a list, which keeps order and duplicates.
ListedExample = _message(_declare(features_as_map=False), "Example")
