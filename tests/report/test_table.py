import csv
import io

import pytest

from parsebridge.report.latex import latex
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
    text = latex(table_of("[\\input{x}]\n50%_&~"))
    assert r"{[}\textbackslash{}input\{x\}{]} 50\%\_\&\textasciitilde{} & \textbf{$-$1.00} & -- \\" in text
    assert "\\input" not in text


def test_latex_keeps_two_hyphens_apart():
    assert "parser -{}-fast !{}` &" in latex(table_of("parser --fast !`"))


def test_text_columns_line_up():
    assert list(table_of("name").lines()) == [
        "       gold  auto",
        "name      F     F",
        "----  -----  ----",
        "name  -1.00     -",
    ]


def table_of_runs():
    columns = [
        Column("system", is_text=True),
        Column("route", is_text=True, is_idle=True),
        Column("F", "dev"),
    ]
    rows = [
        [
            Cell("\u65e5\u672c\u8a9e", mark="\u2020"),
            Cell("none"),
            Cell(91.5, best=True, spread=0.25, mark="*"),
        ],
        [Cell("plain"), Cell("none"), Cell(-0.001)],
    ]
    return Table("t", "Who won?", columns, rows)


def test_figures_line_up_beside_wide_letters_marks_and_deviations():
    assert list(table_of_runs().for_readers().lines())[3:] == [
        "\u65e5\u672c\u8a9e\u2020  91.50 \u00b1 0.25*",
        "plain     0.00",
    ]


def test_csv_has_every_column_and_the_deviations():
    assert table_of_runs().csv().splitlines() == [
        "system,route,dev F,dev F sd",
        "\u65e5\u672c\u8a9e,none,91.50,0.25",
        "plain,none,0.00,",
    ]


def test_latex_is_set_as_a_paper_sets_it():
    lines = latex(table_of_runs()).splitlines()
    assert lines[:2] == ["% Who won?", r"\begin{tabular}{lr}"]
    assert lines[4] == r"\cmidrule(lr){2-2}"
    assert lines[7].endswith(r"$^{\dagger}$ & \textbf{91.50} $\pm$ 0.25\rlap{$^{*}$} \\")
    assert lines[8] == r"plain & 0.00\phantom{ $\pm$ 0.25} \\"


def test_terminal_text_holds_no_control_character():
    assert printable(["a\x1b[2Jb", "é"]) == "a [2Jb\né"
