"""MindSpore's reader. The expected values come from MindSpore 2.10, run with one worker.

The exceptions are the cases with `cache`, and the tests under "Stated differences".
"""

import json
import re
import zlib
from pathlib import Path

import pytest

import reference_impl as tf
from reference_impl import mindspore as ds
from reference_impl.records.tfrecord import frame

ALL = list(range(10))
FILES = {"A": ALL[:5], "B": ALL[5:8], "C": ALL[8:]}


def write(path, rows, compression=None):
    with tf.io.TFRecordWriter(path, compression) as writer:
        for row in rows:
            example = tf.train.Example()
            for name, values in row.items():
                feature = example.features.feature[name]
                if values is not None:
                    kinds = {bytes: "bytes_list", float: "float_list", int: "int64_list"}
                    getattr(feature, kinds[type(values[0] if values else 0)]).value.extend(values)
            writer.write(example.SerializeToString())


def write_files(compression=None):
    for name, numbers in FILES.items():
        write(name, [{"n": [n]} for n in numbers], compression)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ds.config, "_seed", None)
    write_files()


def dataset(files="[ABC]", schema=None, **arguments):
    if isinstance(schema, dict):
        Path("schema.json").write_text(json.dumps(schema))
        schema = "schema.json"
    return ds.TFRecordDataset(files, schema, **{"shuffle": False, **arguments})


def numbers(rows):
    return [row["n"].item() for row in rows]


def epochs(count, **arguments):
    iterator = dataset(**arguments).create_dict_iterator(output_numpy=True)
    return [numbers(iterator) for _ in range(count)]


def cells(row):
    return [(name, array.dtype.name, array.tolist()) for name, array in row.items()]


def column(type="int64", rank=1, **more):
    return {"type": type, "rank": rank, **more}


def test_matches_are_pooled_and_sorted_as_strings():
    for number, name in enumerate(["P3", "p10", "p2"]):
        write(name, [{"n": [number]}])
    assert numbers(dataset(["p2", "p1?", "P3"])) == [0, 1, 2]
    assert numbers(dataset(["C", "[BC]"])) == [5, 6, 7, 8, 9, 8, 9]
    assert numbers(dataset("**/A", num_parallel_workers=1)) == FILES["A"]


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"files": ["A", "missing"]}, ValueError),
        ({"files": "."}, ValueError),
        ({"files": []}, ValueError),
        ({"files": ("A",)}, TypeError),
        ({"schema": "missing.json"}, ValueError),
        ({"schema": ds.Schema()}, RuntimeError),
        ({"columns_list": "n"}, TypeError),
        ({"columns_list": ["n", "n"]}, RuntimeError),
        ({"columns_list": ["missing"]}, RuntimeError),
        ({"columns_list": ["n"], "schema": {"columns": {"z": column()}}}, RuntimeError),
        ({"num_samples": -1}, ValueError),
        ({"num_samples": True}, TypeError),
        ({"num_parallel_workers": 0}, ValueError),
        ({"shuffle": "files"}, TypeError),
        ({"num_shards": 2}, RuntimeError),
        ({"shard_id": 0}, RuntimeError),
        ({"num_shards": 0, "shard_id": 0}, ValueError),
        ({"num_shards": 2, "shard_id": 2}, ValueError),
        ({"num_shards": 2, "shard_id": -1}, ValueError),
        ({"num_shards": 4, "shard_id": 0}, RuntimeError),
        ({"shard_equal_rows": 1}, TypeError),
        ({"cache": "folder"}, TypeError),
        ({"compression_type": "gzip"}, ValueError),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, dict) else value.__name__,
)
def test_bad_arguments(arguments, error):
    with pytest.raises(error) as caught:
        list(dataset(**arguments))
    assert caught.type is error


def test_the_first_record_decides_the_columns():
    first = {"z": [1], "a": [1.5, 2.0], "e": [], "b": [b"hi"], "p": [b"a", b"bcd"]}
    write("x", [first, {**first, "z": [1, 2], "extra": [0]}])
    one, two = dataset("x")
    assert cells(one) == [
        ("a", "float32", [1.5, 2.0]),
        ("b", "uint8", list(b"hi")),
        ("e", "int64", []),
        ("p", "uint8", list(b"a  bcd")),
        ("z", "int64", [1]),
    ]
    assert cells(two) == [*cells(one)[:-1], ("z", "int64", [1, 2])]


