"""The page in a real browser. Needs `chromium` on the path."""

import shutil

import pytest

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def visit(chromium):
    """Opens a file. The test fails if the page logs anything or asks for anything else."""
    page = chromium.new_page()
    complaints, requests, opened = [], [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("request", lambda request: requests.append(request.url))

    def open_file(path, fragment=""):
        opened.append(path.as_uri())
        page.goto(path.as_uri() + fragment)
        page.wait_for_selector("#count:not(:empty)")
        return page

    yield open_file
    page.close()
    assert complaints == [] and requests == opened


@pytest.fixture
def page(experiment, run, visit, tmp_path):
    run(experiment)
    return visit(tmp_path / "out/report.html")


def numbers(page):
    return page.locator(".sentence b")


def test_names_and_words_stay_text(page, expect):
    expect(page.locator("h1")).to_have_text("<b>Tiny</b> & true")
    expect(page.locator(".chart").first.locator(".name")).to_have_text(["=1+1", "50%_&</script>", "chain"])
    expect(page.locator(".sentence").nth(1).locator(".word")).to_have_text(["Lee", "sees", "</script>"])


def test_filters(page, expect):
    expect(numbers(page)).to_have_text(["1", "2"])
    for control, choice, wanted in [
        ("kind", "parser error", ["2"]),
        ("kind", "a lucky hit", ["3"]),
        ("kind", "all", ["1", "2", "3"]),
        ("relation", "iobj", ["1", "3"]),
        ("grouping", "genre: fiction", []),
        ("relation", "all", ["2"]),
        ("grouping", "all", ["1", "2", "3"]),
        ("kind", "any error", ["1", "2"]),
        ("view", "chain (upper bound)", ["1", "3"]),
    ]:
        page.select_option(f"[name={control}]", label=choice)
        expect(numbers(page)).to_have_text(wanted)
    page.locator("[name=word]").press_sequentially("ann looks")
    expect(numbers(page)).to_have_text(["3"])


def test_an_arc_names_its_rule(page, expect):
    first = page.locator(".sentence").first
    expect(first.locator(".arc.conversion .rule")).to_have_text(["tiny/modifier"])
    page.check("[name=rules]")
    expect(first.locator(".rule")).to_have_count(3)


def test_every_count_leads_to_as_many_relations(page, expect):
    links = page.locator('[data-table="gr-attribution"] a, [data-table="gr-losses"] a, .matrix:visible a')
    assert links.count() > 20
    for link in links.all():
        page.evaluate("document.getElementById('count').textContent = ''")
        link.click()
        expect(page.locator("#count")).to_contain_text(f"{link.inner_text()} relation")
    expect(page.locator("#count")).to_be_in_viewport()


def test_a_group_cell_leads_to_its_sentences_and_tabs_change_the_scheme(page, expect):
    page.click('[data-tab="sd"]')
    expect(page.locator('[data-table="gr-scores"]')).to_be_hidden()
    page.locator('[data-table="sd-by-genre"] a').first.click()
    expect(page.locator("[name=scheme]")).to_have_value("sd")
    expect(numbers(page)).to_have_text(["1", "3"])
    page.emulate_media(media="print")
    expect(page.locator('[data-table="gr-scores"]')).to_be_visible()


def test_trees_are_shown_as_brackets_and_an_address_restores_the_filters(write, run, visit, tmp_path, expect):
    write("g.mrg", "(S (NP (X a) (X b)) (X c))\n" * 20)
    write("s.mrg", "(S (X a) (VP (X b) (X c)))\n" * 19 + "(())\n")
    run(write("e.yaml", "format: 1\ngold: {ptb: g.mrg}\nsystems: [{name: s, framework: ptb, output: s.mrg}]"))
    page = visit(tmp_path / "out/report.html", "#relation=VP&kind=spurious")
    expect(page.locator("#count")).to_have_text("19 brackets in 19 sentences")
    page.click("#more")
    expect(numbers(page)).to_have_count(19)
    expect(page.locator("#more")).to_be_hidden()
