"""`parsebridge upper-bound`."""

from dataclasses import fields
from typing import Any

import click

from parsebridge.api.scoring import upper_bound
from parsebridge.cli.options import (
    AttachedValuesCommand,
    input_format_option,
    refuse_to_overwrite,
    retag_option,
    source_option,
    target_option,
    via_option,
)
from parsebridge.cli.scoring_options import Threshold, print_result, scoring, scoring_options
from parsebridge.scoring.settings import Settings


@click.command("upper-bound", cls=AttachedValuesCommand)
@source_option
@target_option
@via_option
@retag_option
@input_format_option
@click.option("--html", metavar="FILE", help="Also write a page with every sentence and its losses.")
@scoring_options
@click.argument("treebank", metavar="SOURCE")
@click.argument("gold")
def command(
    html: str | None, rule_files: tuple[str, ...], as_json: bool, fail_under: list[Threshold], **options: Any
) -> None:
    """Convert the gold analyses in SOURCE and score them against GOLD.

    The result is the most that a perfect parser could get by this route.
    """
    if html and "-" in (options["treebank"], options["gold"]):
        raise click.UsageError("--html reads its inputs twice, so they must be files")
    refuse_to_overwrite(html, (options["treebank"], options["gold"], *rule_files))
    with scoring() as advance:
        result = upper_bound(rules=rule_files, progress=advance, **options)
    if html:
        _write_page(html, rule_files, options)
    print_result(result, as_json, fail_under)


def _write_page(path: str, rules: tuple[str, ...], options: dict[str, Any]) -> None:
    from parsebridge.experiment.plan import Entry, Experiment, Target
    from parsebridge.experiment.study import run_experiments
    from parsebridge.jobs.job import Job, Source
    from parsebridge.report.folder import write_page

    source, target = options["source"], options["target"]
    settings = Settings(**{f.name: options[f.name] for f in fields(Settings) if f.name in options})
    treebank = Source((options["treebank"],), source, options["input_format"], options["encoding"])
    gold = Source(
        (options["gold"],), target, options["gold_format"], options["gold_encoding"] or options["encoding"]
    )
    chain = Entry(source, None, Job(treebank, target, options["via"], rules, options["retag"]))
    experiment = Experiment(
        title=f"The upper bound from {source} to {target}",
        gold={target: Job(gold, target, rules=rules)},
        targets=(Target(target, (chain,), settings),),
        rules=rules,
        keep_going=options["keep_going"],
    )
    write_page(run_experiments([experiment]), path)
    click.echo(f"wrote {path}", err=True)
