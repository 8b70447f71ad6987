"""An experiment's main tables and findings, for the terminal."""

from collections.abc import Iterator
from textwrap import wrap

from parsebridge.report.findings import findings
from parsebridge.report.tables import ARROW, Json, SchemeTables
from parsebridge.report.terminal import printable


def summary_text(study: Json) -> str:
    return printable(_lines(study)).replace(ARROW, " > ")


def _lines(study: Json) -> Iterator[str]:
    yield study["title"]
    for scheme, results in study["schemes"].items():
        tables = SchemeTables(scheme, results, study)
        yield from ("", f"{scheme}: {results['sentences']} sentences", "")
        yield from tables.scores(results["ranked_scores"]).lines()
        if tables.parsers and (attribution := tables.attribution()).rows:
            yield ""
            yield from attribution.lines()
    yield ""
    for finding in findings(study):
        yield from wrap(finding, 110, initial_indent="* ", subsequent_indent="  ", break_on_hyphens=False)
