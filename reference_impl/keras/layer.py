"""A layer is weights, and a computation that uses them.

`__init__` takes the settings. `build` makes the weights, on the first call,
when the shape of the input is known. `call` computes. `__call__` ties them
together, which is why you call a layer, and not its `call`.
"""

import warnings
from typing import Any, Self

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.graph.specs import Composite
from reference_impl.graph.structure import leaves, map_structure
from reference_impl.keras import regularizers
from reference_impl.keras.calling import Call
from reference_impl.keras.config import Config, parameters, refuse_others
from reference_impl.keras.naming import auto_name, name_scope
from reference_impl.keras.serialization import is_built_in
from reference_impl.keras.symbolic import (
    KerasTensor,
    Node,
    map_shapes,
    symbols_in,
    traced_specs,
)
from reference_impl.keras.tensors import Tensor, as_tensor, mask_of, set_mask
from reference_impl.keras.weights import HasWeights

PLAIN_KINDS = ("Layer", "Model")
PLAIN = str | int | float | None


class Layer(HasWeights):
    supports_masking = False
    _takes_any_input = False  # Text, lists and the like, unconverted.
    _built_for: Any = None  # The arguments of `build`.
    _read_only: tuple[str, ...] = ()  # Attributes that are set only once.
    dtype = property(lambda self: self._dtype_policy)
    compute_dtype = variable_dtype = dtype

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        layer = super().__new__(cls, *args, **kwargs)
        vars(layer)["build"] = layer._build_and_lock
        return layer

    def __init__(
        self,
        *,
        activity_regularizer: Any = None,
        trainable: bool = True,
        dtype: Any = None,
        autocast: bool = True,
        name: str | None = None,
        input_shape: Any = None,
        input_dim: int | None = None,
        **kwargs: Any,
    ) -> None:
        if kwargs.pop("data_format", None) not in (None, "channels_last"):
            raise Unsupported("a `data_format` other than channels_last")
        refuse_others(self, kwargs)
        dtype = getattr(dtype, "name", dtype) or "float32"
        if dtype not in ("float32", "float64"):
            raise Unsupported(f"a layer with the dtype {dtype}")
        super().__init__(name or auto_name(type(self).__name__), trainable)
        self._dtype_policy, self.autocast = dtype, autocast
        self.activity_regularizer = regularizers.get(activity_regularizer)
        self._input_shape_arg = (input_dim,) if input_dim else input_shape
        self._nodes: list[Node] = []
        if type(self).compute_mask is not Layer.compute_mask:
            self.supports_masking = True

    def __setattr__(self, name: str, value: Any) -> None:
        if name in self._read_only and name in vars(self):
            raise AttributeError(f"`{name}` cannot be replaced")
        super().__setattr__(name, value)

    def build(self, input_shape: Any) -> None:
        self.built = True

    def call(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} has no `call`")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if "_nodes" not in vars(self):
            raise RuntimeError("`__init__` must call `super().__init__()`")
        if symbols_in((args, kwargs)):
            return self._call_symbolically(args, kwargs)
        if not self._takes_any_input:
            args, kwargs = map_structure(self._converted, (args, kwargs))
            if not all(x is None or tf.is_tensor(x) for x in leaves(args)):
                raise ValueError("Only tensors may be passed by position")
        call = Call(self, args, kwargs)
        with name_scope(self), call.in_progress():
            if is_first := self._build_for(call):
                call.note_new_weights()
            mask = call.fill_in_masks()
            outputs = self.call(*call.args, **call.kwargs)
            if is_first:
                self._finish_building(call)
            self._penalise(outputs)
        self._pass_on(mask, call.inputs, outputs)
        return outputs

    def _converted(self, x: Any) -> Any:
        """An array becomes a tensor, and any float the layer's own kind."""
        if isinstance(x, Composite):
            raise Unsupported(f"a {type(x).__name__} as a layer's input")
        if not hasattr(type(x), "__array__"):
            return x
        tensor = as_tensor(x)
        if self.autocast and tensor.dtype.is_floating:
            tensor = tf.cast(tensor, self.dtype)
        if mask_of(x) is not None:
            set_mask(tensor, mask_of(x))
        return tensor

    def _build_and_lock(self, *args: Any, **kwargs: Any) -> None:
        with name_scope(self):
            type(self).build(self, *args, **kwargs)
        self._built_for = [*args, *kwargs.values()]
        self.built = self._is_locked = True

    def _build_for(self, call: Call) -> bool:
        if self.built:
            return False
        shapes = call.shapes()
        first = next(iter(shapes.values()), None)
        wanted = parameters(type(self).build)
        if len(wanted) != 1:
            if not {*wanted} <= {f"{n}_shape" for n in call.takes}:
                raise ValueError("`build` takes `x_shape` for `call`'s `x`")
            self.build(**{k: shapes[k] for k in wanted if k in shapes})
        elif type(self).build is not Layer.build or all(
            layer.built for layer in self._own(Layer)
        ):
            self.build(first)
        return True  # With no `build` of its own, sublayers build in `call`.

    def _finish_building(self, call: Call) -> None:
        """Note the shapes, for `summary` and for `load_model`."""
        if not self.built:
            self.build(next(iter(call.shapes().values()), None))
        self._first_input = map_structure(_described, call.inputs)

    def _penalise(self, outputs: Any) -> None:
        for output in leaves(outputs) if self.activity_regularizer else ():
            rows = tf.shape(output)[0] if len(output.shape) else 1
            penalty = self.activity_regularizer(output)
            self.add_loss(penalty / tf.cast(rows, penalty.dtype))

    def compute_mask(self, inputs: Any, mask: Any) -> Any:
        return mask

    def _pass_on(self, mask: Any, inputs: Any, outputs: Any) -> None:
        if self.supports_masking:
            masks = leaves(self.compute_mask(inputs, mask))
            for output, each in zip(leaves(outputs), masks, strict=False):
                if each is not None and mask_of(output) is None:
                    set_mask(output, each)
        elif any(each is not None for each in leaves(mask)):
            warnings.warn(
                f"{self.name} drops its input's mask", stacklevel=3
            )

    def _call_symbolically(self, args: Any, kwargs: dict[str, Any]) -> Any:
        if is_built_in(self.compute_output_shape):
            specs = traced_specs(self, (args, kwargs))
        else:
            call = Call(self, args, kwargs)
            self._build_for(call)
            shapes = self.compute_output_shape(*call.shapes().values())
            specs = map_shapes(
                lambda s: tf.TensorSpec(s, self.dtype), shapes
            )
        outputs = map_structure(
            lambda s: KerasTensor(s.shape, s.dtype), specs
        )
        Node(self, (args, kwargs), outputs)
        return outputs

    @property
    def input_dtype(self) -> Any:
        return self.dtype

    def compute_output_shape(self, *shapes: Any) -> Any:
        if not is_built_in(self.call):
            raise NotImplementedError(f"{self.name} has no shape rule")
        dtype = self.input_dtype
        args = map_shapes(lambda s: KerasTensor(s, dtype, "x"), shapes)
        specs = traced_specs(self, (args, {}))
        return map_structure(lambda spec: tuple(spec.shape), specs)

    def _first_node(self) -> Node:
        if not self._nodes:
            raise AttributeError(f"{self.name} is in no functional model")
        return self._nodes[0]

    @property
    def input(self) -> Any:
        return one_or_all(self._first_node().inputs)

    @property
    def output(self) -> Any:
        return one_or_all(leaves(self._first_node().outputs))

    def get_config(self) -> Config:
        """A plain layer or model of your own remembers its arguments."""
        kind, config = type(self), super().get_config()
        base = next(filter(is_built_in, kind.__mro__)).__name__
        is_own = base in PLAIN_KINDS and not is_built_in(kind.__init__)
        if is_own and is_built_in(kind.get_config):
            given = parameters(kind.__init__) | self._arguments()
            if not all(isinstance(x, PLAIN) for x in leaves(given)):
                raise NotImplementedError(f"{kind} needs a `get_config`")
            config |= given
        config |= {"name": self.name, "trainable": self.trainable}
        return config | {"dtype": self.dtype}

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} name={self.name}, built={self.built}>"
        )


def one_or_all(items: list[Any]) -> Any:
    return items[0] if len(items) == 1 else items


def _described(x: Any) -> Any:
    return (tuple(x.shape), x.dtype.name) if tf.is_tensor(x) else x


def check_input(
    x: Tensor, rank: int | None = None, width: int | None = None
) -> None:
    """With no `rank`, a batch of any rank will do."""
    if len(x.shape) != rank if rank else len(x.shape) < 2:
        wanted = rank or "2 or more"
        raise ValueError(f"Expected {wanted} axes, with a batch: {x.shape}")
    if width and x.shape[-1] not in (None, width):
        raise ValueError(f"Built for a last axis of {width}, not {x.shape}")
