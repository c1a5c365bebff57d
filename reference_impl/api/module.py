"""`tf.Module`: an object that finds its variables among its attributes.

Each question searches the attributes anew, through lists, tuples and dicts,
and then searches the modules found there. A Keras 3 layer is no module, so
its weights are not found.
"""

import functools
import re
from collections.abc import Callable, Iterator
from typing import Any

from reference_impl.api.name_scopes import name_scope
from reference_impl.api.trackable import Trackable, is_keras
from reference_impl.api.variables import Variable
from reference_impl.autograph import call_converted
from reference_impl.graph.op import executing_eagerly
from reference_impl.graph.structure import leaves

WORD_START = re.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=.)(?=[A-Z][a-z])")


class Module(Trackable):
    def __init__(self, name: str | None = None) -> None:
        if name is None:
            name = WORD_START.sub("_", type(self).__name__).lower()
        elif not (name.isascii() and name.isidentifier()):
            raise ValueError(f"{name!r} is not a Python identifier")
        self._name = name
        with name_scope(name) as whole:
            self._name_scope = name_scope(whole)

    @property
    def name(self) -> str:
        return self._name

    @property
    def name_scope(self) -> name_scope:
        return self._name_scope

    @property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(_variables(self))

    @property
    def trainable_variables(self) -> tuple[Variable, ...]:
        return tuple(v for v in _variables(self) if v.trainable)

    @property
    def non_trainable_variables(self) -> tuple[Variable, ...]:
        return tuple(v for v in _variables(self) if not v.trainable)

    @property
    def submodules(self) -> tuple["Module", ...]:
        parts = _parts(self, {id(self)})
        return tuple(part for part in parts if isinstance(part, Module))

    @classmethod
    def with_name_scope(cls, method: Callable[..., Any]) -> Any:
        @functools.wraps(method)
        def scoped(self: Module, *args: Any, **kwargs: Any) -> Any:
            with self.name_scope:
                if executing_eagerly():
                    return method(self, *args, **kwargs)
                return call_converted(method, self, *args, **kwargs)

        return scoped


def _variables(module: Module) -> Iterator[Variable]:
    for part in _parts(module, {id(module)}):
        if isinstance(part, Variable) and not is_keras(part):
            yield part


def _parts(module: Module, seen: set[int]) -> Iterator[Any]:
    """Its own, by the names of the attributes, and then its modules'."""
    inner = []
    for part in leaves(vars(module) | {"_tracked": None}):
        if id(part) not in seen:
            seen.add(id(part))
            yield part
            if isinstance(part, Module):
                inner.append(part)
    for submodule in inner:
        yield from _parts(submodule, seen)
