"""Print the tables of docs/benchmarks.md, and two of docs/attribution.md."""

import argparse
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import cores, dating, doors, growth, headlines, scarcity

TABLES = {
    "headlines": headlines,
    "doors": doors,
    "growth": growth,
    "cores": cores,
    "dating": dating,
    "scarcity": scarcity,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("corpora", type=Path, help="the folder of the test corpora")
parser.add_argument("--only", nargs="+", choices=TABLES, default=list(TABLES))
parser.add_argument("--peers", default=sys.executable, help="a Python that has bitig and ruptures")
arguments = parser.parse_args()
corpora = arguments.corpora.resolve()

with TemporaryDirectory() as folder, chdir(folder):
    for name in arguments.only:
        print(f"\n{name.title()}\n")
        for number, row in enumerate(TABLES[name].rows(corpora, arguments.peers)):
            cells = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row)
            print(
                "|", " | ".join(cells), "|" + f"\n{'|---' * len(row)}|" * (number == 0), flush=True
            )
