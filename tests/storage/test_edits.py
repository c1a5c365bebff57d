import codecs

import pytest

from quizapp.storage import edits
from quizapp.storage.edits import Edit

LINK = "reference_impl.kernels.pool:max_pool"
EDIT = Edit("def max_pool():\n\treturn 'é'", "def max_pool(): pass")


def test_the_stored_form(home):
    links = [LINK, "reference_impl.api.function:Function", "reference_impl.api.function:Function.f"]
    for link in links:
        edits.save_edit(link, EDIT)
    files = {str(p.relative_to(home / "edits")): p.read_bytes() for p in home.rglob("*.py")}
    stems = ["kernels.pool/max_pool", "api.function/Function-class", "api.function/Function.f"]
    assert {name.replace("\\", "/"): data.decode() for name, data in files.items()} == {
        f"reference_impl.{stem}{ending}.py": f"{text}\n"
        for stem in stems
        for ending, text in [("", EDIT.code), ("-original", EDIT.began_from)]
    }
    assert edits.stored_links() == sorted(links)


@pytest.mark.parametrize("start", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_as_editors_save_it(start, newline):
    edits.save_edit(LINK, EDIT)
    edits.edit_path(LINK).write_bytes(start + f"{EDIT.code}\n\n".replace("\n", newline).encode())
    assert edits.load_edit(LINK) == EDIT


def test_a_declared_encoding_survives_a_save():
    edits.save_edit(LINK, EDIT)
    edits.edit_path(LINK).write_bytes(f"# coding: latin-1\n{EDIT.code}".encode("latin-1"))
    edits.save_edit(LINK, edits.load_edit(LINK))
    assert edits.load_edit(LINK).code == f"# coding: utf-8\n{EDIT.code}"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (EDIT.code.encode("utf-16"), "UTF-8"),
        (EDIT.code.encode("cp1252"), "UTF-8"),
        (b"# coding: hex", "UTF-8"),
        (b"#" * 2**21, "limit"),
    ],
    ids=["utf-16", "cp1252", "hex", "huge"],
)
def test_an_unreadable_file_says_why_and_is_kept_by_a_reset(data, words):
    edits.save_edit(LINK, EDIT)
    edits.edit_path(LINK).write_bytes(data)
    assert words in edits.load_edit(LINK).unreadable
    assert edits.set_aside(LINK).read_bytes() == data


def test_every_reset_keeps_its_own_backup():
    versions = [Edit(f"version = {n}", f"original = {n}") for n in range(3)]
    for version in versions:
        edits.save_edit(LINK, version)
        edits.set_aside(LINK)
    assert edits.load_edit(LINK) is None and edits.stored_links() == []
    for version in reversed(versions):
        edits.bring_back(LINK)
        assert edits.load_edit(LINK) == version


def test_a_file_like_its_original_is_no_edit():
    edits.save_edit(LINK, Edit(EDIT.code, EDIT.code))
    assert edits.load_edit(LINK) is None


def test_a_path_in_a_demos_sources_is_not_taken_for_an_edit(tmp_path):
    (tmp_path / "mine.py").write_text("x = 1")
    assert edits.load_edit(f"{tmp_path}:mine") is None
