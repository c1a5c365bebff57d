"""Why a C interface can stay stable while the C++ behind it changes.

Code that is compiled against a class has the offsets of its fields built
in, so it reads the wrong bytes once a release moves them. A C interface
hands out an opaque handle, and functions that take it. Those ship with
the library, so they always know the layout.

This is a model, in `ctypes`. The layouts are not TensorFlow's.
"""

import ctypes
from ctypes import c_int32


class TensorInRelease1(ctypes.Structure):
    _fields_ = [("rank", c_int32), ("elements", c_int32)]


class TensorInRelease2(ctypes.Structure):
    """It gains a field, which moves the others along."""

    _fields_ = [
        ("references", c_int32),
        ("rank", c_int32),
        ("elements", c_int32),
    ]


class Library:
    """One release, and the C functions that every release offers."""

    def __init__(self, layout: type[ctypes.Structure]) -> None:
        self._layout = layout
        self._alive: dict[int, ctypes.Structure] = {}

    def new_tensor(self, rank: int, elements: int) -> int:
        """A handle: an address, which the caller must not look behind."""
        tensor = self._layout(rank=rank, elements=elements)
        self._alive[ctypes.addressof(tensor)] = tensor
        return ctypes.addressof(tensor)

    def tensor_rank(self, handle: int) -> int:
        return self._layout.from_address(handle).rank

    def tensor_elements(self, handle: int) -> int:
        return self._layout.from_address(handle).elements

    def delete_tensor(self, handle: int) -> None:
        del self._alive[handle]
