"""The manual's examples run, its links lead somewhere, and its reference is fresh."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from stylokit_builtin.features._ross_words import ROSS

import stylokit

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def examples(page):
    """Yield what can run here: not installation, fragments of configs, or training a parser."""
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        if language == "python" or (language == "yaml" and "experiment:" in text):
            yield language, text
        elif language == "sh" and "GUM_TREES" not in text:
            commands = (line for line in text.splitlines() if line.startswith("stylokit "))
            yield from (("sh", command) for command in commands)


@pytest.fixture(scope="module")
def desk(tmp_path_factory, write, novels):
    """The folders and files that the examples name."""
    root = tmp_path_factory.mktemp("desk")
    shutil.copytree(novels, root / "novels")
    files = {f"career/Book{i}.txt": write(i // 6, i) + " ".join(ROSS * (1 + i)) for i in range(12)}
    for author, name in enumerate(["Ash", "Birch"]):
        files |= {f"known/{name}/Work_{1900 + i}.txt": write(author, i) for i in range(5)}
    files |= {f"others/Other{'abcd'[i]}_Work.txt": write(5 + i, 0) for i in range(4)}
    files |= {"disputed/Letter_1902.txt": write(0, 9), "book.txt": write(0, 8) + write(1, 8)}
    genres = ["comedy", "tragedy"]
    rows = (
        f"Book{i},{1900 + i},{genres[i % 2]},{'adults' if i else 'children'}" for i in range(12)
    )
    files["career/metadata.csv"] = "\n".join(["file,year,genre,audience", *rows])
    rows = (f"{file.name},{genres[i % 2]}" for i, file in enumerate(sorted(novels.glob("*.txt"))))
    files["novels/metadata.csv"] = "\n".join(["file,genre", *rows])
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    return root


@pytest.mark.parametrize("page", [p for p in PAGES if any(examples(p))], ids=lambda p: p.name)
def test_examples_run(page, desk, tmp_path, cli):
    shutil.copytree(desk, tmp_path, dirs_exist_ok=True)
    script = []
    for language, text in examples(page):
        named = re.match(r"# (\w+\.(py|yaml))\n", text)
        file = tmp_path / (named[1] if named else "example.yaml")
        if language == "sh":
            if "--parser spacy" in text:
                pytest.importorskip("en_core_web_sm")
            done = cli(*shlex.split(text, comments=True)[1:])
            assert done.returncode == 0, f"{text}\n{done.stderr}"
        elif language == "yaml":
            file.write_text(text, "utf-8")
            assert stylokit.run(file).answer
        elif named:
            file.write_text(text, "utf-8")
        else:
            script.append(text)
    command = [sys.executable, "-c", "\n".join(script)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_reference_is_fresh():
    script = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))
    assert script["page"]() == script["PAGE"].read_text("utf-8"), "run docs/make_reference.py"


def test_the_readme_shows_real_output():
    blocks = BLOCK.findall(PAGES[0].read_text("utf-8"))
    shown = next(text for language, text in blocks if language == "text").rstrip("…\n")
    assert " ".join(shown.split()) in " ".join(
        stylokit.run(ROOT / "configs/oz.yaml").answer.split()
    )


def test_the_example_configs_give_the_known_answers():
    papers = stylokit.run(ROOT / "configs/federalist.yaml").to_dict()["attributions"]
    assert sum(paper["author"] == "Madison" for paper in papers) >= 11
    methods = stylokit.run(ROOT / "configs/federalist-methods.yaml").to_dict()["methods"]
    assert methods[0]["accuracy"] > 0.9
    assert "For all 28 documents" in stylokit.run(ROOT / "configs/oz-map.yaml").answer
