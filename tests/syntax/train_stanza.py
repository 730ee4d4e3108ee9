"""Train a tiny English Stanza pipeline on bracketed trees, for `parser: {name: stanza, folder: …}`.

    python tests/syntax/train_stanza.py TREEBANK_FOLDER MODEL_FOLDER

It calls Stanza's own trainers and touches their internals, so it is tied to Stanza 1.15.
"""

import argparse
import json
import logging
import random
import tempfile
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import torch
from stanza.models import constituency_parser, tagger, tokenizer
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab
from stanza.models.constituency import parser_training, retagging, tree_reader
from stanza.utils.datasets import prepare_tokenizer_data

LONGEST = 50
PLAIN = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "–": "—"})
BRACKETS = {"-LRB-": "(", "-RRB-": ")"}
NO_SPACE_BEFORE = {".", ",", ":", "''", "-RRB-", "POS", "HYPH"}
NO_SPACE_AFTER = {"``", "-LRB-", "HYPH", "$"}


def read_trees(folder):
    """Return the trees, shuffled, with the typography that stylokit gives a text."""
    files = sorted(file for file in folder.iterdir() if file.suffix in (".ptb", ".mrg"))
    text = "\n".join(file.read_text("utf-8") for file in files).translate(PLAIN)
    trees = [tree.prune_none().simplify_labels() for tree in tree_reader.read_trees(text)]
    trees = [t for t in trees if len(t.children) == 1 and len(t.leaf_labels()) <= LONGEST]
    random.Random(0).shuffle(trees)
    return trees


def write_data(trees, stem):
    """Write the trees as brackets, CoNLL-U, running text and the tokeniser's labels."""
    text = table = ""
    for number, tree in enumerate(trees, 1):
        glued = False
        for i, leaf in enumerate(tree.yield_preterminals(), 1):
            word, tag = leaf.children[0].label, leaf.label
            word = BRACKETS.get(word, word)
            clitic = word == "n't" or (word[0] == "'" and word[1:].isalpha())
            text += word if glued or clitic or tag in NO_SPACE_BEFORE else f" {word}"
            glued = tag in NO_SPACE_AFTER or word == "—"
            table += f"{i}\t{word}\t_\tX\t{tag}\t_\t{i - 1}\t{'dep' if i > 1 else 'root'}\t_\t_\n"
        table += "\n"
        text += "\n\n" * (number % 5 == 0 or tag not in (".", "''"))
    text = text.replace("\n ", "\n").strip() + "\n\n"
    for suffix, content in (("txt", text), ("conllu", table), ("mrg", "\n".join(map(str, trees)))):
        Path(f"{stem}.{suffix}").write_text(content, "utf-8")
    prepare_tokenizer_data.main(
        [f"{stem}.txt", f"{stem}.conllu", "-o", f"{stem}.labels", "-m", f"{stem}.json"]
    )


def write_vectors(trees, path):
    """Save random word vectors, since the parser cannot do without any."""
    counts = Counter(word.lower() for tree in trees for word in tree.leaf_labels())
    vocabulary = PretrainedWordVocab([word for word, _ in counts.most_common(2000)], lower=True)
    vectors = torch.randn(len(vocabulary), 16, generator=torch.Generator().manual_seed(0))
    Pretrain(vocab=vocabulary, emb=vectors).save(str(path))


def skip_java_and_network():
    """Score each epoch above the last, so that the last is kept, and keep the given tags."""
    epochs = iter(range(1, 10_000))

    def process(_):
        return SimpleNamespace(f1=next(epochs) / 10_000, treeF1=[], HasField=lambda _: False)

    parser_training.EvaluateParser = lambda **_: nullcontext(SimpleNamespace(process=process))
    retagging.build_retag_pipeline = lambda _: None


def train(treebank, folder, steps, epochs):
    """Write a tokeniser, a tagger, a constituency parser and their index into the folder."""
    trees, vectors = read_trees(treebank), folder / "en" / "pretrain" / "tiny.pt"
    write_vectors(trees, vectors)
    skip_java_and_network()

    def run(trainer, processor, options, **files):
        files["save_dir"] = folder / "en" / processor
        common = "--lang en --shorthand en_tiny --cpu --save_name tiny.pt"
        trainer.main([*f"{common} {options}".split(), *(f"--{k}={v}" for k, v in files.items())])

    with tempfile.TemporaryDirectory() as scratch:
        known, dev = Path(scratch, "train"), Path(scratch, "dev")
        write_data(trees, known)
        write_data(trees[:30], dev)  # the trainers demand one, but it decides nothing
        run(
            tokenizer,
            "tokenize",
            f"--steps {steps} --eval_steps 100000 --emb_dim 16 --hidden_dim 32 --lr0 0.01 "
            "--batch_size 16 --dropout 0.1 --unit_dropout 0.05 --feat_unit_dropout 0.05",
            txt_file=f"{known}.txt",
            label_file=f"{known}.labels",
            dev_txt_file=f"{dev}.txt",
            dev_label_file=f"{dev}.labels",
            dev_conll_gold=f"{dev}.conllu",
            mwt_json_file=f"{dev}.json",
            conll_file=f"{dev}.out",
        )
        run(
            tagger,
            "pos",
            f"--no_pretrain --max_steps {steps} --eval_interval {steps} --fix_eval_interval "
            "--batch_size 32 --hidden_dim 48 --num_layers 1 --word_cutoff 2 --lr 0.01 "
            "--char_hidden_dim 32 --char_emb_dim 16 --word_emb_dim 32 --transformed_dim 32 "
            "--deep_biaff_hidden_dim 32 --composite_deep_biaff_hidden_dim 8 --tag_emb_dim 8 "
            "--dropout 0.2 --word_dropout 0.1",
            train_file=f"{known}.conllu",
            eval_file=f"{dev}.conllu",
        )
        run(
            constituency_parser,
            "constituency",
            f"--epochs {epochs} --epoch_size {len(trees)} --retag_method xpos "
            "--no_multistage --no_checkpoint --no_condense_output_layers --hidden_size 32 "
            "--num_lstm_layers 1 --delta_embedding_dim 16 --train_batch_size 16 --optim adamw "
            "--learning_rate 0.005 --oracle_frequency 0",
            train_file=f"{known}.mrg",
            eval_file=f"{dev}.mrg",
            wordvec_pretrain_file=vectors,
        )
    processors = ("tokenize", "pos", "constituency")
    index = {name: {"tiny": {}} for name in (*processors, "pretrain")}
    index["constituency"]["tiny"]["dependencies"] = [{"model": "pretrain", "package": "tiny"}]
    index["packages"] = {"default": dict.fromkeys(processors, "tiny")}
    (folder / "resources.json").write_text(json.dumps({"en": index}))


if __name__ == "__main__":
    command = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    command.add_argument("treebank", type=Path, help="a folder of .ptb or .mrg files")
    command.add_argument("folder", type=Path, help="where to write the models")
    command.add_argument("--steps", type=int, default=600, help="for the tokeniser and the tagger")
    command.add_argument("--epochs", type=int, default=4, help="for the parser")
    torch.set_num_threads(1)
    logging.disable(logging.INFO)
    train(**vars(command.parse_args()))