@pytest.mark.parametrize("later", [{}, {"z": [1.5]}, {"z": [b"a"]}, {"z": None}], ids=str)
def test_a_later_record_must_keep_each_feature_and_its_kind(later):
    write("x", [{"z": [1]}, later])
    with pytest.raises(RuntimeError, match="'z'"):
        list(dataset("x"))


def test_a_listed_column_is_not_padded_and_follows_each_record():
    write("x", [{"z": [b"a", b"bcd"], "k": None}, {"z": [-1]}])
    assert [cells(row) for row in dataset("x", columns_list=["z"])] == [
        [("z", "uint8", list(b"abcd"))],
        [("z", "int64", [-1])],
    ]


@pytest.mark.parametrize(
    ("values", "entry", "expected"),
    [
        ([1], column(rank=0), 1),
        ([1, 2, 3, 4], column(rank=0), [1, 2, 3, 4]),
        ([1, 2, 3, 4], column(rank=2), [1, 2, 3, 4]),
        ([1, 2, 3, 4], column(shape=[2, 2], t_impl="flex"), [[1, 2], [3, 4]]),
        ([1, 2, 3, 4], column(shape=[-1, 1]), [[1], [2], [3], [4]]),
        ([1, 2, 3, 4], column(shape=[-1, -1]), RuntimeError),
        ([1, 2, 3, 4], column(shape=[-2]), RuntimeError),
        ([1, 2, 3, 4], column(shape=[3]), RuntimeError),
        ([1], column(shape=[]), 1),
        ([], column(shape=[-1]), RuntimeError),
        ([300, -1], column("uint8"), [44, 255]),
        ([300, 0], column("bool"), [True, False]),
        ([300], column("float64"), [300.0]),
        ([1.5, -2.5], column("int64"), [1, -2]),
        ([1], column("string"), RuntimeError),
        ([b"a", "é".encode()], column("string"), ["a", "é"]),
        ([b""], column("string", 0), ""),
        ([b"\xff"], column("string"), RuntimeError),
        ([b"a", b"bcd"], column("uint8"), list(b"abcd")),
        ([b"abcd"], column("uint8", shape=[2, 2]), [list(b"ab"), list(b"cd")]),
        ([b"a", b"bcd"], column("uint8", shape=[2, -1]), list(b"abcd")),
        ([b"ab"], column("uint8", shape=[2, -1]), RuntimeError),
        ([b""], column("uint8"), RuntimeError),
        *[([b"abcd"], column(type), RuntimeError) for type in ("int8", "int32", "bytes")],
    ],
    ids=str,
)
def test_a_column_of_a_schema(values, entry, expected):
    write("x", [{"z": values}])
    if expected is RuntimeError:
        with pytest.raises(RuntimeError, match="'z'"):
            list(dataset("x", {"columns": {"z": entry}}))
        return
    (row,) = dataset("x", {"columns": {"z": entry}})
    assert row["z"].tolist() == expected
    assert row["z"].dtype.name.startswith(entry["type"].removesuffix("ing"))


@pytest.mark.parametrize(
    "schema",
    [
        {},
        {"columns": {}},
        {"columns": {"n": column()}, "other": 1},
        {"columns": {"n": column()}, "numRows": -1},
        {"columns": {"n": column()}, "numRows": "1"},
        {"columns": {"n": {"type": "int64", "shape": [1]}}},
        {"columns": {"n": {"rank": 1}}},
        {"columns": {"n": column("long")}},
        {"columns": {"n": column(rank=-1)}},
        {"columns": {"n": column(other=1)}},
        {"columns": {"missing": column()}},
        {"columns": [column()]},
        {"columns": [column(name="n")] * 2},
    ],
    ids=str,
)
def test_a_faulty_schema(schema):
    with pytest.raises(RuntimeError):
        list(dataset(schema=schema))


def test_malformed_json_is_located():
    Path("bad.json").write_text('{\n"columns": ,}')
    with pytest.raises(RuntimeError, match=r"bad\.json.*line 2"):
        ds.Schema("bad.json")


