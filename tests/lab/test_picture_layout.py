"""What the pictures make of their data, with no child process and no screen."""

import json
import struct
from random import Random

import numpy as np
import pytest
from driving import example
from rich.cells import cell_len

from quizapp.lab.pictures.framing import survey
from quizapp.lab.pictures.hexview import HexView
from quizapp.lab.pictures.mixing import Mixing
from quizapp.lab.pictures.picture import Cursor
from quizapp.lab.pictures.pooling import Pooling
from quizapp.lab.pictures.shards import Shards
from quizapp.lab.pictures.window import Window
from reference_impl.records.tfrecord import frame


def drawn(picture, row=0, column=0, size=(76, 18)):
    return str(picture.draw(Cursor(row, column), *size))


def hex_view(data, shown=3, whole=True):
    return HexView(*json.loads(json.dumps(survey(data, shown, whole))))


def random_payload(rng):
    makers = [
        lambda: rng.randrange(-(2**63), 2**63) >> rng.randrange(64),
        rng.random,
        lambda: rng.randbytes(rng.choice([0, 3, 200])),
    ]
    features = {
        f"名{i}": [make() for _ in range(rng.choice([0, 1, 2, 20]))]
        for i, make in enumerate(rng.choices(makers, k=rng.choice([0, 1, 3, 9])))
    }
    payload = bytearray(example(**features))
    if payload and rng.random() < 0.3:
        payload[rng.randrange(len(payload))] = rng.randrange(256)
    return rng.choice([bytes(payload)] * 3 + [rng.randbytes(rng.randrange(50))])


def random_file(rng):
    data = bytearray(b"".join(frame(random_payload(rng)) for _ in range(rng.randint(1, 3))))
    if rng.random() < 0.3:
        data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
    return bytes(data[: rng.choice([None, None, rng.randrange(len(data))])])


def random_pooling(rng, reduce):
    size = [rng.randint(1, 4), rng.randint(1, 4)]
    height, width = (rng.randint(side, 9) for side in size)
    explicit = [[rng.randrange(side), rng.randrange(side)] for side in size]
    return {
        "image": [[float(rng.randint(-99, 99)) for _ in range(width)] for _ in range(height)],
        "size": size,
        "stride": [rng.randint(1, 4), rng.randint(1, 4)],
        "padding": rng.choice(["VALID", "SAME", "SAME" if reduce == "mean" else explicit]),
        "reduce": reduce,
    }


def test_the_fields_tile_any_file_and_find_damage_where_tensorflow_does(tensorflow, tmp_path):
    rng, levels = Random(0), set()
    for _ in range(60):
        data = random_file(rng)
        view, at = hex_view(data, shown=rng.choice([3, 20])), 0
        for field in view.fields:
            assert field.start == at and data[at:].hex().startswith(field.head)
            at += field.size
        (tmp_path / "file").write_bytes(data)
        dataset = tensorflow.data.TFRecordDataset(str(tmp_path / "file")).ignore_errors()
        read = list(dataset.as_numpy_iterator())
        sound = sum(len(record) + 16 for record in read) == len(data)
        assert any(field.role == "bad" for field in view.fields) != sound
        if sound:
            assert at == len(data) and view.verdict.text.startswith(f"{len(read)} record")
        else:
            assert view.verdict.text.startswith(f"Record {len(read) + 1} ")
        levels.add(view.verdict.level)
    assert levels == {"success", "error"}


def test_keys_and_values_are_those_that_tensorflow_stored(tensorflow):
    message = tensorflow.train.SequenceExample()
    message.context.feature["n"].int64_list.value.extend([300, -2])
    steps = message.feature_lists.feature_list["steps"].feature
    steps.add().float_list.value.append(1.5)
    steps.add().bytes_list.value.append(b"cat")
    fields = hex_view(frame(message.SerializeToString())).fields
    named = [field.labels[0] for field in fields if field.role in ("key", "value")]
    assert named == ["key n", "int64 300", "int64 -2", "key steps", "float 1.5", "b'cat'"]
    assert any("44 + 2 × 128" in field.story for field in fields)


