"""The table of all schemes and test sets."""

from collections.abc import Mapping
from statistics import fmean

from parsebridge.report.headings import paper_headings
from parsebridge.report.links import errors_of
from parsebridge.report.marks import input_mark, is_best, lead_mark, legend
from parsebridge.report.study import Order, Study
from parsebridge.report.table import Cell, Column, Table


def overview(study: Study) -> Table:
    """Every scheme's or test set's scores side by side, then the mean over test sets."""
    orders = study.rankings.orders
    alike: dict[tuple[str, str], list[Order]] = {}
    for order in orders:
        alike.setdefault((study.schemes[order.scheme].scheme, order.score), []).append(order)
    averaged = {key: same for key, same in alike.items() if len(same) > 1}
    names = dict.fromkeys(name for order in orders for name in order.values)
    means = [
        {
            name: fmean(order.values[name] for order in same)
            for name in names
            if all(name in o.values for o in same)
        }
        for same in averaged.values()
    ]
    parsers = {name for results in study.schemes.values() for name in results.parsers}

    def figure(name: str, values: Mapping[str, float]) -> Cell:
        rivals = [value for other, value in values.items() if (other in parsers) == bool(parsers)]
        competes = (name in parsers) == bool(parsers)
        return Cell(values.get(name), best=competes and is_best(values.get(name), rivals))

    rows = []
    for name in names:
        marks = [input_mark(results, name) for results in study.schemes.values() if name in results.systems]
        row = [Cell(name, mark=max(marks, key=marks.count))]
        for order in orders:
            results, cell = study.schemes[order.scheme], figure(name, order.values)
            if system := results.systems.get(name):
                side = "auto" if system.auto else "gold"
                cell = cell._replace(
                    link={
                        "scheme": order.scheme,
                        "system": name,
                        "side": side,
                        **errors_of(results, order.score),
                    },
                    spread=system.deviations.get(order.score),
                    mark=lead_mark(results, name, order.score),
                )
            row.append(cell)
        rows.append(row + [figure(name, values) for values in means])
    has_one_scheme = len({scheme for scheme, _ in averaged}) == 1
    columns = [Column("system", is_text=True), *(Column(order.score, order.scheme) for order in orders)]
    columns += [Column(score, "mean" if has_one_scheme else f"mean/{scheme}") for scheme, score in averaged]
    note = "A gold chain stands with its upper bound. " * (len(parsers) < len(names)) + legend(rows)
    return Table("overview", "All scores side by side", columns, rows, note.strip(), paper_headings(study))
