"""One table, and how it is written as text, CSV and LaTeX."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

SPREAD = "\u00b1"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
_LATEX = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    | {character: "{" + character + "}" for character in "[]*"}  # After \\ these would be its argument.
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "\u2192": r"$\rightarrow$",
        SPREAD: r"$\pm$",
    }
    | dict.fromkeys(map(chr, range(32)), " ")
)
_LATEX_MARKS = str.maketrans({"\u2020": r"\dagger", "\u2021": r"\ddagger"})
_LIGATURE = re.compile(r"-(?=-)|[!?](?=`)")
"""TeX would set these pairs as a dash or an inverted mark."""


class Cell(NamedTuple):
    value: str | float | None
    """A float is a figure with `decimals` places, an int is a count, and None is no figure."""
    link: Mapping[str, str | int] | None = None
    """The sentence browser's filters that show what lies behind it."""
    best: bool = False
    decimals: int = 2
    spread: float | None = None
    mark: str = ""
    """Signs after it, which the table's note explains."""

    @property
    def text(self) -> str:
        spread = "" if self.spread is None else f" {SPREAD} {self.spread:.{self.decimals}f}"
        return self.plain + spread + self.mark

    @property
    def plain(self) -> str:
        if isinstance(self.value, float):
            return f"{self.value:.{self.decimals}f}"
        return "-" if self.value is None else str(self.value)


class Column(NamedTuple):
    name: str
    group: str = ""
    is_text: bool = False


@dataclass(frozen=True)
class Table:
    name: str
    """A file name, without its extension."""
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    headings: Mapping[str, str] = field(default_factory=dict)
    """What LaTeX prints for the names of columns and their groups."""

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The heading above the columns' own, as (name, width); empty if there is none."""
        spans = [(name, len(list(run))) for name, run in groupby(column.group for column in self.columns)]
        return spans if any(name for name, _ in spans) else []

    def lines(self) -> Iterator[str]:
        """No cell is ever cut or wrapped, so the figures survive a narrow terminal."""
        body = [[cell.text for cell in row] for row in self.rows]
        names = [column.name for column in self.columns]
        widths = [max(map(len, cells)) for cells in zip(names, *body, strict=True)]
        start, above = 0, []
        for name, span in self.groups:
            room = sum(widths[start : start + span]) + 2 * (span - 1)
            widths[start] += max(len(name) - room, 0)
            above.append(name.center(room))
            start += span
        if above:
            yield "  ".join(above).rstrip()
        for row in (names, ["-" * width for width in widths], *body):
            cells = zip(row, widths, self.columns, strict=True)
            yield "  ".join(t.ljust(w) if column.is_text else t.rjust(w) for t, w, column in cells).rstrip()

    def csv(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(_inert(f"{column.group} {column.name}".strip()) for column in self.columns)
        for row in self.rows:
            writer.writerow(
                _inert(cell.value)
                if isinstance(cell.value, str)
                else ""
                if cell.value is None
                else cell.plain
                for cell in row
            )
        return text.getvalue()

    def latex(self) -> str:
        """A tabular that needs the package booktabs."""
        lines = [f"% {_escape(self.title)}. {_escape(self.note)}".rstrip()]
        kinds = (
            "r"
            if not column.is_text
            else "l"
            if all(len(row[place].text) < 60 for row in self.rows)
            else "p{7cm}"
            for place, column in enumerate(self.columns)
        )
        lines += [rf"\begin{{tabular}}{{{''.join(kinds)}}}", r"\toprule"]
        rows = [[self._heading(column.name) for column in self.columns]]
        if self.groups:
            rows.insert(
                0, [rf"\multicolumn{{{span}}}{{c}}{{{self._heading(name)}}}" for name, span in self.groups]
            )
        lines += [" & ".join(row) + r" \\" for row in rows] + [r"\midrule"]
        for row in self.rows:
            lines.append(" & ".join(map(_latex_cell, row)) + r" \\")
        return "\n".join([*lines, r"\bottomrule", r"\end{tabular}", ""])

    def _heading(self, name: str) -> str:
        return _escape(self.headings.get(name, name))


def _latex_cell(cell: Cell) -> str:
    text = rf"\textbf{{{_escape(cell.plain)}}}" if cell.best else _escape(cell.plain)
    if cell.spread is not None:
        text += rf" $\pm$ {cell.spread:.{cell.decimals}f}"
    return text + (f"$^{{{cell.mark.translate(_LATEX_MARKS)}}}$" if cell.mark else "")


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking the text for a formula."""
    return (
        "'" + text if text.startswith(_FORMULA_STARTS) or text.lstrip().startswith(_FORMULA_STARTS) else text
    )


def _escape(text: str) -> str:
    return _LIGATURE.sub(r"\g<0>{}", text.translate(_LATEX))
