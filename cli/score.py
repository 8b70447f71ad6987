"""`parsebridge score`."""

from typing import Any

import click

from parsebridge.api.scoring import score
from parsebridge.cli.options import AttachedValuesCommand
from parsebridge.cli.scoring_options import Threshold, print_result, scoring, scoring_options


@click.command("score", cls=AttachedValuesCommand)
@click.option("--scheme", required=True, metavar="SCHEME", help="The scheme of both inputs.")
@click.option(
    "--evalb",
    is_flag=False,
    flag_value="",
    default=None,
    metavar="[=FILE.prm]",
    help="Give EVALB's own figures and summary, with COLLINS.prm or your parameter file.",
)
@click.option(
    "--system-format", metavar="FORMAT", help="The system's format, if it should not be recognised."
)
@click.option("--losses", is_flag=True, help="List the commonest mistakes, with an example each.")
@scoring_options
@click.argument("gold")
@click.argument("system")
def command(
    evalb: str | None, rule_files: tuple[str, ...], as_json: bool, fail_under: list[Threshold], **options: Any
) -> None:
    """Score SYSTEM against GOLD. Each is a file, a folder, a .gz file or -."""
    with scoring() as advance:
        result = score(rules=rule_files, evalb=evalb or evalb is not None, progress=advance, **options)
    print_result(result, as_json, fail_under)
