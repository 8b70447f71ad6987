"""An experiment's main tables and findings, for the terminal."""

from collections.abc import Iterator
from textwrap import wrap

from parsebridge.report.findings import findings
from parsebridge.report.marks import legend
from parsebridge.report.study import Study
from parsebridge.report.tables import ARROW, SchemeTables
from parsebridge.report.terminal import printable


def summary_text(study: Study) -> str:
    return printable(_lines(study)).replace(ARROW, " > ")


def _lines(study: Study) -> Iterator[str]:
    yield study.title
    for scheme, results in study.schemes.items():
        tables = SchemeTables(scheme, results, study)
        yield from ("", f"{scheme}: {results.sentences} sentences", "")
        scores = tables.scores(results.ranked_scores).for_readers()
        yield from scores.lines()
        yield from wrap(legend(scores.rows), 110)
        if results.parsers and results.has_bounds and (attribution := tables.attribution()).rows:
            yield ""
            yield from attribution.lines()
    yield ""
    for finding in findings(study):
        yield from wrap(finding, 110, initial_indent="* ", subsequent_indent="  ", break_on_hyphens=False)
