"""Saving: the config says how to make the model, and the weights fill it.

A whole model also keeps how it was compiled and its optimiser's state, so
training can go on where it stopped. Weights alone need the same model to
be built first. The files are in a layout of the reference's own.
"""

import ast
import os
import warnings
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from reference_impl.failures import Unsupported, refuse_arguments
from reference_impl.keras.layer import Layer
from reference_impl.keras.serialization import (
    deserialize_keras_object,
    is_built_in,
    serialize_keras_object,
)
from reference_impl.keras.symbolic import KerasTensor, traced_specs
from reference_impl.keras.tracking import holds

FORMAT = "reference_impl.keras 1"
WEIGHTS, ANY_FILE = (".weights.h5",), (".keras", ".h5")
COMPILED = ["loss", "loss_weights", "metrics", "weighted_metrics"]


def save_model(
    model: Any,
    filepath: Any,
    overwrite: bool = True,
    zipped: Any = None,
    **kwargs: Any,
) -> None:
    kwargs |= {"overwrite": not overwrite, "zipped": zipped}
    refuse_arguments("save", **kwargs)
    if str(filepath).endswith((".h5", ".hdf5")):
        raise Unsupported("the old HDF5 format for a whole model")
    require_suffix(filepath, ".keras")
    config = {"model": model, "input": vars(model).get("_first_input")}
    if model.compiled:
        how = model._compiled
        config["compile"] = [model.optimizer, how.loss, how.loss_weights]
        config["compile"] += [*how.metrics.given, model.run_eagerly]
    _write(filepath, model, config=repr(serialize_keras_object(config)))


def load_model(
    filepath: Any,
    custom_objects: Any = None,
    compile: bool = True,
    safe_mode: bool = True,
) -> Any:
    require_suffix(filepath, *ANY_FILE)
    if not os.path.exists(filepath):
        raise ValueError(f"There is no file {filepath}")
    stored = _read(filepath)
    config = ast.literal_eval(str(stored["config"]))
    if not compile:
        config.pop("compile", None)
    config = deserialize_keras_object(config, custom_objects, safe_mode)
    model = config["model"]
    if not model.built and config["input"]:
        traced_specs(model, ([_symbols(config["input"])], {}))
    if "compile" in config:
        optimizer, *rest, is_eager = config["compile"]
        how = dict(zip(COMPILED, rest, strict=True))
        model.compile(optimizer, **how, run_eagerly=is_eager)
        model.optimizer.build(model.trainable_weights)
    _restore(model, stored)
    return model


def _symbols(described: Any) -> Any:
    """What `Layer` noted of its first input, as KerasTensors."""
    match described:
        case (tuple(shape), str(dtype)):
            return KerasTensor(shape, dtype, "input")
        case dict():
            return {key: _symbols(described[key]) for key in described}
    return type(described)(map(_symbols, described))


def save_weights(model: Any, filepath: Any, overwrite: bool = True) -> None:
    refuse_arguments("save_weights", overwrite=not overwrite)
    require_suffix(filepath, *WEIGHTS)
    _require_built(model)
    _write(filepath, model)


def load_weights(
    model: Any, filepath: Any, skip_mismatch: bool = False
) -> None:
    refuse_arguments("load_weights", skip_mismatch=skip_mismatch)
    require_suffix(filepath, *ANY_FILE)
    _require_built(model)
    _restore(model, _read(filepath))


def require_suffix(filepath: Any, *suffixes: str) -> None:
    if not str(filepath).endswith(suffixes):
        raise ValueError(f"The file's name must end in {suffixes[0]}")


def _require_built(model: Any) -> None:
    if not model.built:
        raise ValueError("The model has no weights. Build it, or call it.")


def _state_of(model: Any) -> dict[str, list[Any]]:
    has_optimizer = model.compiled and model.optimizer
    slots = model.optimizer.variables if has_optimizer else []
    return {"weights": model.weights, "optimizer": slots}


def _outline(model: Any) -> str:
    """Keras matches layers by class and attribute, and we by their order.
    The two agree if this is the same for both models."""
    words = [type(x).__name__ for x in model._descendants()[1:] if x.weights]
    for layer in model._descendants():
        if not is_built_in(type(layer).call):
            held = [k for k, v in vars(layer).items() if holds(v, Layer)]
            words += [name for name in held if name != "_tracked"]
    return " ".join(words)


def _write(filepath: Any, model: Any, **texts: Any) -> None:
    arrays: dict[str, Any] = {
        f"{group}/{i}": variable.numpy()
        for group, variables in _state_of(model).items()
        for i, variable in enumerate(variables)
    }
    texts["outline"] = _outline(model)
    draft = Path(f"{filepath}.partial")  # An older file survives a failure.
    try:
        with draft.open("wb") as file:
            np.savez(file, format=FORMAT, **texts, **arrays)
        draft.replace(filepath)
    finally:
        draft.unlink(missing_ok=True)


def _read(filepath: Any) -> dict[str, Any]:
    with open(filepath, "rb") as file:
        if zipfile.is_zipfile(file):
            file.seek(0)
            stored = dict(np.load(file))
            if str(stored.get("format")) == FORMAT:
                return stored
    raise Unsupported("a model file that the reference did not write")


def _restore(model: Any, stored: dict[str, Any]) -> None:
    weights, slots = (
        [stored[key] for key in stored if key.startswith(f"{group}/")]
        for group in ("weights", "optimizer")
    )
    outline = _outline(model)
    is_alike = str(stored.get("outline", outline)) == outline
    if not is_alike or len(weights) != len(model.weights):
        raise Unsupported("weights from a model with other layers")
    model.set_weights(weights)
    for layer in model._descendants():
        if "finalize_state" in dir(layer) and layer.built:
            layer.finalize_state()
    variables = _state_of(model)["optimizer"]
    if len(variables) == len(slots):
        for variable, value in zip(variables, slots, strict=True):
            variable.assign(value)
    elif variables and slots:
        warnings.warn("The optimiser's state does not fit", stacklevel=3)
