"""Examples built byte by byte or at random, with specs to parse them by."""

import math
import struct

from oracle import Error

from reference_impl.failures import Unsupported

KINDS = {"bytes_list": "string", "float_list": "float32", "int64_list": "int64"}


def varint(number):
    number %= 2**64
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number, *parts):
    body = b"".join(parts)
    return bytes([number << 3 | 2]) + varint(len(body)) + body


def entry(*feature, key=b"x"):
    return field(1, field(1, key), field(2, *feature))


def example(*entries):
    return field(1, *entries)


def lists(*entries):
    return field(2, *entries)


def steps(*features):
    return b"".join(field(1, feature) for feature in features)


def ints(*values):
    return field(3, field(1, *map(varint, values))) if values else field(3)


def floats(*values):
    return field(2, field(1, struct.pack(f"<{len(values)}f", *values))) if values else field(2)


def strings(*values):
    return field(1, *(field(1, value) for value in values))


def attempt(function, *arguments):
    """The result or the class of the error, so that one program can try many inputs."""
    try:
        return function(*arguments)
    except (Unsupported, NameError):
        raise
    except Exception as error:
        return Error(type(error).__name__)


def damaged(record, flips=(0x01, 0x02, 0x08, 0x10, 0x80)):
    """The record cut short at each byte, and with each byte changed in several ways."""
    for at, byte in enumerate(record):
        yield record[:at]
        for flip in flips:
            yield record[:at] + bytes([byte ^ flip]) + record[at + 1 :]


class RandomFeature:
    """A name with a random spec, and stored values that fit it but for a `fault_rate`."""

    def __init__(self, rng, name, forms, fault_rate):
        self.rng, self.name, self.fault_rate = rng, name, fault_rate
        self.kind, self.form = rng.choice(list(KINDS)), rng.choice(forms)
        self.shape = rng.choice([[], [], [], [1], [2], [2, 3], [40]])
        self.optional = self.form != "fixed" or rng.random() < 0.5
        self.absence = rng.choice([0, 0.3, 1]) if self.optional else 0
        self.bits = rng.choice([3, 7, 20, 63, 64])
        self.longest = rng.choice([3, 20, 200])

    def spec(self):
        dtype = f"tf.{KINDS[self.kind]}"
        value = {"bytes_list": b"none", "float_list": 1.5, "int64_list": -7}[self.kind]
        default = [value] * math.prod(self.shape) if self.optional else None
        splits = self.rng.choice(["tf.int32", "tf.int64"])
        return {
            "fixed": f"tf.io.FixedLenFeature({self.shape}, {dtype}, {default})",
            "padded": f"tf.io.FixedLenSequenceFeature({self.shape}, {dtype}, True, {value})",
            "steps": f"tf.io.FixedLenSequenceFeature({self.shape}, {dtype}, True)",
            "sparse": f"tf.io.VarLenFeature({dtype})",
            "ragged": f"tf.io.RaggedFeature({dtype}, row_splits_dtype={splits})",
        }[self.form]

    def faulty(self):
        return self.rng.random() < self.fault_rate

    def feature(self):
        rng = self.rng
        rows = 1 if self.form in ("fixed", "steps") else rng.randrange(3)
        count = rng.randrange(3) if self.faulty() else rows * math.prod(self.shape)
        kind = rng.choice([*KINDS, None]) if self.faulty() else self.kind
        if kind == "int64_list":
            return ints(*(rng.getrandbits(self.bits) for _ in range(count)))
        if kind == "float_list":
            return floats(*(rng.uniform(-9, 9) for _ in range(count)))
        if kind == "bytes_list":
            sizes = [rng.randrange(self.longest) for _ in range(count)]
            return strings(*(rng.randbytes(size) + bytes(rng.randrange(2)) for size in sizes))
        return b""

    def entries(self, stepped):
        copies = self.rng.randrange(3) if self.faulty() else self.rng.random() >= self.absence
        for _ in range(copies):
            features = [self.feature() for _ in range(self.rng.randrange(4) if stepped else 1)]
            yield entry(steps(*features) if stepped else features[0], key=self.name.encode())


class RandomSchema:
    NAMES = ["", "a", "ab", "b", "a\0", "label", "image/encoded", "é", "long" * 40]

    def __init__(self, rng, forms=("fixed", "fixed", "padded", "sparse", "ragged"), fault_rate=0):
        names = rng.sample(self.NAMES, rng.randrange(1, 7))
        self.rng = rng
        self.stored = [RandomFeature(rng, name, forms, fault_rate) for name in names]
        wanted = self.stored[: rng.randrange(len(names) // 2, len(names)) + 1]
        self.spec = "{" + ", ".join(f"{each.name!r}: {each.spec()}" for each in wanted) + "}"

    def entries(self, stepped=False):
        entries = [one for feature in self.stored for one in feature.entries(stepped)]
        return self.rng.sample(entries, len(entries))
