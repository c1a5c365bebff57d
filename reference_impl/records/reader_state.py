"""The saved state of a TF1 reader: a protobuf message of four fields."""

from typing import Any

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.message import DecodeError

from reference_impl.failures import InvalidArgumentError

FIELDS = ("units_started", "units_completed", "records_produced", "unit")


def _declare() -> Any:
    file = FileDescriptorProto(name="reader.proto", syntax="proto3")
    message = file.message_type.add(name="State")
    for number, name in enumerate(FIELDS, start=1):
        kind = Field.TYPE_BYTES if name == "unit" else Field.TYPE_INT64
        message.field.add(name=name, number=number, type=kind)
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(
        pool.FindMessageTypeByName("State")
    )


State = _declare()


def save(reader: Any) -> bytes:
    state = State(**{name: getattr(reader, name) for name in FIELDS})
    return bytes(state.SerializeToString())


def restore(reader: Any, saved: bytes) -> None:
    try:
        state = State.FromString(saved)
    except DecodeError:
        raise InvalidArgumentError("This is no state of a reader") from None
    if min(state.units_started, state.records_produced) < 0 or (
        state.units_started > state.units_completed
    ):
        raise InvalidArgumentError("The state's counts do not add up")
    for name in FIELDS:
        setattr(reader, name, getattr(state, name))
