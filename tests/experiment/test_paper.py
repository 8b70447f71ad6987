"""Several runs, test sets and groups, and the table that a paper prints."""

import pytest


def table(tmp_path, name):
    return (tmp_path / "out/tables" / name).read_text(encoding="utf-8")


def test_runs_give_a_mean_and_a_standard_deviation(paper, run):
    seeded = run(paper)["schemes"]["news"]["systems"]["seeded"]
    assert [one["las"]["correct"] for one in seeded["runs"]] == [59, 58, 57]
    assert seeded["auto"]["scores"]["las"]["value"] == pytest.approx(100 * 58 / 60)
    assert seeded["deviations"]["las"] == pytest.approx(100 / 60)


def test_runs_that_scatter_make_a_lead_doubtful(paper, run):
    def p_value():
        tests = run(paper)["schemes"]["news"]["comparisons"]
        return next(
            t["p"] for t in tests if (t["score"], t["first"], t["second"]) == ("las", "seeded", "tagger")
        )

    assert p_value() < 0.05
    paper.write_text(paper.read_text().replace("{set}.3", "{set}.tagger"))
    assert p_value() > 0.05


def test_groups_ignore_case_and_have_intervals_and_a_macro_average(paper, run, tmp_path):
    news = run(paper)["schemes"]["news"]
    assert news["groups"] == {"Genre": {"Bio": 16, "vlog": 4}}
    seeded = news["systems"]["seeded"]
    average = seeded["group_averages"]["Genre"]
    assert average["scores"]["las"] == pytest.approx((100 * 46 / 48 + 100) / 2)
    low, high = seeded["group_intervals"]["Genre"]["Bio"]["upos"]
    assert low < seeded["groups"]["Genre"]["Bio"]["upos"] < high
    latex = table(tmp_path, "news-by-genre-upos.tex")
    assert "\\midrule\nMacro-average & 20 &" in latex and "seeded, tagger had the gold's words" in latex


def test_test_sets_share_one_table_with_the_marks_of_a_paper(paper, run, tmp_path):
    run(paper)
    heading, *rows = [
        line.split(" & ") for line in table(tmp_path, "overview.tex").splitlines() if " & " in line
    ][1:]
    assert heading == ["System", "UPOS", "LAS", "UPOS", "LAS", "UPOS", r"LAS \\"]
    seeded, raw, tagger = rows
    assert (seeded[0], raw[0]) == (r"seeded$^{\dagger}$", "raw")
    assert seeded[2] == r"\textbf{96.67} $\pm$ 1.67\rlap{$^{*}$}"
    assert seeded[-1] == r"\textbf{95.00} \\"
    assert raw[3].startswith("--") and raw[-1] == r"-- \\"
    assert tagger[2] == r"66.67\phantom{ $\pm$ 1.67}"


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("", "seeded is better than tagger, the runner-up, by 30.00 points of LAS"),
        (", headline: upos", "tagger leads seeded"),
    ],
)
def test_the_headline_score_says_who_won(paper, cli, tmp_path, option, said):
    paper.write_text(paper.read_text().replace("[upos, las]}", f"[upos, las]{option}}}"))
    assert f"* {said}" in cli("run", paper, "-o", tmp_path / "out").stdout


def test_a_misspelt_test_set_or_headline_is_named(paper, cli, tmp_path):
    text = paper.read_text()
    for old, new, said in [
        ("{news: raw.conllu}", "{news: raw.conllu, wbe: raw.conllu}", "paper.yaml:8: unknown test set 'wbe'"),
        ("[upos, las]}", "[upos, las], headline: mlas}", "paper.yaml:5: unknown score 'mlas'"),
    ]:
        paper.write_text(text.replace(old, new))
        assert said in cli("run", paper, "-o", tmp_path / "out").stderr
