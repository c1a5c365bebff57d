"""An array as `tf.print` shows it, which is not as NumPy does.

Columns are not aligned, a bool is 1 or 0, a string is quoted, and a float
has as many digits as it takes to read it back exactly.
"""

import re
from typing import Any

import numpy as np

from reference_impl.failures import Unsupported
from reference_impl.kernels.arrays import Array
from reference_impl.kernels.floats import flushed

ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t"} | {
    mark: f"\\{mark}" for mark in "\"'\\"
}


def summarize(x: Array, edge: int, depth: int = 0) -> str:
    """Show `edge` entries at each end of every axis, or all for -1.

    Bytes that are not UTF-8 become surrogates, which `raw` turns back.
    """
    if x.dtype.kind not in "biufO":
        raise Unsupported(f"printing or formatting {x.dtype} values")
    if not x.ndim:
        return _cell(x[()])
    if len(x) and not x.size:
        raise Unsupported("printing or formatting a tensor with empty rows")

    def rows(positions: range) -> list[str]:
        return [summarize(x[i, ...], edge, depth + 1) for i in positions]

    every = range(len(x))
    if 0 < 2 * edge < len(x):
        shown = [*rows(every[:edge]), "...", *rows(every[-edge:])]
    else:
        shown = rows(every)
    gap = "\n" * (x.ndim - 1) + " " * (depth + 1) if x.ndim > 1 else " "
    return f"[{gap.join(shown)}]"


def raw(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _cell(value: Any) -> str:
    if isinstance(value, bytes):
        text = value.decode(errors="surrogateescape")
        return '"' + re.sub(r"""[\0-\x1f\x7f"'\\]""", _escape, text) + '"'
    if not isinstance(value, np.floating):
        return str(int(value))
    if np.isnan(value):
        return "-nan" if np.signbit(value) else "nan"
    value = np.float32(value) if value.itemsize < 4 else flushed(value)
    few, enough = (6, 9) if value.itemsize == 4 else (15, 17)
    text = f"{value:.{few}g}"
    return text if type(value)(text) == value else f"{value:.{enough}g}"


def _escape(match: re.Match[str]) -> str:
    return ESCAPES.get(match[0], f"\\{ord(match[0]):03o}")