def test_a_late_damaged_record_is_drawn_and_a_file_read_in_part_is_not_called_damaged():
    data = bytearray(frame(b"abc") * 500)
    view = hex_view(bytes(data[:-5]), whole=False)
    assert view.verdict.level == "warning" and "499 sound records" in view.verdict.text
    data[19 * 400 + 12] ^= 1
    text = drawn(hex_view(bytes(data)), row=99, column=99)
    assert "record 401" in text and "60  62  63" in text and "CRC ✗ bad" in text


def test_a_message_that_holds_examples_is_not_taken_for_one():
    inner = example(a=[1])
    view = hex_view(frame(bytes([10, len(inner)]) + inner))
    assert [field.role for field in view.fields] == ["length", "checksum", "payload", "checksum"]


def test_a_huge_length_with_a_sound_checksum_is_cut_short():
    length = struct.pack("<Q", 2**63)
    view = hex_view(length + frame(length)[-4:] + b"abc")
    assert "only 3 of the 9,223,372,036,854,775,808 bytes" in view.caption(Cursor(0, 2))


@pytest.mark.parametrize("reduce", ["min", "max", "mean", "sum"])
def test_the_windows_agree_with_tensorflow(tensorflow, reduce):
    rng, nn = Random(reduce), tensorflow.nn
    for _ in range(40):
        data = random_pooling(rng, reduce)
        x, size, stride = np.float32(data["image"])[None, :, :, None], data["size"], data["stride"]
        padding = data["padding"]
        padding = padding if isinstance(padding, str) else [[0, 0], *padding, [0, 0]]
        if reduce == "sum":
            weights = np.float32([[rng.random() for _ in range(size[1])] for _ in range(size[0])])
            data["weights"] = weights.tolist()
            output = nn.conv2d(x, weights[:, :, None, None], stride, padding)
        else:
            pool = nn.avg_pool2d if reduce == "mean" else nn.max_pool2d
            sign = -1 if reduce == "min" else 1
            output = sign * pool(sign * x, size, stride, padding)
        output = output.numpy()[0, :, :, 0].tolist()
        window = Window(output, **data)
        assert window.verdict.level == "success", data
        if reduce in ("min", "max"):
            for at, value in window.output.items():
                y, x = window.winner(at)
                assert (y, x) in window.pooling.cells(at) and data["image"][y][x] == value
        output[-1][-1] += 1
        assert Window(output, **data).wrong == {(len(output) - 1, len(output[0]) - 1)}


def test_a_winning_border_and_a_wrong_shape_show():
    pooling = {"image": [[4, 2], [3, 5]], "size": [2, 2], "stride": [1, 1], "reduce": "min"}
    window = Window([[2, 0], [0, 0]], border=0, padding="SAME", **pooling)
    assert "[ 2 ]" in drawn(window, size=(76, 12)) and "3 of 4 outputs wrong" in drawn(window)
    assert "[ 0 ]" in (text := drawn(window, 0, 1, (76, 12))) and "the border won" in text
    text = drawn(Window([[2]], padding="SAME", **pooling), 1, 1)
    assert "The output is 1×1, but there are 2×2 windows" in text and "no such cell" in text


def mixing(order, buffer, count=6):
    return Mixing(list("AAABBB" * count)[:count], [{"buffer": buffer, "order": order}])


