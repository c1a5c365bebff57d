# Fails: a damaged header
import google_crc32c


def checksum(data):
    crc = google_crc32c.value(data)
    return (((crc >> 15 | crc << 17) + 0xA282EAD8) % 2**32).to_bytes(4, "little")


def frame(payload):
    length = len(payload).to_bytes(8, "little")
    return length + checksum(length) + payload + checksum(payload)


def read_records(data):
    while data:
        end = 12 + int.from_bytes(data[:8], "little")
        if data[end : end + 4] != checksum(data[12:end]):
            raise ValueError
        yield data[12:end]
        data = data[end + 4 :]
