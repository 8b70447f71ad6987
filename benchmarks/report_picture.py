"""Retakes docs/report.png from the bundled sample. Needs Playwright, and `chromium` on the path."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from parsebridge.experiment.demo import run_demo
from parsebridge.report.folder import write_page

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "report.png"
# The page is long: the picture keeps its charts and its first sentences.
ABRIDGE = """() => {
  const left_out = `#tables, #provenance, #more, .table, #terms,
    .findings li:not(:last-child), .sentence:nth-child(n+3)`;
  for (const element of document.querySelectorAll(left_out)) element.hidden = true;
  document.getElementById("browser").style.minHeight = document.body.style.paddingBottom = 0;
}"""


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "demo.html")
        write_page(run_demo(), path)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 600}, device_scale_factor=1.5)
        page.goto(path.as_uri() + "#kind=wrong")
        page.wait_for_selector(".sentence")
        page.evaluate(ABRIDGE)
        page.screenshot(path=PICTURE, full_page=True)


if __name__ == "__main__":
    main()
