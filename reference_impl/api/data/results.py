"""Ops that take a dataset and give tensors."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from reference_impl.api.data.dataset import Dataset
from reference_impl.api.data.fingerprint import fingerprint
from reference_impl.api.data.iterator import Pass
from reference_impl.api.data.run import Run
from reference_impl.failures import InvalidArgumentError
from reference_impl.graph import dtypes
from reference_impl.graph.nested import frozen_in
from reference_impl.graph.op import Op, open_tapes
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.structure import Structure, parts_of, put_together
from reference_impl.graph.tape import Tape
from reference_impl.graph.tensor import Tensor
from reference_impl.graph.tracing import Trace
from reference_impl.kernels.arrays import Array
from reference_impl.pipeline.stage import Stage

CARDINALITY = Op(
    "DatasetCardinality",
    lambda handle: np.int64(dtypes.unboxed(handle)._length),
    lambda handle: TensorSpec((), dtypes.int64),
    stateful=True,
)
FINGERPRINT = Op(
    "DatasetFingerprint",
    lambda handle: np.uint64(fingerprint(dtypes.unboxed(handle))),
    lambda handle: TensorSpec((), dtypes.uint64),
    stateful=True,
)


def _iterate(handle: Array) -> Array:
    return dtypes.boxed(Pass(dtypes.unboxed(handle)), dtypes.resource)


ITERATE = Op(
    "MakeIterator",
    _iterate,
    lambda handle: TensorSpec((), dtypes.resource),
    stateful=True,
)


@contextmanager
def whole_pass(dataset: Dataset, run: Run | None = None) -> Iterator[Stage]:
    stage = (run or Run(dataset._options)).start(dataset)
    try:
        yield stage
    finally:
        stage.cancel()
        stage.close()


def _single_element(handle: Array, spec: Structure) -> list[Array]:
    dataset = dtypes.unboxed(handle)
    run = Run(dataset._options, optimised=False)
    with whole_pass(dataset, run) as stage:
        elements = stage.several(2)
    if len(elements) != 1:
        found = "more than one element" if elements else "no element"
        raise InvalidArgumentError(f"The dataset has {found}")
    return list(elements[0])


SINGLE_ELEMENT = Op(
    "DatasetToSingleElement",
    _single_element,
    lambda handle, spec: parts_of(spec),
    stateful=True,
)


def single_element(dataset: Dataset) -> Any:
    parts = SINGLE_ELEMENT.outputs(dataset._handle(), spec=dataset._spec)
    for tape in open_tapes():  # So that a gradient is refused, not None.
        Tape.record(tape, SINGLE_ELEMENT, [*tensors_in(dataset)], {}, parts)
    return put_together(dataset._spec, parts)


def tensors_in(value: Any) -> Iterator[Tensor]:
    """All that a dataset was made from, with what its functions use."""
    if isinstance(value, Tensor):
        yield value
    elif isinstance(value, Trace):
        yield from frozen_in(value)
    elif isinstance(value, Dataset | list | tuple):
        is_dataset = isinstance(value, Dataset)
        for part in vars(value).values() if is_dataset else value:
            yield from tensors_in(part)
