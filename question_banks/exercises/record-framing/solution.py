import struct

import google_crc32c


def checksum(data):
    crc = google_crc32c.value(data)
    masked = (crc >> 15 | crc << 17) + 0xA282EAD8
    return struct.pack("<I", masked & 0xFFFFFFFF)


def frame(payload):
    length = struct.pack("<Q", len(payload))
    return length + checksum(length) + payload + checksum(payload)


def checked(data, start, size):
    end = start + size
    if data[end : end + 4] != checksum(data[start:end]):
        raise ValueError(f"damaged or cut short at byte {start}")
    return data[start:end]


def read_records(data):
    offset = 0
    while offset < len(data):
        (length,) = struct.unpack("<Q", checked(data, offset, 8))
        yield checked(data, offset + 12, length)
        offset += 12 + length + 4
