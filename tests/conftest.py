import compileall
import functools
import gc
import importlib.util
import os
import signal
import threading
import zlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SHARED_RECORDS = ROOT.parent / "shared" / "data" / "tfrecords"


def pytest_addoption(parser):
    parser.addoption(
        "--require-tensorflow",
        action="store_true",
        help="fail, rather than skip, the tests that need TensorFlow if it is not installed",
    )


def pytest_configure():
    # A shell's background job ignores SIGINT, and so would every child that a test interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # NumPy's idle threads spin as it loads, on cores that the other tests need.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ["TEXTUAL_ANIMATIONS"] = "none"
    # Where PYTHONDONTWRITEBYTECODE is set, each child process would compile these again.
    for package in ("quizapp", "reference_impl"):
        compileall.compile_dir(ROOT / package, quiet=2)
    gc.set_threshold(50_000)  # A screen or a trace is many objects, and few of them are garbage.


def pytest_collection_modifyitems(items):
    # Thousands of tests need TensorFlow, and even skipping them takes a quick run too long.
    if os.environ.get("QUIZAPP_QUICK"):
        items[:] = [each for each in items if "tensorflow_installed" not in each.fixturenames]
    items.sort(key=_place_in_the_run)


def _place_in_the_run(item):
    """Tests of screens and processes wait much of the time, and the reference's fill the gaps.

    Those that are left for the end are short, so that no core stands idle there.
    """
    waits = item.path.parent.name not in ("reference", "keras", "exchange", "study", "bank")
    return zlib.crc32(item.path.name.encode()) % 100 * (0.6 if waits else 1), item.path


@pytest.fixture(scope="session", autouse=True)
def built_in_content_is_parsed_once():
    """Almost every app and command reads all of them. A bank is frozen, so tests can share it."""
    from quizapp.bank import exercise, library, loader

    def once(load, built_in):
        load_once = functools.cache(load)
        return lambda path: (load_once if path in built_in else load)(path)

    banks, exercises = set(library.built_in_files()), set(exercise.exercise_folders())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loader, "load_bank", once(loader.load_bank, banks))
        patch.setattr(exercise, "load_exercise", once(exercise.load_exercise, exercises))
        yield


@pytest.fixture(scope="module")
def warm_children():
    """Jobs on the reference fork from a process that has it loaded already.

    It is not for tests of the runner, nor for those that count children or fake a module.
    """
    from quizapp.runner import job, worker

    def spawn(self, environment, afresh=job.Job._spawn):
        if self.program.backend == "reference" and warm.can_run(self.program.code):
            # Edits go in at import, and a tenth of the rest look out for circular imports.
            is_fresh = self.program.edits or zlib.crc32(self.program.code.encode()) % 10 == 0
            fresh = {"FRESH_REFERENCE": "1"} if is_fresh else {}
            return warm.fork(environment | fresh, self._merge_output)
        return afresh(self, environment)

    with worker.Worker() as warm, pytest.MonkeyPatch.context() as patch:
        with patch.context() as loading:
            loading.setattr(worker, "PYTHON", [*job.PYTHON[:-1], ROOT / "tests" / "warm_child.py"])
            loading.setattr(worker, "tensorflow_is_installed", lambda: True)
            assert not worker.CAN_FORK or warm.load() is None
        patch.setattr(job.Job, "_spawn", spawn)
        yield


@pytest.fixture(scope="session")
def tensorflow_installed(request):
    if os.environ.get("QUIZAPP_QUICK"):
        pytest.skip("a quick run leaves TensorFlow out")
    if importlib.util.find_spec("tensorflow") is None:
        stop = pytest.fail if request.config.getoption("--require-tensorflow") else pytest.skip
        stop("TensorFlow is not installed")


@pytest.fixture(scope="session")
def tensorflow(tensorflow_installed):
    """Real TensorFlow, imported once for the whole run."""
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    # It is read once. Proofs run in children, with TensorFlow's default.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TF_ENABLE_ONEDNN_OPTS", "0")
        import tensorflow

        tensorflow.add(1.0, 1.0)

    tensorflow.get_logger().setLevel("ERROR")
    gc.freeze()  # Or each collection that a test asks for walks all of TensorFlow.
    return tensorflow


@pytest.fixture(params=["reference", "tensorflow"])
def tf(request):
    """Each back end in turn, for behaviour that has no single right value."""
    if request.param == "tensorflow":
        from built_in import REFERENCE
        from settled import skip_if_settled

        skip_if_settled(request.path.read_bytes(), REFERENCE)
        return request.getfixturevalue("tensorflow")
    import reference_impl

    return reference_impl


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees or changes the data of whoever runs it."""
    folder = tmp_path_factory.getbasetemp() / "homes" / os.urandom(8).hex()
    monkeypatch.setenv("QUIZAPP_HOME", str(folder))
    return folder


@pytest.fixture
def pipeline_threads():
    return lambda: [t.name for t in threading.enumerate() if t.name.startswith("tf.data")]


@pytest.fixture(autouse=True)
def no_thread_is_left_behind(pipeline_threads):
    yield
    if pipeline_threads():
        gc.collect()
    assert not pipeline_threads()


@pytest.fixture
def public_records():
    """TFRecord files that other projects wrote. They are not part of a clone."""
    if not SHARED_RECORDS.is_dir():
        pytest.skip("the folder of public TFRecord files is absent")
    return SHARED_RECORDS
