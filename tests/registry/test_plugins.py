import json

import pytest

import stylokit
from stylokit.plugin import Feature
from stylokit.registry.catalogue import catalogue

OFFER = """
from stylokit import Offer, hookimpl

@hookimpl
def stylokit_components():
    return [Offer("feature", "{}", "no_such_module:Nothing", "A summary.")]
"""
LOCAL = """
from collections import Counter
import stylokit
from stylokit.plugin import Feature

@stylokit.register("initials")
class Initials(Feature):
    "First letters."
    def count(self, document):
        return Counter(word[:{}] for word in document.words.items)
"""


@pytest.fixture
def install(tmp_path):
    """Lay out a distribution as pip would. All share one entry point name, and none is lost."""

    def lay_out(name, source):
        info = tmp_path / "site" / f"{name}-1.0.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[stylokit]\nbuiltin = {name}\n")
        (info.parent / f"{name}.py").write_text(source)
        return {"PYTHONPATH": str(info.parent)}

    return lay_out


@pytest.fixture
def own_catalogue(monkeypatch):
    monkeypatch.setattr(catalogue(), "offers", dict(catalogue().offers))


def test_a_broken_plugin_is_named_and_stops_no_other(cli, install):
    install("broken", "raise RuntimeError('oops')")
    install("mistyped", OFFER.format("lost"))
    sound = OFFER.format("novel").replace("no_such_module", "sound")
    done = cli("plugins", "--json", **install("sound", sound))
    listing = json.loads(done.stdout)
    assert done.returncode == 0
    assert listing["broken"] == {
        "broken 1.0": "RuntimeError('oops')",
        "mistyped 1.0": "it has no module no_such_module",
    }
    origins = {row["name"]: row["origin"] for row in listing["components"]}
    assert origins["novel"] == "sound 1.0"
    assert origins["graphemes"].startswith("stylokit ")


def test_a_component_that_cannot_be_imported_names_its_owner(cli, install, novels):
    done = cli("count", novels, "--feature", "novel", **install("sound", OFFER.format("novel")))
    assert done.returncode == 2
    assert "'novel' of sound 1.0 is broken" in done.stderr


def test_a_clash_names_both_owners(cli, install, novels):
    path = install("rival", OFFER.format("graphemes"))
    for done in (cli("plugins", **path), cli("count", novels, "--feature", "graphemes", **path)):
        assert done.returncode == 2
        assert "rival 1.0" in done.stderr
        assert "by stylokit " in done.stderr


def test_one_component_shows_its_parameters(cli):
    [shown] = json.loads(cli("plugins", "function-words", "--json").stdout)["components"]
    assert {key["name"]: key["default"] for key in shown["parameters"]}["size"] == 200


def test_listing_imports_nothing_heavy(cli):
    imported = cli("plugins", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "pluggy" in imported
    assert not any(name in imported for name in ("numpy", "numba", "scipy", "pandas"))


def test_a_local_file_is_loaded_and_an_edit_is_not_served_from_the_cache(cli, novels, tmp_path):
    for letters in (1, 2):
        (tmp_path / "mine.py").write_text(LOCAL.format(letters) + "#" * letters)
        done = cli("count", novels, "--plugin", "mine.py", "--feature", "initials")
        assert len(done.stdout.split(",")[1]) == letters


def test_an_edit_to_what_a_local_file_imports_is_not_served_from_the_cache(cli, novels, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import sys, stylokit\nfrom stylokit.plugin import Feature\n"
        "@stylokit.register('mine')\nclass Mine(Feature):\n"
        "    def count(self, document):\n"
        "        import helper\n"
        "        print('counting', file=sys.stderr)\n"
        "        return {helper.NAME: 1}\n"
    )
    (tmp_path / "helper").mkdir()
    (tmp_path / "helper" / "__init__.py").write_text("from deeper import NAME")
    (tmp_path / "helper" / ".#unsaved.py").symlink_to("an editor's lock")
    for name in ("old", "newer"):
        (tmp_path / "deeper.py").write_text(f"NAME = {name!r}")
        for counts in (True, False):
            done = cli("count", novels, "--plugin", "mine.py", "--feature", "mine")
            assert done.stdout.split(",")[1] == name
            assert ("counting" in done.stderr) == counts


def test_registering_again_replaces_and_a_taken_name_is_refused(own_catalogue, novels):
    for item in ("old", "new"):

        @stylokit.register("quick")
        class Quick(Feature):
            name: str = item

            def count(self, document):
                return {self.name: 1}

    assert catalogue().load("feature", "quick")().name == "new"
    with pytest.raises(stylokit.InputError, match="already offered by stylokit"):
        stylokit.register("graphemes")(Quick)
