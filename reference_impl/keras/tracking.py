"""How a layer finds its weights and its sublayers: by being assigned them.

That includes what is put in a list or a dict that it holds. Once a layer
is built it takes no more, since an optimiser would never hear of them.
"""

from collections import OrderedDict
from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any, TypeVar

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.keras.config import Configurable

Kind = TypeVar("Kind")


class Tracked:
    """A variable, a layer, a metric or a seed generator."""


class Tracker(Configurable):
    _is_locked = False

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, self._track(value))

    def __delattr__(self, name: str) -> None:
        if tf.is_tensor(value := getattr(self, name)):  # A layer stays.
            self._untrack(value)
        super().__delattr__(name)

    def _track(self, value: Any) -> Any:
        tracked = vars(self).setdefault("_tracked", {})
        if isinstance(value, Tracked) and id(value) not in tracked:
            if self._is_locked:
                raise ValueError(
                    "A built layer takes no new weights or layers. Make "
                    "them in `__init__` or in `build`."
                )
            tracked[id(value)] = value
        elif isinstance(value, list):
            return TrackedList(value, self)
        elif isinstance(value, OrderedDict):
            return TrackedOrderedDict(value, self)
        elif isinstance(value, dict):
            return TrackedDict(value, self)
        elif isinstance(value, tuple):
            remake = getattr(value, "_make", type(value))
            return remake(map(self._track, value))
        elif isinstance(value, set) and holds(value, Tracked):
            raise Unsupported("layers or weights in a set")
        return value

    def _untrack(self, value: Any) -> Any:
        vars(self)["_tracked"].pop(id(value), None)
        return value

    def _own(self, kind: type[Kind]) -> list[Kind]:
        tracked = vars(self).get("_tracked", {}).values()
        return [each for each in tracked if isinstance(each, kind)]


# The owner of a copy, such as `map_structure` makes.
NOBODY = SimpleNamespace(_track=lambda x: x, _untrack=lambda x: x)


class TrackedList(list[Any]):
    def __init__(self, items: Any = (), owner: Any = NOBODY) -> None:
        self._owner = owner
        self.extend(items)

    def append(self, item: Any) -> None:
        self.insert(len(self), item)

    def insert(self, index: Any, item: Any) -> None:
        self._owner._track(item)
        super().insert(index, item)

    def extend(self, items: Iterable[Any]) -> None:
        super().extend(map(self._owner._track, items))

    def pop(self, index: Any = -1) -> Any:
        return self._owner._untrack(super().pop(index))

    def remove(self, item: Any) -> None:
        super().remove(self._owner._untrack(item))

    def __delitem__(self, index: Any) -> None:
        self._owner._untrack(self[index])
        super().__delitem__(index)

    def clear(self) -> None:
        while self:
            self.pop()


class TrackedDict(dict[Any, Any]):
    def __init__(self, items: Any = (), owner: Any = NOBODY) -> None:
        self._owner = owner
        self.update(items)

    def __setitem__(self, key: Any, item: Any) -> None:
        self._owner._track(item)
        super().__setitem__(key, item)

    def update(self, items: Any) -> None:  # type: ignore[override]
        for key, item in dict(items).items():
            super().__setitem__(key, self._owner._track(item))

    def pop(self, key: Any, *default: Any) -> Any:
        return self._owner._untrack(super().pop(key, *default))

    def clear(self) -> None:
        for key in list(self):
            self.pop(key)


class TrackedOrderedDict(TrackedDict, OrderedDict[Any, Any]):
    pass


def holds(value: Any, kind: type) -> bool:
    if isinstance(value, dict | list | tuple | set):
        items = value.values() if isinstance(value, dict) else value
        return any(holds(item, kind) for item in items)
    return isinstance(value, kind)


def unique(items: Iterable[Kind]) -> list[Kind]:
    """A weight or a layer that is shared counts once."""
    return list({id(item): item for item in items}.values())
