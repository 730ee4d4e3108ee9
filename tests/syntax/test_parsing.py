"""What core does around any parser, shown on one whose tag is a word's first letter."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stylokit_builtin.features.pos_markov import PosMarkov

from stylokit.corpus.load import load_corpus
from stylokit.counting import chunks, passages
from stylokit.counting.pairing import check_pairing
from stylokit.counting.reading import Reading
from stylokit.counting.samples import Cut
from stylokit.plugin import InputError, Parser, Sentence, Tree
from stylokit.runtime import stamps, workers

seen = []
stop_at = []


class Initials(Parser):
    version: int = 1

    def layers(self):
        return {"tags", "trees"}

    def stamp(self):
        return f"initials {self.version}"

    def load(self):
        def sentence(words):
            if "crash" in words:
                raise RuntimeError("no parse")
            if set(stop_at) & set(words):
                raise KeyboardInterrupt
            tags = tuple(word[0].upper() for word in words)
            return Sentence(tuple(words), tags, tree=Tree("S", tuple(map(Tree, tags))))

        def parse(texts):
            parsed = [[sentence(part.split()) for part in text.split(".")] for text in texts]
            seen.extend(texts)
            return parsed

        return parse


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(passages, "CHUNK", 200)
    seen.clear()
    stop_at.clear()


PARAGRAPHS = [f"Ann bakes cake{i}. Dan eats{i}." for i in range(100)]
NOVEL = "\n\n".join(PARAGRAPHS)


def test_a_text_is_parsed_once_for_all_features_even_with_no_cache(write, census):
    folder = write({"a.txt": NOVEL})
    [chain], [rules], notes = census(
        folder, "pos-markov", "pcfg-rules", parser=Initials(), cached=False
    )
    assert seen == PARAGRAPHS
    assert rules == {"S → A B C": 100, "S → D E": 100}
    assert chain["B → C"] == 100
    assert notes == ["Parsed by initials 1."]


def test_only_the_text_the_model_and_its_settings_cause_parsing(write, census, monkeypatch):
    folder = write({"a.txt": NOVEL})
    census(folder, "pos-markov", parser=Initials())
    seen.clear()
    monkeypatch.setattr(stamps, "code_stamp", lambda kind: "a new release")
    census(write({"renamed.txt": NOVEL}, "other"), "pcfg-rules", cut=Cut(50), parser=Initials())
    assert not seen
    census(write({"a.txt": NOVEL + " The end."}), "pos-markov", parser=Initials())
    assert 0 < len(seen) < 10
    for parser in (Initials(version=2), Initials(longest=50)):
        seen.clear()
        census(folder, "pos-markov", parser=parser)
        assert len(seen) == 100


def test_an_interrupted_run_resumes(write, census):
    folder = write({"a.txt": NOVEL})
    stop_at.append("cake60")
    with pytest.raises(KeyboardInterrupt):
        census(folder, "pcfg-rules", parser=Initials())
    assert len(seen) > 50
    stop_at.clear()
    [rules], _ = census(folder, "pcfg-rules", parser=Initials())
    assert seen == PARAGRAPHS
    assert rules == {"S → A B C": 100, "S → D E": 100}


def test_a_damaged_or_unwritable_cache_costs_only_time(write, census, cache_folder, monkeypatch):
    folder = write({"a.txt": NOVEL})
    expected = census(folder, "pcfg-rules", parser=Initials())
    for entry in cache_folder.rglob("*.npz"):
        entry.write_bytes(entry.read_bytes()[:100])
    assert census(folder, "pcfg-rules", parser=Initials()) == expected
    seen.clear()
    monkeypatch.setenv("STYLOKIT_CACHE", str(folder / "a.txt"))
    assert census(folder, "pcfg-rules", parser=Initials()) == expected
    assert seen == PARAGRAPHS


def test_a_sample_is_all_that_is_parsed_and_follows_the_seed(write, census):
    def drawn(sample, seed=0, cached=False):
        seen.clear()
        parser = Initials(sample=sample)
        [rules], _ = census(folder, "pcfg-rules", parser=parser, seed=seed, cached=cached)
        assert sum(rules.values()) == min(sample, 200)
        return list(seen)

    folder = write({"a.txt": NOVEL})
    first = drawn(60, cached=True)
    assert len(set(first)) == 60
    assert drawn(60) == first != drawn(60, seed=1, cached=True)
    assert 40 <= len(drawn(100, cached=True)) < 60  # it builds on the smaller sample
    assert drawn(500) == PARAGRAPHS


def test_overlong_and_failed_sentences_are_reported_on_a_rerun_too(write, census):
    text = f"Ann bakes. A crash here. Dan eats.\n\n{'long ' * 11}one. Ann bakes.\n\n{'x ' * 9999}"
    folder = write({"a.txt": text, "b.txt": "Ann bakes."})
    first = census(folder, "pcfg-rules", parser=Initials(longest=10))
    assert first[0] == [{"S → A B": 2, "S → D E": 1}, {"S → A B": 1}]
    assert first[1][1:] == [
        "2 of 7 sentences were longer than 10 tokens and are left out: a (2).",
        "1 of 7 sentences made the parser fail, as with RuntimeError('no parse'), and are left "
        "out: a (1).",
    ]
    assert not any("x x" in passage for passage in seen)
    seen.clear()
    assert census(folder, "pcfg-rules", parser=Initials(longest=10)) == first
    assert not seen


def test_a_work_with_no_sentence_left_is_an_error(write, census):
    with pytest.raises(InputError, match=r"a\.txt: no sentence could be parsed.*no parse"):
        census(write({"a.txt": "A crash here."}), "pos-markov", parser=Initials())


def test_an_unreadable_work_is_found_before_any_parsing(write, census):
    with pytest.raises(InputError, match=r"b\.txt: holds no words"):
        census(write({"a.txt": NOVEL, "b.txt": "1 2 3"}), "pos-markov", parser=Initials())
    assert not seen


def test_a_worker_with_another_model_is_refused():
    with pytest.raises(
        InputError, match="a worker has initials 1, but this machine has initials 2"
    ):
        chunks.parse_chunk(["Ann bakes."], Initials(), "another", "initials 2")


@pytest.mark.parametrize("sample", [None, 30])
def test_windows_get_the_sentences_that_lie_in_them(write, census, sample):
    folder = write({"a.txt": "Ann ate. " * 50 + ("Bob " * 24 + "be. ") * 4})
    rows, _ = census(folder, "pos-markov", cut=Cut(100, step=50), parser=Initials(sample=sample))
    assert [set(re.findall("[AB]", "".join(row))) for row in rows] == [{"A"}, {"A", "B"}, {"B"}]
    if sample is None:
        assert [row.get("A → A", 0) for row in rows] == pytest.approx([50, 25, 0], abs=1)


def test_plain_ends_of_sentences():
    parts = [
        '"Stop!" cried Mr. J. Smith. ',
        "I can't. ",
        '"Why?" ',
        "他来了。",
        "It is 3.5 now. ",
        "ok",
    ]
    text = "".join(parts)
    assert [text[a:b] for a, b in passages.sentences(text, (0, len(text)))] == parts


@given(st.text('ab A.!"。\n\t'), st.integers(1, 2))
def test_passages_hold_all_the_text_once(text, repeats):
    text *= 1000 ** (repeats - 1)
    groups = passages.chunks(passages.passages(text, None, 0))
    lines = [line for spans in groups for line in passages.lines(text, spans)]
    assert all(lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


TREE, ROW = "(S (A a))", "1\ta\t_\tX\t_\t_\t0\troot\t_\t_\n"


@pytest.mark.parametrize(
    ("files", "feature", "parser", "message"),
    [
        ({"a.txt": "A b."}, "pos-markov", None, "needs tags, but no parser is set"),
        ({"a.txt": "A b."}, "pcfg-rules", "spacy", "needs trees, which spacy does not give"),
        ({"a.txt": "A b."}, "dependency-rules", Initials(), "needs dependencies"),
        ({"a.txt": "A b."}, "graphemes", Initials(), "no feature uses"),
        ({"a.conllu": ROW}, "pcfg-rules", None, "which conllu does not give"),
        ({"a.mrg": TREE}, "pos-markov", Initials(), "already parsed"),
        ({"a.mrg": TREE, "b.conllu": ROW}, "pos-markov", None, "Two back ends"),
        ({"a.mrg": TREE, "b.txt": "A b."}, "pos-markov", Initials(), "Two back ends"),
        ({"a.mrg": TREE, "b.txt": "A b."}, "pos-markov", None, r"b\.txt is not"),
    ],
)
def test_senseless_pairings_are_refused_first(write, census, files, feature, parser, message):
    with pytest.raises(InputError, match=message):
        census(write(files), feature, parser=parser)
    assert not seen


def test_two_corpora_must_share_a_back_end(write):
    corpora = [load_corpus(write({"a.mrg": TREE})), load_corpus(write({"b.conllu": ROW}, "other"))]
    with pytest.raises(InputError, match="Two back ends"):
        check_pairing(corpora, [PosMarkov()], Reading())


def test_a_gpu_is_left_to_one_process(write, census, monkeypatch):
    monkeypatch.setattr(workers, "WORTH_PROCESSES", 0)
    monkeypatch.setattr(Initials, "uses_gpu", lambda self: True)
    census(write({"a.txt": NOVEL}), "pos-markov", parser=Initials(), jobs=2)
    assert seen == PARAGRAPHS
