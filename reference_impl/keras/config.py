"""An object's config: the arguments with which it can be made again."""

import inspect
from typing import TYPE_CHECKING, Any, Self

from reference_impl.api.names import Namespace
from reference_impl.failures import Unsupported
from reference_impl.graph.refusing import Refusing, tensorflow_names
from reference_impl.keras.serialization import (
    deserialize_keras_object,
    is_built_in,
    serialize_keras_object,
)

Config = dict[str, Any]
ACTIVATIONS = "reference_impl.keras.activations"
# An attribute of one of these names is not the argument that it was given.
AS_GIVEN = ("seed", "dtype", "inputs", "outputs", "input_shape")


class Configurable(Refusing):
    _given: tuple[tuple[Any, ...], Config]

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = super().__new__(cls)
        vars(self)["_given"] = args, kwargs
        signature = inspect.signature(cls.__init__)
        try:
            signature.bind_partial(self, *args, **kwargs)
        except TypeError as error:
            if is_built_in(cls.__init__):
                what = f"this call of {cls.__name__} ({error})"
                raise Unsupported(what) from None
        return self

    def get_config(self) -> Config:
        """The settings of Keras's own class, as they are now. A subclass
        has to add its own, or it is loaded without them."""
        kinds: list[Any] = [*filter(is_built_in, type(self).__mro__)]
        if kinds[0].__name__ in ("Regularizer", "LearningRateSchedule"):
            raise NotImplementedError(f"{type(self)} has no `get_config`")
        defaults = _settings_of(*kinds)
        config = self._arguments()
        if type(self) is kinds[0]:
            config = parameters(kinds[0].__init__) | config
        else:
            config = {k: config[k] for k in defaults if k in config}
        for name, default in defaults.items():
            value = vars(self).get(name, config.get(name, default))
            is_set = name in config or value is not default
            if is_set and name not in AS_GIVEN:
                config[name] = _named(name, value)
        return serialize_keras_object(config)

    def _arguments(self) -> Config:
        args, kwargs = self._given
        names = parameters(type(self).__init__)
        return dict(zip(names, args, strict=False)) | kwargs

    @classmethod
    def from_config(cls, config: Config) -> Self:
        """A class of your own has to remake any objects in its config."""
        is_ours = is_built_in(cls.__init__)
        return cls(**deserialize_keras_object(config) if is_ours else config)

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if any(name in vars(kind) for kind in type(self).__mro__):
                # A property has raised an AttributeError of its own.
                return object.__getattribute__(self, name)
            return super().__getattr__(name)


def parameters(method: Any) -> Config:
    """Those with names of their own, after `self`, and their defaults."""
    _, *rest = inspect.signature(method).parameters.values()
    starred = inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD
    return {x.name: x.default for x in rest if x.kind not in starred}


def _settings_of(kind: Any, *bases: Any) -> Config:
    """A class with `**kwargs` takes its bases' optional arguments too."""
    hands_on = inspect.getfullargspec(kind.__init__).varkw
    return {
        name: default
        for base in (bases if hands_on else ())
        for name, default in parameters(base.__init__).items()
        if default is not inspect.Parameter.empty
    } | parameters(kind.__init__)


def _named(setting: str, value: Any) -> Any:
    is_ours = getattr(value, "__module__", "") == ACTIVATIONS
    return value.__name__ if setting == "activation" and is_ours else value


def refuse_others(owner: Any, keywords: Config) -> None:
    for key in keywords:
        raise Unsupported(f"the `{key}` argument of {type(owner).__name__}")


def look_up(module: str, identifier: Any, spelt: Any = str) -> Any:
    """Keras takes a name, such as "adam", wherever it takes an object."""
    if isinstance(identifier, dict):
        return deserialize_keras_object(identifier)
    if isinstance(identifier, str):
        names = sorted(tensorflow_names()[f"keras.{module}"])
        found = [n for n in names if identifier in (n, spelt(n))]
        if not found:
            raise ValueError(f"The {module} have no {identifier!r}")
        identifier = getattr(Namespace(f"keras.{module}"), found[0])
    return identifier() if isinstance(identifier, type) else identifier
