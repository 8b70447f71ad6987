import csv
import io

import pytest

from parsebridge.report.table import Cell, Column, Table
from parsebridge.report.terminal import printable


def table_of(text):
    columns = [Column(text, is_text=True), Column("F", "gold"), Column("F", "auto")]
    return Table("t", text, columns, [[Cell(text), Cell(-1.005, best=True), Cell(None)]])


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1"])
def test_csv_holds_no_formula_but_keeps_negative_figures(text):
    assert list(csv.reader(io.StringIO(table_of(text).csv()))) == [
        ["'" + text.strip(), "gold F", "auto F"],
        ["'" + text, "-1.00", ""],
    ]


def test_latex_holds_no_command():
    latex = table_of("[\\input{x}]\n50%_&~").latex()
    assert r"{[}\textbackslash{}input\{x\}{]} 50\%\_\&\textasciitilde{} & \textbf{-1.00} & - \\" in latex
    assert "\\input" not in latex


def test_latex_keeps_two_hyphens_apart():
    assert "parser -{}-fast !{}` &" in table_of("parser --fast !`").latex()


def test_text_columns_line_up():
    assert list(table_of("name").lines()) == [
        "       gold  auto",
        "name      F     F",
        "----  -----  ----",
        "name  -1.00     -",
    ]


def test_terminal_text_holds_no_control_character():
    assert printable(["a\x1b[2Jb", "é"]) == "a [2Jb\né"
