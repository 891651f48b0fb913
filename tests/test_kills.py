import signal
import time

import pytest

from game.app import catalogue
from game.core.match import Pause
from game.storage.store import Store
from tests.needs import program
from tools.kills import resume_after, survive
from tools.xvfb import Desk, wait_for


def test_killing_two_copies_on_one_data_folder_loses_no_announced_result(tmp_path):
    announced, faults = survive(tmp_path, kills=6)
    assert announced >= 6 and faults == []


@pytest.mark.slow
def test_a_killed_window_resumes_with_what_it_had_shown(tmp_path):
    program("Xvfb")
    kills, _events, faults = resume_after(tmp_path, 4, ["obake", "arti-eksi-solo"])
    assert (kills.total(), faults) == (4, [])


@pytest.mark.slow
def test_a_stopped_process_pauses_and_a_closed_terminal_keeps_the_match(tmp_path):
    program("Xvfb")
    with Desk(tmp_path, (768, 432)) as desk:
        desk.start("play", "arti-eksi-solo", "--players", 1)
        desk.next("match_started")
        desk.tap(*"1234", "Enter")
        desk.next("clue")
        (path,) = (tmp_path / "data" / "unfinished").glob("*.jsonl")
        desk.program.send_signal(signal.SIGSTOP)
        time.sleep(2.5)
        desk.program.send_signal(signal.SIGCONT)
        wait_for(lambda: b'"pause"' in path.read_bytes(), "a pause")
        desk.program.send_signal(signal.SIGHUP)
        assert desk.program.wait(20) == 0
    (journal,) = Store(tmp_path / "data").unfinished(catalogue.modes())
    guess, pause = journal.replay.actions
    assert (guess.action.code, pause.action) == ("1234", Pause())
    assert pause.t_ns - guess.t_ns < 2e9
