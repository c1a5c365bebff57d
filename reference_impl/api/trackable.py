"""An object that notes what a checkpoint should follow from it.

The note is made when an attribute is assigned. So after `self.step =
self.step + 1`, which puts a tensor in a variable's place, it is still the
variable that is saved. A `cached_property` assigns nothing, and is missed.
"""

from collections import OrderedDict
from typing import Any

from reference_impl.api.variables import Variable, catching_up


class Trackable:
    def __setattr__(self, name: str, part: Any) -> None:
        if kind_of(part):
            self._track(name, part)
        super().__setattr__(name, part)

    def __delattr__(self, name: str) -> None:
        super().__delattr__(name)
        vars(self).get("_tracked", {}).pop(name, None)

    def _track(self, name: str, part: Any) -> None:
        vars(self).setdefault("_tracked", {})[name] = part
        for catch_up in catching_up:  # A restored value may be waiting.
            catch_up()

    def _tracked_edges(self) -> dict[str, Any]:
        return vars(self).get("_tracked", {})

    def _tracked_kind(self) -> str:
        return "object"


def is_container(part: Any) -> bool:
    """TensorFlow looks into no other subclass, not even a `defaultdict`."""
    if isinstance(part, tuple):
        return any(map(kind_of, part))
    return type(part) in (list, dict, OrderedDict)


def kind_of(part: Any) -> str | None:
    """None for what a checkpoint does not follow."""
    if isinstance(part, Variable):
        return "variable"
    if type(part).__name__ in ("OwnedIterator", "NumpyIterator"):
        return "iterator"
    if isinstance(part, Trackable):
        return part._tracked_kind()
    if is_container(part):
        return "object"
    if is_keras(part, "Layer") or is_keras(part, "Optimizer"):
        return "keras"
    return None


def is_keras(value: Any, kind: str = "Variable") -> bool:
    """Keras is written on these modules, so they cannot import it."""
    return any(
        each.__name__ == kind
        and each.__module__.startswith("reference_impl.keras")
        for each in type(value).__mro__
    )
