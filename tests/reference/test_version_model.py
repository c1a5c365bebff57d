"""The model of versions and labels, held to TensorFlow Serving's configuration guide."""

import pytest

from reference_impl.models.versions import Server, wanted


def test_the_largest_number_is_served_by_default():
    assert wanted(["9", "10", "2", "v11", "latest"], ()) == [10]
    assert wanted(["latest"], ()) == []


def test_specific_versions_are_served_if_they_exist():
    assert wanted(["9", "10", "2"], [9, 2, 5]) == [2, 9]


def test_a_label_moves_only_to_a_version_that_is_already_loaded():
    server = Server(["42", "43"])
    with pytest.raises(ValueError):
        server.configure([42, 43], {"stable": 42})
    assert (server.loaded, server.labels) == ([43], {})
    server.configure([42, 43], {})
    server.configure([42, 43], {"stable": 42})
    assert (server.route("stable"), server.route()) == (42, 43)


def test_a_configuration_replaces_the_one_before():
    server = Server(["42", "43"])
    server.configure([42, 43], {"canary": 43})
    with pytest.raises(ValueError):
        server.configure([42], {"canary": 43})
    server.configure([42], {})
    assert (server.loaded, server.labels) == ([42], {})
