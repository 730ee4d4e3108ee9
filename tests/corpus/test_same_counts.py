"""Saving a corpus in any form leaves its counts unchanged."""

import csv
import io
import re
import unicodedata
from collections import Counter
from html import escape
from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import stylokit
from stylokit.contracts.feature import Feature
from stylokit.corpus.load import load_corpus
from stylokit.corpus.table_out import write_table
from stylokit.counting.reading import Reading
from stylokit.counting.table import tabulate
from stylokit.registry.named import Named

# Each language has a code page, a sentence that every text begins with, and more to shuffle.
LANGUAGES = {
    "cp1252": "The first officer didn't find the café, and it's a well-known affair. She said "
    '"no" to the naïve fellow; he wouldn\'t wait—so they left before the rain.',
    "latin-1": "L'homme était déjà près de la forêt, où il rêvait d'être enfin marin. Sa mère "
    "lui dit qu'il fallait rester à la maison jusqu'à l'été.",
    "cp1251": "Утром мы пошли к реке, и старый рыбак ещё сидел на берегу. Он сказал, что вода "
    "сегодня холодная, но никто его не слушал.",
    "cp1253": "Το πρωί πήγαμε στη θάλασσα, και ο γέρος καθόταν ακόμα στην ακτή. Είπε ότι το "
    "νερό είναι κρύο, αλλά κανείς δεν τον άκουσε.",
    "cp1254": "İşte sabah ırmağa gittik, yaşlı balıkçı kıyıda oturuyordu. Suyun çok soğuk "
    "olduğunu söyledi, ama kimse onu dinlemedi ve çocuklar yüzmeye başladı.",
    "cp1255": "בבוקר הלכנו אל הנהר, והדייג הזקן עדיין ישב על החוף. הוא אמר שהמים קרים היום, "
    "אבל אף אחד לא הקשיב לו.",
    "cp1256": "في الصباح ذهبنا إلى النهر، وكان الصياد العجوز يجلس على الشاطئ. قال إن الماء "
    "بارد اليوم، ولكن لم يسمعه أحد.",
    "gb18030": "早上 我们 去了 河边，老人 还 坐在 岸上。"
    "他 说 今天 的 水 很 冷，可是 没有 人 听 他 的 话。",
    "cp932": "朝 私たち は 川 へ 行った。老人 は まだ 岸 に 座って いた。"
    "今日 は 水 が 冷たい と 言った。",
    "utf-8": "सुबह हम नदी पर गए, और बूढ़ा मछुआरा किनारे पर बैठा था। उसने कहा कि पानी ठंडा है।",
}
FEATURES = [
    Named(Feature).build({"name": name, "size": None})
    for name in ("function-words", "graphemes", "word-ngrams", "char-ngrams")
]
OLD = (
    "Etext\n\n*END*THE SMALL PRINT! FOR ETEXTS*Ver.04.29.93*END*\n\n{}\n\nEnd of Project Gutenberg"
)
NEW = (
    "Title\n*** START OF THE PROJECT GUTENBERG EBOOK IT ***\n\nProduced by a volunteer\n\n{}\n\n"
    "*** END OF THE PROJECT GUTENBERG EBOOK IT ***\nThe licence"
)
TYPOGRAPHY = [
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: re.sub(r'"(\w+)"', r"“\1”", text).replace("'", "’"),
    lambda text: text.replace("ffi", "ﬃ").replace("fi", "ﬁ"),
    lambda text: text.replace("ai", "a\xadi").replace(", ", ",\xa0"),
    lambda text: text.replace("—", " -- "),
]


@st.composite
def corpora_of(draw, encodings=tuple(LANGUAGES)):
    encoding = draw(st.sampled_from(encodings))
    sentence = LANGUAGES[encoding]
    paragraph = st.permutations(sentence.split()).map(" ".join)
    texts = draw(st.lists(st.lists(paragraph, min_size=1, max_size=3), min_size=1, max_size=3))
    return encoding, {f"t{i}": [sentence, *text] for i, text in enumerate(texts)}


def counted(given, features=FEATURES):
    corpus = load_corpus(given)
    tables = (tabulate(corpus, feature, Reading()) for feature in features)
    return [[dict(zip(t.items, row, strict=True)) for row in t.dense()] for t in tables]


def clean(texts):
    return {name: "\n\n".join(paragraphs) for name, paragraphs in texts.items()}


