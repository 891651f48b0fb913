"""The manual's examples run, and its links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from tests.needs import program
from tests.program import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    blocks = re.findall(r"^```console\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    return [
        pair for block in blocks for pair in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    ]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_each_example_prints_what_the_page_says(page, tmp_path):
    command = tmp_path / "bin" / "three-wits"
    command.parent.mkdir()
    command.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, str(ROOT / "main.py")])} "$@"\n')
    command.chmod(0o755)
    (tmp_path / "levels").symlink_to(ROOT / "levels")
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "LANGUAGE": "en"}
    environment = os.environ | home | {"PATH": f"{command.parent}{os.pathsep}{os.environ['PATH']}"}
    for line, printed in examples(page):
        shell = [program("bash"), "-c", f"({line}) 2>&1"]
        done = subprocess.run(shell, capture_output=True, encoding="utf-8", cwd=tmp_path, env=environment)
        assert (line, done.stdout) == (line, printed)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