def test_the_order_of_columns():
    write("x", [{"z": [1, 2], "a": [3], "m": [4]}])
    built = ds.Schema()
    built.add_column("z", "int64", [1, 2])
    built.add_column("a", "int32")
    assert cells(*dataset("x", built)) == [("z", "int64", [[1, 2]]), ("a", "int32", [3])]

    def names(*arguments, **more):
        return dataset("x", *arguments, **more).get_col_names()

    assert names({"columns": {"z": column(), "a": column()}}) == ["a", "z"]
    assert names({"columns": [column(name="z"), column(name="a")]}) == ["z", "a"]
    assert names(built, columns_list=["a", "z"]) == ["a", "z"]
    assert names(columns_list=["z", "m"]) == ["z", "m"]
    assert names(columns_list=[]) == ["a", "m", "z"]


def test_a_tuple_iterator_gives_lists_for_as_many_epochs_as_asked():
    write("x", [{"z": [1], "a": [2]}])
    iterator = dataset("x").create_tuple_iterator(num_epochs=2, output_numpy=True)
    assert list(iterator) == list(iterator) == [[2, 1]]
    with pytest.raises(RuntimeError):
        next(iterator)
    assert list(dataset("x").create_tuple_iterator(["z", "a"], output_numpy=True)) == [[1, 2]]
    for columns, error in [(["q"], RuntimeError), ([], ValueError), (["z", "z"], ValueError)]:
        with pytest.raises(error):
            dataset("x").create_tuple_iterator(columns, output_numpy=True)


@pytest.mark.parametrize(
    ("num_samples", "num_rows", "count"),
    [(None, 0, 10), (0, 3, 3), (None, 3, 3), (7, 3, 7), (2, 7, 2), (99, 0, 10), (None, 99, 10)],
)
def test_num_samples_overrides_num_rows(num_samples, num_rows, count):
    schema = {"datasetType": "TF", "numRows": num_rows, "columns": {"n": column()}}
    limited = dataset(schema=schema, num_samples=num_samples)
    assert numbers(limited) == ALL[:count]
    assert limited.get_dataset_size() == len(limited) == count


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({}, "0123489 567"),
        ({}, "01234 567 89"),
        ({"num_samples": 4}, "0123 567"),
        ({"shard_equal_rows": True}, "0123456789"),
        ({"shard_equal_rows": True}, "01234 56789"),
        ({"shard_equal_rows": True}, "0123 4567 8901"),
        ({"shard_equal_rows": True}, "012 345 678 901"),
        ({"shard_equal_rows": True}, "01 23 45 67 89 01 23"),
        ({"shard_equal_rows": True, "num_samples": 2}, "01 45 89"),
        ({"compression_type": "GZIP"}, "0123489 567"),
        ({"compression_type": "ZLIB", "shard_equal_rows": True}, "0123 4567 8901"),
    ],
    ids=str,
)
@pytest.mark.parametrize("cache", [None, True])
def test_shards(arguments, expected, cache):
    write_files(arguments.get("compression_type"))
    for index, digits in enumerate(shards := expected.split()):
        shard = dataset(num_shards=len(shards), shard_id=index, cache=cache, **arguments)
        assert numbers(shard) == [int(digit) for digit in digits]
        assert shard.get_dataset_size() == len(digits)


def test_compressed_files_must_be_as_many_as_equal_shards():
    write_files("GZIP")
    with pytest.raises(RuntimeError, match="3 files"):
        list(dataset(compression_type="GZIP", num_shards=4, shard_id=0, shard_equal_rows=True))


@pytest.mark.parametrize("mode", ["FALSE", "INFILE", "PARTIAL", "ADAPTIVE"])
def test_modes_that_shuffle_nothing(mode):
    assert epochs(3, shuffle=ds.Shuffle[mode]) == [ALL] * 3


def test_shuffling_files_keeps_each_whole():
    ds.config.set_seed(0)
    orders = {"".join(map(str, each)) for each in epochs(9, shuffle=ds.Shuffle.FILES)}
    assert len(orders) > 1
    assert all(len(o) == 10 and "01234" in o and "567" in o and "89" in o for o in orders)


@pytest.mark.parametrize("shuffle", [True, None, ds.Shuffle.GLOBAL])
def test_a_seed_repeats_the_epochs_of_a_global_shuffle(shuffle):
    ds.config.set_seed(1)
    first, second = epochs(2, shuffle=shuffle)
    assert sorted(first) == sorted(second) == ALL
    assert first != second and "01234" not in "".join(map(str, first))
    assert epochs(2, shuffle=shuffle) == [first, second]
    assert numbers(ds.TFRecordDataset("[ABC]")) == first


