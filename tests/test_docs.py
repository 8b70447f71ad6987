"""Runs the manual as a reader would: each page's blocks in order, in an empty folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from parsebridge.model import limits

REPOSITORY = Path(__file__).resolve().parent.parent
SHARED = REPOSITORY.parent / "shared"
PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(sh|python|yaml)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_commands_run(page, tmp_path):
    folder = tmp_path / "reader"
    folder.mkdir()
    (folder / "fixtures").symlink_to(REPOSITORY / "fixtures")
    (tmp_path / "shared").symlink_to(SHARED)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for language, text in blocks(page):
        if language == "yaml":
            if named := re.match(r"# file: (\S+)", text):
                (folder / named[1]).write_text(text, encoding="utf-8")
            continue
        if "../shared" in text and not SHARED.is_dir():
            pytest.skip("the rest of the page needs the licensed data in ../shared")
        command = [sys.executable, "-c", text] if language == "python" else ["bash", "-ec", text]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, f"{text}\n{done.stderr}"
        assert "Traceback" not in done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_every_limit_is_stated():
    stated = re.findall(r"\d[\d,]*\d", (REPOSITORY / "docs/limits.md").read_text(encoding="utf-8"))
    assert {f"{value:,}" for name, value in vars(limits).items() if name.startswith("MAX_")} <= set(stated)
