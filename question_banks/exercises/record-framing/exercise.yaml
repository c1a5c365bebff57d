format: 1
order: 110
kind: implement
difficulty: medium
minutes: 15
topic: records
demo: tfrecord
hints:
  - >
    `struct.pack("<Q", n)` gives eight little-endian bytes, and `"<I"` four.
    Both checksums are made in the same way.
  - >
    Write one helper that gives some bytes followed by their masked checksum,
    and one that reads such a piece back. A record is two of them.
  - >
    The mask is `((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF`. To read,
    slice out 8 bytes and compare the next 4 with their checksum; only then
    trust the length, and do the same for the payload. A slice past the end is
    short, so the same comparison finds a cut.
explanation: |
  The length has a checksum of its own so that a reader can trust it before
  allocating that much memory. The mask is there because a CRC of data that
  itself holds CRCs is weak.

  There is no index and no marker between records. A file can only be read from
  the start, and damage loses all that follows, which is one reason to write
  many files. TensorFlow is laxer than your reader in one place: a file cut
  inside a record's first 12 bytes ends without an error.