def test_the_limit_comes_before_the_shuffle_of_rows():
    ds.config.set_seed(0)
    kept = {frozenset(rows) for rows in epochs(20, files="[AB]", shuffle=True, num_samples=3)}
    assert kept == {frozenset({0, 1, 2}), frozenset({5, 6, 7})}


def test_shards_agree_on_the_order_of_files_whatever_their_seeds():
    shards = []
    for index in range(3):
        ds.config.set_seed(index)
        shards.append(epochs(8, shuffle=True, num_shards=3, shard_id=index))
    for parts in zip(*shards, strict=True):
        assert sorted(map(sorted, parts)) == list(FILES.values())
    assert len({min(rows) for rows in shards[0]}) > 1


def test_a_wrong_compression_type():
    assert numbers(dataset(compression_type="GZIP")) == ALL
    write_files("GZIP")
    for wrong in (None, "", "ZLIB"):
        with pytest.raises(RuntimeError):
            list(dataset(compression_type=wrong))


@pytest.mark.parametrize("content", [b"", b"not a TFRecord file"], ids=str)
def test_one_bad_file_spoils_even_a_shard_that_does_not_read_it(content):
    Path("B").write_bytes(content)
    with pytest.raises(RuntimeError, match="B"):
        list(dataset(num_shards=3, shard_id=0))


@pytest.mark.parametrize(
    ("name", "count", "checksum"),
    [("ms_alltypes", 12, 1105552155), ("ms_dataset2", 10, 3744667650), ("ms_text", 3, 3061670471)],
)
def test_mindspores_own_files(public_records, name, count, checksum):
    path = str(public_records / name)
    rows = [cells(row) for row in dataset(f"{path}.tfrecord", f"{path}.schema.json")]
    assert (len(rows), zlib.crc32(repr(rows).encode())) == (count, checksum)


# Stated differences


@pytest.mark.filterwarnings("ignore:.*ends inside the header")
def test_damage_at_any_byte_is_an_error():
    whole = Path("C").read_bytes()
    for at in range(len(whole)):
        flipped = whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        for damaged in [flipped] if at == len(whole) // 2 else [flipped, whole[:at]]:
            Path("C").write_bytes(damaged)
            with pytest.raises(RuntimeError, match="C"):
                list(dataset("C"))


def test_a_record_that_is_no_example_is_named():
    Path("B").write_bytes(Path("B").read_bytes() + frame(b"\xff"))
    with pytest.raises(RuntimeError, match="Record 3 of B"):
        list(dataset())


@pytest.mark.parametrize("limit", [2, 3, 6, 9])
def test_a_limit_on_compressed_files_is_no_quota(limit):
    write_files("GZIP")
    assert numbers(dataset(compression_type="GZIP", num_samples=limit)) == ALL[:limit]


def test_a_cache_outlives_the_files_and_changes_to_its_rows():
    cached, plain = dataset(cache=True), dataset()
    for row in [*cached, *plain]:
        row["n"][0] = -1
    for name in FILES:
        Path(name).unlink()
    assert numbers(cached) == ALL and cached.get_dataset_size() == 10
    with pytest.raises(RuntimeError):
        list(plain)


def test_a_full_shape_still_casts():
    assert numbers(dataset(schema={"columns": {"n": column("float32", shape=[1])}})) == ALL


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_schema_as_editors_save_it(encoding):
    text = json.dumps({"numRows": 2.0, "columns": {"n": column()}}, indent=2)
    Path("saved.json").write_text(text, encoding=encoding, newline="\r\n")
    assert numbers(dataset(schema="saved.json")) == [0, 1]


@pytest.mark.parametrize(
    "use",
    [
        lambda: dataset(num_parallel_workers=2),
        lambda: dataset().create_dict_iterator(),
        lambda: dataset().batch(2),
    ],
)
def test_refusals_point_to_mindspore(use):
    with pytest.raises(NotImplementedError, match="on MindSpore"):
        use()


def test_the_manuals_examples(capsys):
    page = (Path(__file__).parents[2] / "docs" / "mindspore.md").read_text(encoding="utf-8")
    program, schema = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    for name in ("train-0", "train-1"):
        write(name, [{"label": [7], "image": [b"abcd"]}])
    exec(program, {})
    assert capsys.readouterr().out == "1\n[7]\n"
    assert [row["image"].shape for row in dataset("train-0", json.loads(schema))] == [(2, 2)]
