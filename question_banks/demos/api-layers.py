"""Upgrade a library under C and C++ clients.

This models why TensorFlow can promise a stable C API, and does not
promise a stable C++ one. The layouts are made up, with ctypes.
"""

import tensorflow as tf
from reference_impl.models.interfaces import (
    Library,
    TensorInRelease1,
    TensorInRelease2,
)

ROWS = 3  # knob: rows of the tensor (1 to 1000)


def main():
    print("A model of the idea, not TensorFlow's own layouts.")
    print("Both clients were built against release 1.")
    x = tf.zeros([ROWS, 4])
    truth = x.shape.rank, x.shape.num_elements()
    for release, layout in (1, TensorInRelease1), (2, TensorInRelease2):
        print(f"\nRelease {release} keeps {offsets(layout)}")
        library = Library(layout)
        handle = library.new_tensor(*truth)
        for name, client in CLIENTS.items():
            rank, elements = seen = client(library, handle)
            verdict = "right" if seen == truth else "WRONG"
            found = f"rank {rank}, {elements:2} elements"
            print(f"  {name:21}{found}: {verdict}")
        library.delete_tensor(handle)
    print("\nThe C client asks the library, so it needs no rebuild.")


def c_client(library, handle):
    return library.tensor_rank(handle), library.tensor_elements(handle)


def cpp_client(library, handle):
    # The old header's offsets were compiled into this client.
    tensor = TensorInRelease1.from_address(handle)
    return tensor.rank, tensor.elements


def offsets(layout):
    return ", ".join(
        f"{name} at byte {getattr(layout, name).offset}"
        for name in ("rank", "elements")
    )


CLIENTS = {"C, by opaque handle": c_client, "C++, by field": cpp_client}

SOURCES = [
    "reference_impl.models.interfaces:TensorInRelease1",
    "reference_impl.models.interfaces:TensorInRelease2",
    "reference_impl.models.interfaces:Library",
]

if __name__ == "__main__":
    main()
