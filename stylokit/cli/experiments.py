"""The commands that run an experiment."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from typer import Argument, Option

from stylokit.cli.options import Feature, given, including, parsed, work_options

Start: TypeAlias = Callable[[Path | dict[str, Any]], None]
Corpus = Annotated[Path, Argument(help="A folder of texts, one text, or a count table.")]


@including(work_options)
def starter(
    keys: dict[str, Any],
    out: Annotated[Path | None, Option(metavar="DIR", help="The folder for the results.")] = None,
    json: Annotated[bool, Option("--json", help="Print the result alone, as JSON.")] = False,
    no_report: Annotated[bool, Option("--no-report", help="Draw no report or figures.")] = False,
    seed: Annotated[int | None, Option(help="The seed of everything random.")] = None,
) -> Start:
    """Return the function that runs a config, prints its result and saves it."""
    keys |= given(out=out, report=False if no_report else None, seed=seed)

    def start(config: Path | dict[str, Any]) -> None:
        from stylokit.results.folder import new_folder
        from stylokit.results.run import execute

        result = execute(config, keys)
        try:
            if json:
                print(result.to_json(indent=1))
            else:
                from rich.console import Console

                from stylokit.results.terminal import show

                console = Console(width=None if sys.stdout.isatty() else 100)
                show(result.findings, result.notes, console)
        finally:  # also where the reader of the output has left, as `head` does
            folder = result.config.out or new_folder(result.config.experiment)
            result.save(folder, result.config.overwrite)
        first = folder / "report.html" if result.config.report else folder
        print(f"\nSaved: {first}", file=sys.stderr)

    return start


@including(starter)
def changes(
    start: Start,
    corpus: Corpus,
    feature: Feature = None,
    verdict: Annotated[str | None, Option(help="calibrated, or bic for Ross's rule.")] = None,
    covariate: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="Metadata to allow for. Repeatable.")
    ] = None,
) -> None:
    """Find drift and abrupt changes of style."""
    keys = given(feature=parsed(feature), verdict=verdict, covariates=covariate or None)
    start(given(experiment="changes", corpus=corpus, **keys))


@including(starter)
def attribute(
    start: Start,
    known: Annotated[Path, Argument(help="The works of the candidate authors.")],
    unknown: Annotated[Path, Argument(help="The disputed text, or a folder of them.")],
    impostors: Annotated[Path | None, Option(help="Texts by other people.")] = None,
    rolling: Annotated[
        int | None, Option(metavar="WORDS", help="Also attribute windows of this length.")
    ] = None,
) -> None:
    """Find who wrote each disputed text."""
    keys = given(impostors=impostors, rolling=rolling)
    start(given(experiment="attribution", known=known, unknown=unknown, **keys))


@including(starter)
def compare(
    start: Start,
    corpus: Corpus,
    feature: Annotated[list[str] | None, Option(help="A feature to try. Repeatable.")] = None,
    scorer: Annotated[list[str] | None, Option(help="A scorer to try. Repeatable.")] = None,
    sample: Annotated[list[int] | None, Option(help="A sample length to try. Repeatable.")] = None,
    validation: Annotated[str | None, Option(help="How works are held out.")] = None,
) -> None:
    """Compare attribution methods on works of known authorship."""
    keys = given(features=parsed(feature), scorers=parsed(scorer), samples=sample or None)
    start(given(experiment="comparison", corpus=corpus, validation=validation, **keys))


@including(starter)
def explore(start: Start, corpus: Corpus, feature: Feature = None) -> None:
    """Arrange works in trees and maps by their distances."""
    start(given(experiment="exploration", corpus=corpus, feature=parsed(feature)))


@including(starter)
def run(start: Start, config: Annotated[Path, Argument(help="A YAML file.")]) -> None:
    """Run the experiment that a config describes."""
    start(config)


COMMANDS = (changes, attribute, compare, explore, run)
