"""`parsebridge rules ...`"""

import os

import click

from parsebridge.engine.catalog import Catalog
from parsebridge.model.errors import ParsebridgeError
from parsebridge.pipeline import Pipeline
from parsebridge.workbench.check import chosen_files, faults
from parsebridge.workbench.examples import ExampleRunner

_files_argument = click.argument("files", nargs=-1, metavar="[FILE]...")
_more_files_option = click.option("--rules", "more", multiple=True, metavar="FILE", help="Another FILE.")


@click.group("rules")
def command() -> None:
    """Write, check, test and improve rule files."""


def _paths_and_names(files: tuple[str, ...]) -> tuple[list[str], list[str]]:
    shipped = Catalog().shipped
    names = [file for file in files if file in shipped and not os.path.isfile(file)]
    return [file for file in files if file not in names], names


@command.command()
@_more_files_option
@_files_argument
def check(files: tuple[str, ...], more: tuple[str, ...]) -> None:
    """Find the faults in rule files. A FILE is a path or a shipped file's name; none means all shipped."""
    paths, names = _paths_and_names(more + files)
    pipeline = Pipeline(paths)
    chosen = chosen_files(pipeline, names)
    messages = dict.fromkeys(map(str, faults(pipeline, chosen)))
    for message in messages:
        click.echo(f"error: {message}", err=True)
    if messages:
        raise SystemExit(1)
    click.echo(f"no faults in {len(chosen)} file{'s' * (len(chosen) != 1)}")


@command.command()
@_more_files_option
@_files_argument
def test(files: tuple[str, ...], more: tuple[str, ...]) -> None:
    """Run the examples in rule files. A FILE is a path or a shipped file's name; none means all shipped."""
    paths, names = _paths_and_names(more + files)
    runner = ExampleRunner(paths)
    passed = failed = 0
    for file in chosen_files(runner.pipeline, names):
        for stage, rule in runner.rules_of(file):
            if not rule.examples:
                click.echo(f"note: the rule {rule.full_name} has no example", err=True)
            for outcome in runner.run(stage, rule):
                if outcome.failure:
                    click.echo(f"failed: {rule.name} in {stage.name}: {outcome.failure}", err=True)
                passed += outcome.failure is None
                failed += outcome.failure is not None
    if not passed + failed:
        raise ParsebridgeError(
            "no example was run", hint="give a rule 'examples:' with 'given:' and 'expect:'"
        )
    click.echo(f"examples: {passed} hold, {failed} fail")
    if failed:
        raise SystemExit(1)
