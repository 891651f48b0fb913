"""The wheel and the git URL each give a command that plays from any folder."""

import json
import subprocess
import sys
import sysconfig

import pytest

from game import __version__
from tests.needs import missing, program
from tests.program import ROOT
from tools.xvfb import Desk


def pip(*arguments):
    done = subprocess.run([sys.executable, "-m", "pip", *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_all_three_games_outside_the_checkout(tmp_path, source):
    program("Xvfb")
    if source == "git" and not (program("git") and (ROOT / ".git").exists()):
        missing("a git checkout")
    origin = ROOT if source == "wheel" else f"git+{ROOT.as_uri()}"
    pip("wheel", "--no-deps", "--no-build-isolation", "--no-index", "--wheel-dir", tmp_path, origin)
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip("--python", venv / "bin/python", "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    # The libraries are borrowed from this environment, so that the test needs no network.
    (next(venv.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    command = venv / "bin/three-wits"

    def run(*arguments):
        return subprocess.run(
            [command, *arguments], capture_output=True, text=True, cwd=tmp_path, check=True
        ).stdout

    assert run("--version") == f"three-wits {__version__}\n"
    with Desk(tmp_path) as desk:
        for game, sign in (("obake", "verdict"), ("arti-eksi", "clue"), ("algoritmi", "round_started")):
            played = json.loads(run("play", game, "--headless", "--data-dir", "data"))
            assert played["game"] == game and max(played["scores"]) > 0
            desk.start("play", game, "--bots", 2, "--lang", "ja", program=[command])
            desk.next(sign)
            assert desk.stop() == 0
    assert not (tmp_path / "data" / "errors").exists()
