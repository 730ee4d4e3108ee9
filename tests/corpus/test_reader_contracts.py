import pytest

from stylokit.registry.catalogue import catalogue
from stylokit.testing import check_reader

WORDS = "Dogs bark"


@pytest.mark.parametrize("name", [offer.name for _, offer in catalogue().listing("reader")])
def test_reader(name, make):
    files = {
        "brackets": b"(S (NP (NNS Dogs)) (VP (VBP bark)))",
        "conllu": b"1\tDogs\t_\tN\t_\t_\t2\tnsubj\t_\t_\n2\tbark\t_\tV\t_\t_\t0\troot\t_\t_\n",
        "docx": make.docx(f"<w:p><w:r><w:t>{WORDS}</w:t></w:r></w:p>"),
        "epub": make.epub(WORDS),
        "html": make.html(WORDS).encode(),
        "pdf": make.pdf([WORDS]),
        "tei": make.tei(f"<p>{WORDS}</p>").encode(),
        "text": WORDS.encode(),
    }
    check_reader(catalogue().load("reader", name)(), files[name], WORDS)
