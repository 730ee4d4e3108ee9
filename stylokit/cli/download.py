"""`stylokit download`."""

from typing import Annotated

from typer import Argument, Option

from stylokit.cli.options import Plugins, parsed, work_options


def download(
    parser: Annotated[str, Argument(help="spacy or stanza, or YAML as for the `parser` key.")],
    set: Annotated[
        list[str] | None, Option("--set", metavar="KEY=VALUE", help="Set a parser's parameter.")
    ] = None,
    plugin: Plugins = None,
) -> None:
    """Download a parser's model, which is then used offline."""
    from stylokit.config.load import validate
    from stylokit.counting.reading import Reading

    parameters, given = work_options(set, plugin), parsed(parser)
    named = given if isinstance(given, dict) else {"name": given}
    if chosen := validate(Reading, {"parser": named | parameters}).parser:
        chosen.download()
