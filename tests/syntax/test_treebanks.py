"""The two readers and the three features, on trees that can be counted on paper."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stylokit_builtin.features.pcfg_rules import PcfgRules
from stylokit_builtin.readers.brackets import Brackets
from stylokit_builtin.readers.conllu import Conllu

from stylokit.corpus.load import load_corpus
from stylokit.counting.reading import Reading
from stylokit.counting.samples import Cut
from stylokit.counting.table import tabulate
from stylokit.plugin import InputError, Tree

TREES = """
( (S (NP-SBJ-1 (DT The) (NN dog))
     (VP (VBD tried) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB bark))))) (. .)) )
(TOP (S (NP=2 (PRP It)) (VP (VBD did) (RB n't) (VP (VB see) (NP (DT the) (NN cat)))) (. .)))
(NP (-LRB- -LRB-) (NN end) (-RRB- -RRB-))
"""


def table(*sentences):
    """Return CoNLL-U from rows of id, form, tag, head, relation and perhaps a last column."""
    text = ""
    for sentence in sentences:
        text += "# a comment\n"
        for row in sentence.split(";"):
            number, form, tag, head, relation, *rest = row.split()
            cells = [number, form, "_", tag, tag.lower(), "_", head, relation, "_"]
            text += "\t".join([*cells, *(rest or "_")]) + "\n"
        text += "\n"
    return text


SPANISH = table(
    "1 Vengo VERB 0 root; 2-3 del _ _ _; 2 de ADP 4 case; 3 el DET 4 det;"
    "4 mar NOUN 1 obl SpaceAfter=No; 4.1 ido VERB _ _; 5 . PUNCT 1 punct",
    "1 El DET 2 det; 2 mar NOUN 3 nsubj; 3 calla VERB 0 root",
)


def test_pcfg_rules_drop_words_function_tags_and_traces(write, census):
    [rules], _ = census(write({"a.mrg": TREES}), "pcfg-rules")
    assert rules == {
        "ROOT → S": 2,
        "ROOT → NP": 1,
        "S → NP VP .": 2,
        "S → VP": 1,
        "NP → DT NN": 2,
        "NP → PRP": 1,
        "NP → -LRB- NN -RRB-": 1,
        "VP → VBD S": 1,
        "VP → TO VP": 1,
        "VP → VB": 1,
        "VP → VBD RB VP": 1,
        "VP → VB NP": 1,
    }


def test_a_rate_is_conditional_on_all_of_the_parents_rules_kept_or_not(write):
    counts = tabulate(load_corpus(write({"a.mrg": TREES})), PcfgRules(size=3), Reading())
    rates = dict(zip(counts.items, counts.rates()[0], strict=True))
    assert rates == pytest.approx({"ROOT → S": 2 / 3, "S → NP VP .": 2 / 3, "NP → DT NN": 2 / 4})


def test_transitions_and_dependency_rules(write, census):
    [chain], [rules], _ = census(write({"a.conllu": SPANISH}), "pos-markov", "dependency-rules")
    assert chain == {
        "(start) → VERB": 1,
        "VERB → ADP": 1,
        "ADP → DET": 1,
        "DET → NOUN": 2,
        "NOUN → PUNCT": 1,
        "PUNCT → (end)": 1,
        "(start) → DET": 1,
        "NOUN → VERB": 1,
        "VERB → (end)": 1,
    }
    assert rules == {
        "VERB → * obl punct": 1,
        "ADP → *": 1,
        "DET → *": 2,
        "NOUN → case det *": 1,
        "PUNCT → *": 1,
        "NOUN → det *": 1,
        "VERB → nsubj *": 1,
    }


def test_the_text_is_as_it_was_written():
    assert Brackets().read(TREES.encode()).text == (
        "The dog tried to bark . It didn't see the cat . (end)"
    )
    document = Conllu(tags="xpos").read(SPANISH.replace("\n", "\r\n").encode())
    assert document.text == "Vengo del mar. El mar calla "
    assert document == Conllu(tags="xpos").read(SPANISH.replace("\n", "\r").encode())
    assert document.sentences[0].words == ("Vengo", "de", "el", "mar", ".")
    assert document.sentences[1].tags == ("det", "noun", "verb")


def test_a_sample_has_its_own_sentences_however_their_lengths_vary(write, census):
    trees = "(S (A aa))" * 40 + f"(S {'(B bb)' * 20})" * 2
    rows, _ = census(write({"a.mrg": trees}), "pos-markov", cut=Cut(40))
    assert rows == [
        {"(start) → A": 40, "A → (end)": 40},
        {"(start) → B": 2, "B → B": 38, "B → (end)": 2},
    ]


labels = st.sampled_from(["S", "NP", "VP", "NN", ","])
trees = st.recursive(
    labels.map(Tree),
    lambda inner: st.tuples(labels, st.lists(inner, min_size=1, max_size=3).map(tuple)).map(
        Tree._make
    ),
)


@given(st.lists(trees, min_size=1, max_size=3), st.sampled_from([" ", "\n\t "]))
def test_any_tree_is_read_back(children, space):
    def written(tree):
        return f"({tree.label}{space}{space.join(map(written, tree.children)) or 'word'})"

    tree = Tree("ROOT", tuple(children))
    assert Brackets().read(written(tree).encode()).sentences[0].tree == tree


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("a.mrg", "(S (A a))\n(S (A a)", "line 2: a bracket is never closed"),
        ("a.mrg", "(S (A a)))", r"line 1: '\)' is outside"),
        ("a.mrg", "(S (A a) stray)", "'stray' is outside"),
        ("a.mrg", "(S ((A a)))", "no label"),
        ("a.mrg", "(S " * 100_000, "limit of 200 levels"),
        ("a.conllu", "1 word NOUN\n", "line 1 is not CoNLL-U"),
        ("a.conllu", table("1 a X 0 root; 3 b X 1 dep"), "line 3 should be word 2"),
        ("a.conllu", table("1 a X 2 root"), "a head that is not in it"),
        ("a.conllu", table("1 a _ 0 root"), "no upos tags"),
        ("a.conllu", table("1 a X _ _"), "sentence 1 has no dependencies"),
    ],
    ids=range(10),
)
def test_bad_files_are_named_with_the_cause(write, census, file, text, message):
    feature = "pcfg-rules" if file == "a.mrg" else "dependency-rules"
    with pytest.raises(InputError, match=f"{file}.*{message}"):
        census(write({file: text}), feature)


def test_the_deepest_tree_allowed_is_counted(write, census):
    [rules], _ = census(write({"a.mrg": "(S " * 198 + "(A a)" + ")" * 198}), "pcfg-rules")
    assert rules == {"ROOT → S": 1, "S → S": 197, "S → A": 1}


def test_gum_agrees_with_stanzas_own_readers(corpora, census):
    reader = pytest.importorskip("stanza.models.constituency.tree_reader")
    conll = pytest.importorskip("stanza.utils.conll").CoNLL
    expected = Counter()

    def visit(node):
        if not node.is_preterminal():
            expected[f"{node.label} → {' '.join(child.label for child in node.children)}"] += 1
            for child in node.children:
                visit(child)

    for file in (corpora / "gum" / "ptb").iterdir():
        for tree in reader.read_trees(file.read_text("utf-8")):
            visit(tree.prune_none().simplify_labels())
    rows, _ = census(corpora / "gum" / "ptb", "pcfg-rules")
    assert sum(map(Counter, rows), Counter()) == expected

    for file in sorted((corpora / "gum" / "conllu").iterdir())[::7]:
        ours, theirs = Conllu().read(file.read_bytes()), conll.conll2doc(str(file))
        assert [list(zip(s.words, s.tags, s.heads, strict=True)) for s in ours.sentences] == [
            [(w.text, w.upos, w.head) for w in s.words] for s in theirs.sentences
        ]
