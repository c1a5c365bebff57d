"""What a checkpoint sees of a program: objects, and named edges to others.

A value is filed under the attributes that lead to it, so its own name and
its owner's class play no part. Plain Python values are passed over.
"""

from collections import deque
from collections.abc import Iterator
from typing import Any

from reference_impl.api.trackable import (
    Trackable,
    is_container,
    is_keras,
    kind_of,
)

Path = tuple[str, ...]


def edges(part: Any) -> dict[Any, Any]:
    if isinstance(part, dict):
        return part
    if isinstance(part, list | tuple):
        named = dict(zip(getattr(part, "_fields", ()), part, strict=False))
        return named | {str(i): item for i, item in enumerate(part)}
    if isinstance(part, Trackable):
        return part._tracked_edges()
    return _keras_edges(part) if kind_of(part) == "keras" else {}


def _keras_edges(part: Any) -> dict[str, Any]:
    held = vars(part)
    if is_keras(part, "Optimizer"):  # Its state is matched by position.
        return {
            "_variables": [*part.variables],
            "_trainable_variables": [*held.get("_weights", [])],
        }
    # Keras 3 hides a layer's lists and dicts from TensorFlow, so the
    # layers in them are silently left out of a checkpoint.
    found = {k: v for k, v in held.items() if not isinstance(v, list | dict)}
    if graph := held.get("_graph"):
        found["_operations"] = [*graph.layers]
    return found


def children(part: Any) -> dict[str, Any]:
    found = {k: v for k, v in edges(part).items() if _is_followed(v)}
    if not all(isinstance(name, str) for name in found):
        raise ValueError("A dict in a checkpoint must have strings as keys")
    return dict(sorted(found.items())) if isinstance(part, dict) else found


def _is_followed(part: Any) -> bool:
    if is_container(part):
        return any(map(_is_followed, edges(part).values()))
    return kind_of(part) is not None


def walk(root: Any) -> Iterator[tuple[Path, Any, dict[str, int]]]:
    """Each object once, by its shortest path, with its children's numbers.

    Objects are numbered in the order in which they come out.
    """
    numbered = {id(root): (0, root)}  # Holding each keeps its id its own.
    queue: deque[tuple[Path, Any]] = deque([((), root)])
    while queue:
        path, part = queue.popleft()
        numbers = {}
        for name, child in children(part).items():
            if id(child) not in numbered:
                numbered[id(child)] = len(numbered), child
                queue.append(((*path, name), child))
            numbers[name] = numbered[id(child)][0]
        yield path, part, numbers
