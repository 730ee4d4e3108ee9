"""The command line. Each command imports what it needs, so that `--help` is quick."""

import gc
import io
import os
import sys

import typer

from stylokit.cli import count, download, experiments, init, plugins
from stylokit.errors import InputError
from stylokit.runtime.collector import collecting_rarely

app = typer.Typer(
    help="Stylometry: find where a style changed, and who wrote a text.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_TOOLS = (count.count, plugins.plugins, download.download, init.init, init.schema)
for command in (*experiments.COMMANDS, *_TOOLS):
    app.command()(command)


@collecting_rarely()
def main() -> None:
    """Exit with 0 for success, 2 for bad input and 1 for anything else."""
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "12")  # or its threads spin when it loads
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="stylokit")
    except (InputError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    finally:
        gc.freeze()
