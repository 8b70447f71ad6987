"""`parsebridge demo`."""

from pathlib import Path

import click

from parsebridge.cli.run import print_summary
from parsebridge.experiment.demo import run_demo
from parsebridge.report.folder import write_page


@click.command("demo")
@click.option(
    "--html", default="parsebridge-demo.html", show_default=True, metavar="FILE", help="Where the page goes."
)
def command(html: str) -> None:
    """Measure upper bounds on the bundled, model-labelled sample, and write them as a page."""
    study = run_demo()
    write_page(study, html)
    print_summary(study)
    click.echo(f"\nEvery sentence, with the rule behind each arc: {Path(html).resolve()}", err=True)
