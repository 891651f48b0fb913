"""The archives in dist/, unpacked and played as a player would. `.ci/windows` builds them first."""

import json
import re
import socket
import subprocess
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from game import __version__
from tests.program import ROOT, three_wits
from tests.real_keys import hands
from tools.package.build import archive_of
from tools.package.desk import DownloadDesk, unpack

PARTY = ("play", "party", "--bots", 4, "--rounds", 3, "--seed", 7, "--headless", "--data-dir", "party")


@pytest.fixture(scope="module", params=["windows", "linux"])
def system(request):
    return request.param


@pytest.fixture(scope="module")
def shared_desk(system, tmp_path_factory):
    folder = tmp_path_factory.mktemp(system) / "My games ゲーム"
    with DownloadDesk(folder, unpack(system, folder)) as desk:
        yield desk


@pytest.fixture
def desk(shared_desk, tmp_path):
    shared_desk.folder = tmp_path / "Saved セーブ"
    shared_desk.folder.mkdir()
    yield shared_desk
    shared_desk.stop()
    assert [report.read_text() for report in shared_desk.folder.glob("data/errors/*.log")] == []


def test_it_is_small_and_has_its_version_and_its_licences(system, desk):
    assert archive_of(system).stat().st_size < 60e6
    assert desk.run("--version").stdout == f"three-wits {__version__}\n"
    licences = Path(desk.command[-1]).parent / "licences"
    required = [line.partition(">")[0] for line in (ROOT / "requirements.txt").read_text().split()]
    for name in ("three-wits", "fonts", "words", "python", "pyinstaller", *required):
        assert list((licences / name).iterdir())


def test_a_seeded_party_scores_as_it_does_from_the_source(desk, tmp_path):
    expected = json.loads(three_wits(*PARTY, folder=tmp_path).stdout)
    assert max(expected["scores"]) > 0
    assert json.loads(desk.run(*PARTY).stdout) == expected


def test_commands_read_write_and_refuse(desk):
    assert desk.run("judge", "arti-eksi", given="2483 8253\n").stdout == "+1 -2\n"
    refused = desk.run("check", "ない.tmx")
    assert (refused.returncode, refused.stderr) == (1, "three-wits: ない.tmx: there is no such file\n")


def test_a_closed_pipe_ends_it_quietly(desk):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*desk.command, "judge", "arti-eksi"], env=desk.environment, **pipes) as program:
        program.stdout.close()
        assert program.communicate(b"2483 8253\n" * 10, 60)[1] == b""
    assert program.returncode == 0


def test_the_title_opens_with_no_sound_device_and_closes_cleanly(desk, monkeypatch):
    monkeypatch.delitem(desk.environment, "SDL_AUDIODRIVER")
    desk.start()
    assert hands.enter_until(desk, "match_started")["game"] == "obake"
    assert desk.close_window() == 0


def test_it_asks_the_same_copy_of_sdl_that_pygame_uses(desk):
    """Another copy would know no keyboard layout, window, pad or sound device."""
    desk.start()
    hands.enter_until(desk, "match_started")
    mapped = Path(f"/proc/{desk.program.pid}/maps").read_text()
    for library in (r"SDL2(?:\.dll|-)", "SDL2_mixer"):
        assert len(set(re.findall(rf"/.*{library}.*", mapped))) == 1


def test_obake_catch(desk):
    desk.start("play", "obake", "--players", 2, "--cards", 3)
    ended = hands.grab(desk, desk.next("match_started"), lambda number: number % 2)
    assert ended["scores"] == [2, 1]
    assert desk.close_window() == 0
    assert json.loads(desk.run("records", "--json", "--data-dir", "data").stdout.splitlines()[0])


def test_arti_eksi(desk):
    desk.start("play", "arti-eksi", "--players", 2, "--lang", "tr")
    desk.next("match_started")
    time.sleep(1)
    desk.tap(*"2483", "Enter", *"9071", "Enter", *"1234", "Enter", *"8253", "Enter", *"9071", "Enter")
    assert desk.next("game_ended")["secrets"] == ["2483", "9071"]
    assert desk.close_window() == 0


def test_algoritmi(desk):
    desk.start("play", "algoritmi", "--players", 2, "--rounds", 1, "--card", 1, "--lang", "ja")
    assert max(hands.foresee(desk)[-1]["scores"]) > 0
    assert desk.close_window() == 0


def test_a_phone_gets_the_page_and_takes_a_seat(desk):
    desk.start("play", "obake", "--players", 1, "--phones", 1, "--listen", "127.0.0.1:0")
    url = urlsplit(desk.next("room_opened")["url"])
    with closing(HTTPConnection(url.netloc, timeout=60)) as server:
        server.request("GET", url.path)
        assert b"<script" in server.getresponse().read()
    with connect(f"ws://{url.netloc}{url.path}/socket", origin=f"http://{url.netloc}", proxy=None) as phone:
        phone.send(json.dumps({"type": "hello", "token": "0" * 32, "languages": [], "name": "はな"}))
        assert desk.next("match_started")["seats"][1]["name"] == "はな"
        assert desk.close_window() == 0
    with pytest.raises(ConnectionRefusedError):  # the server's process has ended too
        socket.create_connection((url.hostname, url.port))


def test_a_double_click_on_windows_gives_no_console_and_still_quits_cleanly(system, desk):
    if system != "windows":
        pytest.skip("only Windows starts a program with no streams")
    double_click = ["wine", "start", "/wait", "/unix", desk.command[-1]]
    desk.start(program=double_click)
    assert desk.close_window() == 0
