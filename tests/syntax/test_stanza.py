"""Stanza, through the code that loads real models, on tiny ones that learn a toy grammar."""

import hashlib
import json
import os
import random
import shutil
import socket
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from stylokit_builtin.parsers import _extras
from stylokit_builtin.parsers.stanza import Stanza

from stylokit.plugin import InputError
from stylokit.testing import check_parser

GRAMMAR = {
    "ROOT": ["S"],
    "S": ["NP VP ."],
    "NP": ["DT NN", "DT JJ NN", "PRP"],
    "VP": ["VBD", "VBD NP", "VBD PP"],
    "PP": ["IN NP"],
}
WORDS = {"DT": "the a", "NN": "dog cat man", "JJ": "old red", "PRP": "it you", "IN": "at with"}
WORDS |= {"VBD": "saw ran looked", ".": "."}
TEXT = "the dog saw a cat. it looked at the old man.\n\nyou ran."


def grow(label, rng):
    if label in WORDS:
        return f"({label} {rng.choice(WORDS[label].split())})"
    return f"({label} {' '.join(grow(child, rng) for child in rng.choice(GRAMMAR[label]).split())})"


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    pytest.importorskip("stanza")
    treebank, folder, rng = *map(tmp_path_factory.mktemp, ("trees", "models")), random.Random(0)
    (treebank / "toy.mrg").write_text("\n".join(grow("ROOT", rng) for _ in range(300)))
    trainer = Path(__file__).with_name("train_stanza.py")
    subprocess.run([sys.executable, trainer, treebank, folder, "--steps=150"], check=True)
    return folder


def test_the_contract(models):
    check_parser(Stanza(folder=models))


def test_trees_and_tags_come_offline_from_a_folder(models, write, census, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was used"))
    folder = write({"a.txt": TEXT})
    [rules], [chain], _ = census(folder, "pcfg-rules", "pos-markov", parser=Stanza(folder=models))
    assert rules["ROOT → S"] == 3
    assert rules["NP → DT NN"] == chain["DT → NN"] == 2
    assert sum(chain.values()) == 16 + 3
    assert set(" ".join(rules).split()) <= {*GRAMMAR, *WORDS, "→"}
    tags_alone = Stanza(folder=models, trees=False)
    assert census(folder, "pos-markov", parser=tags_alone)[0] == [chain]
    with pytest.raises(InputError, match="needs trees"):
        census(folder, "pcfg-rules", parser=tags_alone)


def test_an_overlong_sentence_gets_no_tree_and_is_reported(models, write, census):
    parser = Stanza(folder=models, longest=6)
    [[first, second]] = parser.load()([TEXT.partition("\n")[0]])
    assert (first.tree.label, second.tree) == ("ROOT", None)
    [rules], notes = census(write({"a.txt": TEXT}), "pcfg-rules", parser=parser)
    assert rules["ROOT → S"] == 2
    assert notes[1].startswith("1 of 3 sentences were longer than 6 tokens")


def test_the_stamp_follows_the_models_content_and_not_its_place(models, tmp_path):
    copy = shutil.copytree(models, tmp_path / "copy")
    assert Stanza(folder=copy).stamp() == Stanza(folder=models).stamp()
    (copy / "en" / "pretrain" / "tiny.pt").write_bytes(b"other vectors")
    assert Stanza(folder=copy).stamp() != Stanza(folder=models).stamp()
    (copy / "en" / "pretrain" / "tiny.pt").unlink()
    with pytest.raises(InputError, match=r"are incomplete\. Run: stylokit download stanza"):
        Stanza(folder=copy).check()


def test_a_model_file_cannot_run_code(models, tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    for processor in ("tokenize", "pos", "constituency", "pretrain"):
        copy = shutil.copytree(models, tmp_path / processor)
        pytest.importorskip("torch").save(Call(), copy / "en" / processor / "tiny.pt")
        with pytest.raises(InputError, match="cannot be loaded"):
            Stanza(folder=copy).load()
    assert not (tmp_path / "ran").exists()


def test_an_old_library_gives_the_command(monkeypatch):
    monkeypatch.setattr(_extras, "version", lambda name: "1.9.2")
    with pytest.raises(InputError, match=r'not 1\.9\.2.*pip install "\.\[stanza\]"'):
        Stanza().check()


def test_the_command_in_the_error_downloads_the_models(models, tmp_path):
    parser = Stanza(folder=tmp_path / "my models")
    with pytest.raises(InputError, match="are missing") as error:
        parser.check()
    assert str(error.value).endswith(f'stylokit download stanza --set "folder={parser.folder}"')

    mirror = shutil.copytree(models, tmp_path / "mirror")
    handler = partial(SimpleHTTPRequestHandler, directory=mirror)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        index = json.loads((mirror / "resources.json").read_text())
        for file in mirror.glob("en/*/tiny.pt"):
            index["en"][file.parent.name]["tiny"]["md5"] = hashlib.md5(
                file.read_bytes()
            ).hexdigest()
        index["url"] = url + "/{lang}/{filename}"
        (mirror / "resources_test.json").write_text(json.dumps(index))
        Thread(target=server.serve_forever, daemon=True).start()
        local = {"STANZA_RESOURCES_URL": url, "STANZA_RESOURCES_VERSION": "test"}
        local |= {"STANZA_MODEL_URL": "default", "no_proxy": "127.0.0.1"}
        command = ["-m", "stylokit", "download", "stanza", "--set", f"folder={parser.folder}"]
        done = subprocess.run([sys.executable, *command], env=os.environ | local)
        server.shutdown()
    assert done.returncode == 0
    assert parser.stamp() == Stanza(folder=models).stamp()