@given(corpora_of(), st.data())
def test_encodings_line_ends_wraps_and_wrappers(folder, make, corpus, data):
    legacy, texts = corpus
    files = {}
    for name, paragraphs in texts.items():
        width = data.draw(st.sampled_from([30, 72, 10_000]))
        text = "\n\n".join("\n".join(make.wrap(paragraph, width)) for paragraph in paragraphs)
        encoding = data.draw(st.sampled_from([legacy, "utf-8", "utf-8-sig", "utf-16", "utf-16-be"]))
        if encoding.startswith("utf"):
            for change in data.draw(st.lists(st.sampled_from(TYPOGRAPHY))):
                text = change(text)
            text = data.draw(st.sampled_from(["{}", OLD, NEW])).format(text)
        text = text.replace("\n", data.draw(st.sampled_from(["\n", "\r\n", "\r"])))
        files[f"{name}.txt"] = ("\ufeff" * (encoding == "utf-16-be") + text).encode(encoding)
    assert counted(folder(files=files)) == counted(clean(texts))


@pytest.mark.parametrize("suffix", ["html", "xml", "epub", "docx"])
@settings(max_examples=10)
@given(corpora_of(), st.sampled_from(TYPOGRAPHY))
def test_marked_up_formats(folder, make, suffix, corpus, change):
    def save(paragraphs):
        paragraphs = [escape(change(paragraph)) for paragraph in paragraphs]
        if suffix == "docx":
            return make.docx("".join(f"<w:p><w:r><w:t>{p}</w:t></w:r></w:p>" for p in paragraphs))
        blocks = ["<p>" + "\n  ".join(make.wrap(p)) + "</p>" for p in paragraphs]
        if suffix == "epub":
            return make.epub(*blocks)
        return (make.html if suffix == "html" else make.tei)("".join(blocks))

    _, texts = corpus
    files = {f"{name}.{suffix}": save(paragraphs) for name, paragraphs in texts.items()}
    assert counted(folder(files=files)) == counted(clean(texts))


@settings(max_examples=10)
@given(corpora_of(("cp1252", "latin-1")))
def test_pdf(folder, make, corpus):
    """A PDF does not record its paragraphs, so each text here is one."""
    texts = {name: " ".join(paragraphs) for name, paragraphs in corpus[1].items()}
    files = {}
    for name, text in texts.items():
        lines = make.wrap(text, 80)
        assume(len(set(lines)) == len(lines))  # a line that recurs is taken for a running head
        pages = (
            ["The Running Head", *lines[i : i + 2], str(i // 2 + 7)]
            for i in range(0, len(lines), 2)
        )
        files[f"{name}.pdf"] = make.pdf(*pages)
    assert counted(folder(files=files)) == counted(texts)


@settings(max_examples=20)
@given(corpora_of(), st.sampled_from([",", ";", "\t", "xlsx"]))
def test_a_table_of_texts(folder, make, corpus, form):
    texts = clean(corpus[1])
    rows = [["My corpus"], [], [" ID ", "Text"], *texts.items()]
    if form == "xlsx":
        path = folder(files={"t.xlsx": make.xlsx(rows)})
    else:
        csv.writer(saved := io.StringIO(), delimiter=form).writerows(rows)
        path = folder(files={"t.csv": saved.getvalue()})
    assert counted(path) == counted(texts)


@given(corpora_of(), st.sampled_from(FEATURES))
def test_a_count_table(folder, corpus, feature):
    texts = clean(corpus[1])
    write_table(
        tabulate(load_corpus(texts), feature, Reading()), list(texts), saved := io.StringIO()
    )
    path = folder(files={"counts.csv": saved.getvalue()})
    assert counted(path, [feature]) == counted(texts, [feature])


def test_five_versions_of_a_novel_agree(corpora):
    paths = sorted((corpora / "formats").glob("*Hornung*"))
    counts = [Counter(load_corpus(path).works[0].source.read().words.items) for path in paths]
    words = [word for word, _ in sum(counts, Counter()).most_common(200)]
    rates = [np.array([count[word] for word in words]) / count.total() for count in counts]
    assert len(rates) == 5
    for first, second in combinations(rates, 2):
        assert np.abs(first - second).max() < 0.0001
        assert np.abs(first / second - 1).mean() < 0.003


def test_five_versions_of_a_novel_have_one_author(corpora):
    paths = sorted((corpora / "formats").glob("*Hornung*"))
    texts = {str(i): load_corpus(path).works[0].source.read().text for i, path in enumerate(paths)}
    rows = stylokit.attribute(corpora / "detectives" / "known", texts).to_dict()["attributions"]
    assert [(row["author"], row["none_of_these"]) for row in rows] == [("Hornung", False)] * 5
