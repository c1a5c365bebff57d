"""`tf.train.Checkpoint`: the root from which saving and restoring start.

`write` and `read` do the work. `save` and `restore` also keep a counter,
which numbers the files and is itself a part of the checkpoint.
"""

import os
import weakref
from typing import Any

from reference_impl.api.checkpoints import files, history
from reference_impl.api.checkpoints.objects import edges, walk
from reference_impl.api.checkpoints.restoring import (
    CheckpointLoadStatus,
    Place,
    Restore,
    catch_up,
)
from reference_impl.api.trackable import Trackable, kind_of
from reference_impl.api.variables import Variable
from reference_impl.failures import (
    Unsupported,
    refuse_arguments,
)
from reference_impl.graph.op import (
    executing_eagerly,
    recording_into,
    value_of,
)

# TensorFlow accepts these, and saves nothing of them.
STATELESS = {
    "Dataset",
    "Function",
    "StaticHashTable",
    "StaticVocabularyTable",
}


class Checkpoint(Trackable):
    def __init__(self, root: Any = None, **kwargs: Any) -> None:
        for part in [*kwargs.values(), *([] if root is None else [root])]:
            classes = {each.__name__ for each in type(part).__mro__}
            if not (kind_of(part) or classes & STATELESS):
                raise ValueError(f"A checkpoint cannot track {part!r}")
        if root is not None:
            if not isinstance(root, Trackable) and kind_of(root) != "keras":
                raise Unsupported(f"a {type(root).__name__} as the root")
            if any(
                edges(root).get(name, part) is not part
                for name, part in kwargs.items()
            ):
                raise ValueError("The root has another part of that name")
            kwargs["root"] = root
        for name in sorted(kwargs):
            setattr(self, name, kwargs[name])

    def _tracked_edges(self) -> dict[str, Any]:
        """A root's parts count as the checkpoint's own."""
        own = super()._tracked_edges().copy()
        root = own.pop("root", None)
        return own | edges(root)

    def _tracked_kind(self) -> str:
        return kind_of(vars(self).get("root")) or "object"

    @property
    def save_counter(self) -> Variable:
        if "save_counter" not in self._tracked_edges():
            with recording_into(None):
                zero = Variable(0, False, name="save_counter", dtype="int64")
            self._track("save_counter", zero)
        return self._tracked_edges()["save_counter"]

    def write(self, file_prefix: Any, options: Any = None) -> str:
        _require_plain_call(options)
        prefix = os.fsdecode(file_prefix)
        files.write(prefix, snapshot(self))
        return prefix

    def save(self, file_prefix: Any, options: Any = None) -> str:
        if not executing_eagerly():
            raise NotImplementedError("`save` cannot be traced")
        number = int(self.save_counter.assign_add(1))
        path = self.write(f"{os.fsdecode(file_prefix)}-{number}", options)
        history.write(os.path.dirname(path), [path], is_managed=False)
        return path

    def read(self, save_path: Any, options: Any = None) -> Any:
        _require_plain_call(options)
        if save_path is None:
            return CheckpointLoadStatus(self, None)
        catch_up()  # So that an earlier restore cannot undo this one.
        restore = Restore(files.read(os.fsdecode(save_path)))
        restore.match(0, Place(weakref.ref(self), ()))
        if (root := vars(self).get("root")) is not None:
            restore.outlast(self, root)
        return CheckpointLoadStatus(self, restore)

    def restore(self, save_path: Any, options: Any = None) -> Any:
        status = self.read(save_path, options)
        self.save_counter  # noqa: B018  Made now, it takes the saved count.
        return status

    def sync(self) -> None:
        """Each save is over when it returns."""


def snapshot(root: Checkpoint) -> list[files.Saved]:
    """Every object that can be reached, with its state of the moment."""
    catch_up()
    objects = []
    for path, part, children in walk(root):
        kind = str(kind_of(part))
        value: Any = None
        if kind == "variable":
            value = value_of(part.read_value())
        elif kind == "iterator":
            from reference_impl.api.data import positions  # Loads tf.data.

            value = positions.save(part)
        objects.append(files.Saved(list(path), kind, children, value))
    return objects


def _require_plain_call(options: Any) -> None:
    refuse_arguments("a checkpoint", options=options)
    if not executing_eagerly():
        raise Unsupported("reading or writing a checkpoint in a graph")


def list_variables(ckpt_dir_or_file: Any) -> list[tuple[str, list[int]]]:
    path: Any = os.fsdecode(ckpt_dir_or_file)
    if os.path.isdir(path) and not (path := history.latest_checkpoint(path)):
        raise ValueError(f"There is no checkpoint in {ckpt_dir_or_file}")
    listed: list[Any] = [("_CHECKPOINTABLE_OBJECT_GRAPH", [])]
    objects = files.read(path)
    if any(each.kind == "keras" for each in objects):
        raise Unsupported("listing the private attributes of Keras objects")
    for each in objects:
        names = (n.replace(".", "..").replace("/", ".S") for n in each.path)
        key = "/".join([*names, ".ATTRIBUTES"])
        if each.kind == "variable":
            listed.append((f"{key}/VARIABLE_VALUE", [*each.value.shape]))
        elif each.kind == "iterator":
            raise Unsupported("listing the pieces of an iterator's state")
    return sorted(listed)
