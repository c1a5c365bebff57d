"""The models of checkpoints and SavedModels, held against the real ones."""

import pytest

import reference_impl
from reference_impl.models import checkpoints
from reference_impl.models.exports import Export

TRAINED = {"kernel": 7, "block": {"bias": 3}, "epoch": "a plain value"}
LAYOUTS = {
    "same": {"kernel": 0, "block": {"bias": 0}},
    "reordered": {"block": {"bias": 0}, "kernel": 0},
    "renamed": {"weight": 0, "block": {"bias": 0}},
    "moved": {"block": {"kernel": 0, "bias": 0}},
    "fewer": {"kernel": 0},
    "more": {"kernel": 0, "head": 0, "block": {"bias": 0}},
    "empty": {},
}
LATE_PARTS = {"none": {}, "variable": {"kernel": 1}, "module": {"block": {"bias": 1}}}


def attach(tf, new_module, module, layout):
    """Add the parts to the module, and return the variables among them."""
    made = []
    for name, part in layout.items():
        if isinstance(part, dict):
            child = new_module()
            made += attach(tf, new_module, child, part)
            part = child
        elif isinstance(part, int):
            part = tf.Variable(part, name="shared_name")
            made.append(part)
        setattr(module, name, part)
    return made


def passes(check):
    try:
        check()
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize("found", [True, False], ids=["checkpoint", "None"])
@pytest.mark.parametrize("late", LATE_PARTS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_restore_fills_and_reports_as_tensorflow_does(tensorflow, tmp_path, layout, late, found):
    def observe(tf, new_module, save, restore):
        trained, fresh = new_module(), new_module()
        attach(tf, new_module, trained, TRAINED)
        made = attach(tf, new_module, fresh, LAYOUTS[layout])
        status = restore(fresh, save(trained) if found else None)
        made += attach(tf, new_module, fresh, LATE_PARTS[late])
        checks = status.assert_existing_objects_matched, status.assert_consumed
        return [int(variable) for variable in made], [passes(check) for check in checks]

    real = tensorflow.train.Checkpoint
    assert observe(
        reference_impl, checkpoints.Module, checkpoints.save, checkpoints.Restore
    ) == observe(
        tensorflow,
        tensorflow.Module,
        lambda model: real(model=model).save(str(tmp_path / "ckpt")),
        lambda model, path: real(model=model).restore(path).expect_partial(),
    )


def test_values_are_filed_under_the_paths_that_tensorflow_uses(tensorflow, tmp_path):
    ours, theirs = checkpoints.Module(), tensorflow.Module()
    attach(reference_impl, checkpoints.Module, ours, TRAINED)
    attach(tensorflow, tensorflow.Module, theirs, TRAINED)
    path = tensorflow.train.Checkpoint(model=theirs).write(str(tmp_path / "ckpt"))
    reader, suffix = tensorflow.train.load_checkpoint(path), "/.ATTRIBUTES/VARIABLE_VALUE"
    assert checkpoints.save(checkpoints.Module(model=ours)) == {
        tuple(key.removesuffix(suffix).split("/")): reader.get_tensor(key)
        for key in reader.get_variable_to_shape_map()
        if key.endswith(suffix)
    }


def both_exports(tensorflow, folder, shapes, wrap=lambda y: y):
    """For each back end: itself, the loaded function, its signature, and its attributes' holder."""

    def function_of(tf, model):
        model.scale, model.offset = tf.Variable(2.0), 5.0
        return tf.function(lambda x: wrap(x * model.scale + model.offset), autograph=False)

    ours, theirs = checkpoints.Module(), tensorflow.Module()
    export = Export(function_of(reference_impl, ours), *map(reference_impl.TensorSpec, shapes))
    theirs.call = function_of(tensorflow, theirs)
    traces = [theirs.call.get_concrete_function(tensorflow.TensorSpec(each)) for each in shapes]
    tensorflow.saved_model.save(theirs, str(folder), signatures=traces[0])
    loaded = tensorflow.saved_model.load(str(folder))
    return [
        (reference_impl, export, export.signature, ours),
        (tensorflow, loaded.call, loaded.signatures["serving_default"], loaded),
    ]


@pytest.mark.parametrize("shapes", [[[4, 3]], [[None, 3]], [[4, 3], [3]], [None]], ids=str)
def test_an_export_takes_the_inputs_that_a_saved_model_does(tensorflow, tmp_path, shapes):
    def result(call, x):
        try:
            return call(x).numpy().tolist()
        except ValueError:
            return None

    ours, theirs = (
        [
            result(call, tf.ones(shape, dtype))
            for shape in ([4, 3], [1, 3], [4, 2], [3], [])
            for dtype in (tf.float32, tf.float64, tf.int32)
        ]
        for tf, call, _, _ in both_exports(tensorflow, tmp_path, shapes)
    )
    assert ours == theirs and any(ours)


@pytest.mark.parametrize(
    "wrap",
    [lambda y: y, lambda y: (y, -y), lambda y: [y], lambda y: {"score": y}],
    ids=["tensor", "tuple", "list", "dict"],
)
def test_a_signature_names_its_outputs_as_tensorflow_does(tensorflow, tmp_path, wrap):
    ours, theirs = (
        {name: float(each) for name, each in signature(x=tf.constant(1.0)).items()}
        for tf, _, signature, _ in both_exports(tensorflow, tmp_path, [[]], wrap)
    )
    assert ours == theirs


def test_an_export_follows_its_variables_and_not_its_python_values(tensorflow, tmp_path):
    def results(tf, call, _, holder):
        holder.offset = 100.0
        yield float(call(tf.constant(1.0)))
        holder.scale.assign(3.0)
        yield float(call(tf.constant(1.0)))

    ours, theirs = (list(results(*each)) for each in both_exports(tensorflow, tmp_path, [[]]))
    assert ours == theirs
