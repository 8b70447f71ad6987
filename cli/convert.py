"""`parsebridge convert`"""

import sys

import click

from parsebridge.batch import BatchConverter, Conversion, batches, ordered_map, relax_collector
from parsebridge.cli import options
from parsebridge.formats.files import WRITABLE_FORMATS, open_output, records
from parsebridge.model.diagnostics import Diagnostics


@click.command("convert", cls=options.AttachedValuesCommand)
@options.source_option
@options.target_option
@options.via_option
@options.rules_option
@options.input_format_option
@click.option(
    "--format", type=click.Choice(WRITABLE_FORMATS), help="The output's format, if not the scheme's own."
)
@options.retag_option
@options.keep_going_option
@options.jobs_option
@options.output_option
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
def command(
    source: str,
    target: str,
    via: tuple[str, ...],
    rule_files: tuple[str, ...],
    input_format: str | None,
    format: str | None,
    retag: str | None,
    keep_going: bool,
    jobs: int,
    output: str | None,
    inputs: tuple[str, ...],
) -> None:
    """Convert sentences from one scheme to another. An INPUT is a file, a folder, a .gz file or -."""
    conversion = Conversion(source, target, via, rule_files, retag, format, keep_going)
    converter = BatchConverter(conversion)
    diagnostics = Diagnostics()
    for path in converter.pipeline.unused_files(converter.chain):
        diagnostics.note(f"{path} plays no part in the route {' -> '.join(converter.chain.schemes)}")
    work = batches(records(inputs, converter.chain.source, input_format))
    relax_collector()
    results = map(converter, work) if jobs == 1 else ordered_map(BatchConverter, (conversion,), work, jobs)
    text_goes_elsewhere = output not in (None, "-") or not sys.stdout.isatty()
    with open_output(output) as stream, options.progress("converting", text_goes_elsewhere) as advance:
        for text, count, found in results:
            stream.write(text)
            diagnostics.merge(found)
            advance(count)
    options.print_diagnostics(diagnostics)
