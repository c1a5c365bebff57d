"""A schema: the columns to read, and at most how many rows.

    {"numRows": 3,
     "columns": {"z": {"type": "int64", "rank": 2, "shape": [2, 2]}}}

Columns given as an object come out in alphabetical order. Given as a list,
each with a "name", they keep their order. We report a faulty schema when
it is loaded, where MindSpore may wait until it is used.
"""

import json
import os
from pathlib import Path
from typing import Any

from reference_impl.mindspore.checks import Partial, require_type
from reference_impl.mindspore.columns import Column

TYPES = """bool int8 int16 int32 int64 uint8 uint16 uint32 uint64
    float16 float32 float64 string""".split()  # noqa: SIM905

# The keys that may appear, and what each holds.
SCHEMA_KEYS = {"columns": (dict, list), "numRows": int, "datasetType": str}
COLUMN_KEYS = {"type": str, "rank": int, "shape": list, "t_impl": str}


class Schema(Partial):
    def __init__(self, schema_file: str | None = None) -> None:
        self._columns: list[Column] = []
        self._num_rows = 0
        if schema_file is None:
            return
        require_type("schema_file", schema_file, str)
        if not os.path.isfile(schema_file):
            raise ValueError(f"There is no schema file {schema_file}")
        try:
            saved = Path(schema_file).read_bytes()
            self.from_json(json.loads(saved, parse_float=_whole_if_it_is))
        except (OSError, RuntimeError, ValueError) as error:
            message = f"{schema_file} is not a JSON schema: {error}"
            raise RuntimeError(message) from None

    def add_column(
        self, name: str, de_type: str, shape: list[int] | None = None
    ) -> None:
        require_type("name", name, str)
        if not name or de_type not in TYPES:
            raise TypeError(f"A column needs a name, and a type of {TYPES}")
        entry: dict[str, Any] = {"type": de_type, "rank": 1}
        if shape is not None:
            require_type("shape", shape, list)
            entry |= {"rank": len(shape), "shape": shape}
        self._add(name, entry)

    def from_json(self, json_obj: Any) -> None:
        _check("The schema", json_obj, SCHEMA_KEYS, required=["columns"])
        self._num_rows = json_obj.get("numRows", 0)
        columns = json_obj["columns"]
        if self._num_rows < 0 or not columns:
            raise RuntimeError("It needs columns, and numRows of 0 or more")
        self._columns = []
        if isinstance(columns, dict):
            for name in sorted(columns):
                self._add(name, columns[name])
            return
        for entry in columns:
            _check("A column", entry, COLUMN_KEYS | {"name": str}, ["name"])
            details = dict(entry)
            self._add(details.pop("name"), details)

    def _add(self, name: str, entry: Any) -> None:
        what = f"The column {name!r}"
        _check(what, entry, COLUMN_KEYS, required=["type", "rank"])
        shape = tuple(entry["shape"]) if "shape" in entry else None
        if entry["type"] not in TYPES:
            raise RuntimeError(f"{what} needs one of the types {TYPES}")
        if entry["rank"] < 0 or any(type(n) is not int for n in shape or ()):
            raise RuntimeError(f"{what} has a faulty rank or shape")
        if any(column.name == name for column in self._columns):
            raise RuntimeError(f"{what} is given twice")
        self._columns.append(
            Column(name, entry["type"], entry["rank"], shape)
        )

    def _select(self, names: list[str]) -> list[Column]:
        """The columns that are named, in that order, or else all."""
        by_name = {column.name: column for column in self._columns}
        if not by_name:
            raise RuntimeError("The schema has no columns")
        if unknown := [name for name in names if name not in by_name]:
            raise RuntimeError(f"The schema lacks the columns {unknown}")
        return [by_name[name] for name in names or by_name]


def _whole_if_it_is(text: str) -> float:
    return int(float(text)) if float(text).is_integer() else float(text)


def _check(
    what: str, entry: Any, allowed: dict[str, Any], required: list[str]
) -> None:
    if not isinstance(entry, dict) or not all(k in entry for k in required):
        raise RuntimeError(f"{what} must be an object with {required}")
    for key, value in entry.items():
        if key not in allowed:
            raise RuntimeError(f"{what} has {key!r}; use {list(allowed)}")
        if not isinstance(value, allowed[key]):
            raise RuntimeError(f"{what} cannot have {value!r} as {key!r}")
