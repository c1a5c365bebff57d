"""Restoring: walk the saved objects and the program's, side by side.

A checkpoint holds no code, so it fills only what the program has built. A
saved object with no counterpart waits for one, which lets a layer make its
weights on its first call. So a mismatch is no error unless you ask for one.
"""

import threading
import weakref
from collections import deque
from typing import Any, NamedTuple, Self

import numpy as np

from reference_impl.api.checkpoints.files import Saved
from reference_impl.api.checkpoints.objects import Path, edges, walk
from reference_impl.api.trackable import is_container, is_keras, kind_of
from reference_impl.api.variables import catching_up
from reference_impl.failures import InvalidArgumentError, Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.op import value_of
from reference_impl.graph.refusing import Refusing

STATEFUL = "variable", "iterator"


class Place(NamedTuple):
    """Where an object is expected. A wait ends when its owner is freed."""

    owner: "weakref.ref[Any]"
    route: Path
    container: Any = None  # The owner's list or dict, to start from.

    def occupant(self) -> Any:
        part = self.owner() if self.container is None else self.container
        for name in self.route:
            part = edges(part).get(name)
        return part if kind_of(part) else None


class Restore:
    def __init__(self, saved: list[Saved]) -> None:
        self.saved = saved
        self.has_container = False
        self.matched: set[int] = set()
        self.filled = weakref.WeakValueDictionary[int, Any]()  # By `id`.

    def match(self, number: int, place: Place) -> None:
        """Fill what is at `place` from a saved object, and all below it."""
        queue = deque([(number, place)])
        while queue:
            number, place = queue.popleft()
            saved, part = self.saved[number], place.occupant()
            if part is None:
                _waiting.append((self, number, place))
                continue
            if is_container(part):
                self.has_container = True
                if kind_of(place.owner()) != "keras":
                    # A list that later takes this one's place gets nothing.
                    place = Place(place.owner, (), part)
            elif number in self.matched:
                continue  # A second path to one object.
            else:
                self.matched.add(number)
                self._fill_once(part, saved)
                place = Place(weakref.ref(part), ())
            for name, child in saved.children.items():
                route = (*place.route, name)
                queue.append((child, place._replace(route=route)))
        catching_up[:] = [catch_up] if _waiting else []

    def _fill_once(self, part: Any, saved: Saved) -> None:
        """A variable that stands for two saved ones takes the first."""
        if id(part) not in self.filled:
            if is_keras(part, "Normalization") and part.built:
                self._require_unchanged(part, saved)
            fill(part, saved)
            self.filled[id(part)] = part

    def _require_unchanged(self, layer: Any, saved: Saved) -> None:
        """On TensorFlow the layer would go on with its old statistics."""
        for name, child in saved.children.items():
            weight = edges(layer).get(name)
            if kind_of(weight) == "variable" and not np.array_equal(
                _cell(weight).array, self.saved[child].value
            ):
                raise Unsupported("restoring a Normalization that is built")

    def outlast(self, checkpoint: Any, root: Any) -> None:
        """Wait at the root too, as its checkpoint may be dropped at once."""
        for restore, number, place in _waiting.copy():
            if restore is self and place.owner() is checkpoint:
                at_root = place._replace(owner=weakref.ref(root))
                _waiting.append((self, number, at_root))


def fill(part: Any, saved: Saved) -> None:
    if (kind := kind_of(part)) != saved.kind:
        raise Unsupported(
            f"restoring {'/'.join(saved.path)}, of the kind {saved.kind!r}, "
            f"into an object of the kind {kind!r}"
        )
    if kind == "variable":
        part.shape.merge_with(saved.value.shape)
        if saved.value.dtype != dtypes.as_dtype(part.dtype).numpy:
            raise InvalidArgumentError(
                f"{'/'.join(saved.path)} was saved as {saved.value.dtype}"
            )
        # Not with an op: in a trace, that would restore it on every call.
        _cell(part).array = saved.value
    elif kind == "iterator":
        from reference_impl.api.data import positions  # It loads tf.data.

        positions.restore(part, saved.value)


def _cell(variable: Any) -> Any:
    return dtypes.unboxed(value_of(variable.handle))


_waiting: list[tuple[Restore, int, Place]] = []
_looking = threading.RLock()


def catch_up() -> None:
    """Deliver what waits. A list or a Keras layer does not say when it gets
    a new part, so this is also called before any variable is used.
    """
    with _looking:
        for wait in _waiting.copy():
            restore, number, place = wait
            is_over = place.owner() is None
            if is_over or place.occupant() is not None:
                _waiting[:] = [each for each in _waiting if each is not wait]
                if not is_over:
                    restore.match(number, place)
        catching_up[:] = [catch_up] if _waiting else []


class CheckpointLoadStatus(Refusing):
    def __init__(self, root: Any, restore: Restore | None) -> None:
        self._root, self._restore = root, restore

    def _so_far(self) -> Restore:
        if self._restore is None:
            raise AssertionError("There was no checkpoint to restore")
        catch_up()
        return self._restore

    def assert_existing_objects_matched(self) -> Self:
        """All the state that the program has so far was given a value."""
        filled = self._so_far().filled
        for path, part, _ in walk(self._root):
            if kind_of(part) in STATEFUL and id(part) not in filled:
                raise AssertionError(f"No value for {'/'.join(path)}")
        return self

    def assert_consumed(self) -> Self:
        """The same, and no saved value is still waiting."""
        self.assert_existing_objects_matched()
        restore = self._so_far()
        for number, saved in enumerate(restore.saved):
            if saved.kind in STATEFUL and number not in restore.matched:
                raise AssertionError(f"Nothing took {'/'.join(saved.path)}")
        return self

    def assert_nontrivial_match(self) -> Self:
        restore = self._so_far()
        if len(restore.matched) < 2 and not restore.has_container:
            raise AssertionError("Nothing but the root was matched")
        return self

    def expect_partial(self) -> Self:
        """It silences TensorFlow's log of unused values. We keep none."""
        return self