def test_tensorflows_shuffles_keep_out_of_the_shaded_region(tensorflow):
    rng = Random(0)
    for seed in range(20):
        count, buffer = rng.randint(1, 300), rng.randint(1, 40)
        dataset = tensorflow.data.Dataset.range(count).shuffle(buffer, seed).batch(count)
        order = next(dataset.as_numpy_iterator()).tolist()
        picture = mixing(order, buffer, count)
        assert picture.verdict.level != "error"
        for place in range(0, count, 7):
            held = f"of {min(buffer, count - place)} buffered"
            assert held in picture.caption(Cursor(0, place))
        for line in drawn(picture).splitlines():
            assert not set(line.partition("░")[2]) & set("▄▀█✗")


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ([1, 0, 4, 2, 3, 5], "✗ Buffer 2: 1 element too early."),
        ([1, 0, 2, 3], "✗ Buffer 2: 2 elements lost."),
        ([1, 1, 0, 2, 3, 4, 5], "✗ Buffer 2: 1 element repeated."),
        ([0, 1, 2, 3, 4, 5], "! Buffer 2 left the order as it was."),
    ],
)
def test_a_wrong_shuffle_shows(order, words):
    assert words in drawn(mixing(order, buffer=2))


def test_the_strips_show_the_labels_before_and_after():
    lines = drawn(mixing([1, 2, 3, 0, 5, 4], buffer=2)).splitlines()
    assert {"inputAAABBB", "buffer2AABABB"} <= {line.replace(" ", "") for line in lines}


def test_shards_show_repeats_gaps_strays_and_counts():
    picture = Shards([("f", ["a", "b", "c"])], [["a", "b", "z"], ["a"]])
    lines = [line.replace("┃", " ").split() for line in drawn(picture).splitlines()]
    assert ["reads", "2×", "✓", "0×", "1×"] in lines
    assert ["worker", "1", "a", "·", "✗", "·", "1"] in [line[:7] for line in lines]
    assert picture.verdict == (
        "error",
        "1 row read more than once, 1 row never read, 1 row not in the data. Uneven: 1 to 3 each.",
    )
    assert "goes to workers 0 and 1" in drawn(picture) and "nobody" in drawn(picture, 0, 2)


def random_pictures(rng):
    count = rng.choice([1, 7, 60, 900])
    orders = [rng.choices(range(count), k=rng.randint(1, count + 5)) for _ in range(3)]
    shuffles = [{"buffer": rng.randint(1, 99), "order": order} for order in orders]
    yield Mixing(rng.choices("ABCDEF", k=count), shuffles[: rng.randint(1, 3)]), "▲"
    rows = [f"{rng.choice(['', '行'])}{i}" for i in range(rng.choice([1, 9, 150]))]
    workers = [rng.choices(rows, k=rng.randrange(9)) for _ in range(rng.choice([1, 3, 16]))]
    yield Shards([("a file", rows)], workers), "┃"
    data = random_pooling(rng, "max")
    shape = [Pooling(**data).count(axis) + rng.randrange(2) for axis in (0, 1)]
    value = rng.choice([1, 1 / 3, float("nan"), float("inf")])
    yield Window(np.full(shape, value).tolist(), **data), "┏"
    yield hex_view(frame(b"") + random_file(rng)), "▶"


def test_any_picture_fits_any_room_and_keeps_its_cursor_in_view():
    rng = Random(0)
    for _ in range(15):
        for picture, pointer in random_pictures(rng):
            for size in (76, 18), (156, 38), (rng.randrange(60), rng.randrange(1, 15)):
                row, column = rng.randrange(20), rng.randrange(200)
                text = drawn(picture, row, column, size)
                lines = text.split("\n")
                assert len(lines) == size[1] and max(map(cell_len, lines)) <= size[0]
                if size[0] >= 76:
                    figure = "\n".join(line for line in lines if "Output" not in line)
                    assert pointer in figure and picture.verdict.text[:60] in text


def test_stepping_visits_every_field_once_and_comes_round():
    view = hex_view(frame(example(a=[1], b=[b"x"])) + frame(b"text"))
    cursor, stories = Cursor(), []
    for _ in view.fields:
        stories.append(view.caption(cursor))
        assert view.step(view.step(cursor, 1), -1) == cursor
        cursor = view.step(cursor, 1)
    assert stories == [field.story for field in view.fields] and cursor == Cursor()
