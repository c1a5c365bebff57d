"""PNG: checksummed chunks, which hold a header and zlib-compressed rows.

Pillow turns the rows into samples. The chunks are read here, because
Pillow lets damage pass that TensorFlow reports, and because the two have
their own rules for transparency, for grey and for 16-bit colour.
"""

import io
import struct
import zlib
from typing import NamedTuple

import numpy as np
from PIL import Image

from reference_impl.failures import Unsupported
from reference_impl.kernels.arrays import Array

SIGNATURE = b"\x89PNG\r\n\x1a\n"
# For each colour type: the samples in a pixel, and their possible bits.
GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
SAMPLES = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGBA: 4}
FEW_BITS = {GREY: (1, 2, 4, 8, 16), PALETTE: (1, 2, 4, 8)}
MODES = {1: "L", 2: "LA", 3: "RGB", 4: "RGBA"}  # By bytes in a pixel.
# An interlaced image is seven small ones: (left, top, across, down).
PASSES = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)]
PASSES += [(0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
GREY_WEIGHTS = np.array([9797, 19234, 3737], np.uint32)  # Out of 2 ** 15.

Chunks = dict[bytes, bytes]


class Header(NamedTuple):
    width: int
    height: int
    bits: int
    colour: int
    interlaced: int

    def bytes_of_rows(self) -> int:
        """Each row starts with one byte that says how it was filtered."""
        total = 0
        passes = PASSES if self.interlaced else [(0, 0, 1, 1)]
        for left, top, across, down in passes:
            count = len(range(left, self.width, across))
            size = -(-count * SAMPLES[self.colour] * self.bits // 8)
            total += size and (1 + size) * len(range(top, self.height, down))
        return total


def read_chunks(data: bytes) -> Chunks:
    """Each chunk is a length, a name, a body and a checksum."""
    bodies: dict[bytes, list[bytes]] = {}
    start = len(SIGNATURE)
    while b"IEND" not in bodies:
        end = start + 8 + int.from_bytes(data[start : start + 4])
        if end + 4 > len(data):
            raise ValueError("the PNG is cut short")
        name, body = data[start + 4 : start + 8], data[start + 8 : end]
        checksum = int.from_bytes(data[end : end + 4])
        if zlib.crc32(body, zlib.crc32(name)) == checksum:
            bodies.setdefault(name, []).append(body)
        elif not (name.isalpha() and name[:1].islower()):  # It is needed.
            raise ValueError(f"the PNG's chunk {name!r} is damaged")
        start = end + 4
    return {name: b"".join(parts) for name, parts in bodies.items()}


def read_header(chunks: Chunks) -> Header:
    if len(chunks.get(b"IHDR", b"")) != 13:
        raise ValueError("the PNG has no header")
    header = Header(*struct.unpack(">IIBBxxB", chunks[b"IHDR"]))
    width, height, bits, colour, _ = header
    if colour not in SAMPLES or bits not in FEW_BITS.get(colour, (8, 16)):
        raise ValueError(f"no PNG has colour type {colour} in {bits} bits")
    if not 0 < width * height < 1 << 29 or max(width, height) > 10**6:
        raise ValueError(f"a PNG cannot be {height} by {width} pixels")
    if colour == PALETTE and b"PLTE" not in chunks:
        raise ValueError("the PNG's palette is missing")
    return header


def read_samples(header: Header, chunks: Chunks) -> Array:
    """The numbers as they are stored: (height, width, samples)."""
    wanted = header.bytes_of_rows()
    try:
        rows = zlib.decompressobj().decompress(chunks[b"IDAT"], wanted)
    except (KeyError, zlib.error):
        raise ValueError("the PNG's pixels are damaged") from None
    if len(rows) < wanted:
        raise ValueError("the PNG has fewer pixels than it declares")
    stored = zlib.compress(rows, 0)  # Only wrapped, so not inflated twice.

    def unfiltered(mode: str, layout: str) -> Array:
        how = "zip", layout, header.interlaced
        image = Image.frombytes(mode, header[:2], stored, *how)
        return np.atleast_3d(np.asarray(image))

    count = SAMPLES[header.colour]
    if header.bits < 8:
        return unfiltered("P", f"P;{header.bits}")
    if header.bits == 8:
        return unfiltered(MODES[count], MODES[count])
    if count <= 2:
        both = unfiltered(MODES[2 * count], MODES[2 * count])
        return both.view(">u2").astype(np.uint16)
    # Pillow keeps one byte of a 16-bit colour, so ask for each in turn.
    mode = MODES[count]
    high, low = (unfiltered(mode, f"{mode};16{end}") for end in "BL")
    return high.astype(np.uint16) << 8 | low


def alpha_of(samples: Array, header: Header, chunks: Chunks) -> Array:
    if header.colour in (GREY_ALPHA, RGBA):
        return samples[..., -1:]
    if b"tRNS" not in chunks:
        # With fewer than 8 bits this is not opaque, on TensorFlow either.
        return np.full_like(samples[..., :1], (1 << header.bits) - 1)
    if header.colour == PALETTE:
        table = chunks[b"tRNS"].ljust(256, b"\xff")
        return np.frombuffer(table, np.uint8)[samples]
    see_through = np.frombuffer(chunks[b"tRNS"], ">u2")
    opaque = (samples != see_through).any(axis=-1, keepdims=True)
    return opaque.astype(samples.dtype) * np.iinfo(samples.dtype).max


def to_grey(rgb: Array, chunks: Chunks) -> Array:
    if chunks.keys() & {b"gAMA", b"sRGB", b"iCCP", b"cICP"}:
        raise Unsupported(
            "channels=1 on a colour PNG that declares a gamma or a profile"
        )
    rounding = 1 << 14 if rgb.dtype == np.uint16 else 0
    grey = (rgb @ GREY_WEIGHTS + rounding) >> 15
    return grey.astype(rgb.dtype)[..., None]


def decode(data: bytes, channels: int) -> Array:
    """Pixels of uint8 or uint16. With 0 `channels`, the file decides."""
    chunks = read_chunks(data)
    header = read_header(chunks)
    pixels = samples = read_samples(header, chunks)
    if header.colour == PALETTE:
        channels = channels or (4 if b"tRNS" in chunks else 3)
        palette = np.frombuffer(chunks[b"PLTE"].ljust(768, b"\0"), np.uint8)
        pixels = palette.reshape(-1, 3).take(samples[..., 0], axis=0)
    elif header.bits < 8:
        pixels = samples * (255 // ((1 << header.bits) - 1))

    if channels in (0, pixels.shape[2]):
        return pixels
    is_grey = pixels.shape[2] < 3
    if channels == 1:
        return (
            pixels[..., :1] if is_grey else to_grey(pixels[..., :3], chunks)
        )
    rgb = pixels[..., [0, 0, 0]] if is_grey else pixels[..., :3]
    if channels == 3:
        return rgb
    return np.dstack([rgb, alpha_of(samples, header, chunks)])


def encode(pixels: Array, compression: int) -> bytes:
    channels = pixels.shape[2]
    if channels not in MODES:
        raise ValueError(f"a PNG has 1 to 4 channels, not {channels}")
    if pixels.dtype == np.uint16 and channels > 1:
        raise Unsupported("encoding a 16-bit PNG of several channels")
    image = Image.fromarray(pixels[..., 0] if channels == 1 else pixels)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=compression)
    return file.getvalue()
