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


def _declare() -> descriptor_pool.DescriptorPool:
    file = FileDescriptorProto(
        name="example.proto", package="tensorflow", syntax="proto3"
    )
    feature = file.message_type.add(name="Feature")
    feature.oneof_decl.add(name="kind")
    types = (Field.TYPE_BYTES, Field.TYPE_FLOAT, Field.TYPE_INT64)
    for kind, value_type in zip(KINDS, types, strict=True):
        name = kind.title().replace("_", "")
        values = file.message_type.add(name=name)
        add_field(
            values, "value", type=value_type, label=Field.LABEL_REPEATED
        )
        add_field(feature, kind, type_name=name, oneof_index=0)

    steps = file.message_type.add(name="FeatureList")
    add_field(
        steps, "feature", type_name="Feature", label=Field.LABEL_REPEATED
    )

    for field, value in ("feature", feature), ("feature_list", steps):
        table = file.message_type.add(name=f"{value.name}s")
        entry = table.nested_type.add(name=f"{value.name}Entry")
        entry.options.map_entry = True
        add_field(entry, "key", type=Field.TYPE_STRING)
        add_field(entry, "value", type_name=value.name)
        add_field(
            table, field, type_name=entry.name, label=Field.LABEL_REPEATED
        )

    example = file.message_type.add(name="Example")
    add_field(example, "features", type_name="Features")
    sequence = file.message_type.add(name="SequenceExample")
    add_field(sequence, "context", type_name="Features")
    add_field(sequence, "feature_lists", type_name="FeatureLists")

    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return pool


def add_field(message: Any, name: str, **details: Any) -> None:
    details.setdefault("label", Field.LABEL_OPTIONAL)
    details.setdefault("number", len(message.field) + 1)
    message.field.add(name=name, **details)


def message_class(pool: descriptor_pool.DescriptorPool, name: str) -> Any:
    descriptor = pool.FindMessageTypeByName(f"tensorflow.{name}")
    return message_factory.GetMessageClass(descriptor)


_pool = _declare()
BytesList = message_class(_pool, "BytesList")
FloatList = message_class(_pool, "FloatList")
Int64List = message_class(_pool, "Int64List")
Feature = message_class(_pool, "Feature")
Features = message_class(_pool, "Features")
Example = message_class(_pool, "Example")
FeatureList = message_class(_pool, "FeatureList")
FeatureLists = message_class(_pool, "FeatureLists")
SequenceExample = message_class(_pool, "SequenceExample")
