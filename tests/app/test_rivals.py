import json
import shutil

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app import catalogue, rivals
from game.app.cli.dispatch import main
from game.app.shell.rivals import RaceOffer
from game.core import race_code
from game.core.errors import Refusal
from game.core.match import Pause, Resume, Rival, Seat
from game.core.rivals import Race
from game.core.runner import Runner
from game.engine import export
from game.games.algoritmi.content import ladder
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.lab.types import LabOptions
from game.games.arti_eksi.bests import bests
from game.games.arti_eksi.mode import SOLO
from game.games.arti_eksi.rules.options import SoloOptions
from game.games.obake.contest import CONTEST
from game.games.obake.rules.options import RunOptions
from game.games.obake.speedrun_mode import SPEEDRUN
from game.storage.store import Store
from tests.games.obake.speedrun import running
from tests.program import ROOT
from tools.screens import speedrun
from tools.screens.rivals import bots_replay, race

WHALE = Seat("Whale", avatar=1)
CODE = "WITS-22H70-0002K-JCD2C-K0TDZ-T"  # a ten-card run with seed 825307570, in 7.185 s


@pytest.fixture
def elsewhere(tmp_path_factory):
    return Store(tmp_path_factory.mktemp("elsewhere"))


def read(text):
    return race_code.read(text, rivals.contests().values())


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))


def check(path, capsys):
    status = main(["check", str(path)])
    return status, "".join(capsys.readouterr())


def test_a_run_saved_in_one_data_folder_is_raced_from_another(driver, elsewhere):
    theirs = running.keep(elsewhere, 900, 600, seat=WHALE)
    running.keep(driver.store, 800, 800, seed=2)
    drop(driver, elsewhere.history()[0].replay)
    shutil.rmtree(elsewhere.folder)
    assert driver.shows("Whale") and driver.shows("7.500")
    race(driver)
    scene = driver.top
    assert scene.session.runner.dealt == theirs.dealt
    assert [split.time_ms for split in scene.pacing.splits] == [4500, 7500]
    speedrun.finish(driver)
    assert driver.shows("You win the race!")
    assert running.history_of(driver.store).best.time_ms == 8000
    driver.choose("Records")
    assert driver.shows("Whale") and driver.shows("imported")
    driver.home()
    driver.choose("Records")
    driver.choose("Rivals")
    driver.click((500, 290))
    driver.choose("Watch")
    assert driver.top.session.watching


def test_the_results_give_a_code_and_a_file_that_both_name_the_same_race(driver):
    scene = speedrun.start(driver, WHALE, RunOptions(cards=3))
    speedrun.finish(driver)
    driver.choose("Challenge")
    driver.choose("Copy code")
    driver.choose("Save file")
    (path,) = (driver.store.folder / "challenges").iterdir()
    from_file = rivals.check(path).race()
    driver.home()
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_V, key=pygame.K_v, mod=pygame.KMOD_CTRL)
    assert isinstance(driver.top, RaceOffer) and read(export.pasted()) == driver.top.race
    assert (driver.top.race.numbers, driver.top.race.rival.figure) == (from_file.numbers, scene.view.time_ms)
    drop(driver, path)
    assert not (driver.store.folder / "rivals").exists()  # one's own run is no rival


def test_a_typed_code_gives_a_ghost_at_an_even_pace(driver):
    driver.choose("Records")
    driver.choose("Rivals")
    driver.choose("Type a code")
    driver.type(CODE[5:].lower().replace("-", " "))
    driver.press("Enter")
    race(driver)
    assert driver.top.setup.seed == 825307570
    assert [split.time_ms for split in driver.top.pacing.splits] == [3592, 7185]


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        (SPEEDRUN, RunOptions(rules=("frog", "towel"))),
        (SPEEDRUN, RunOptions(deck="classic", rules=("book",), cards=10, run="daily", date="2026-01-31")),
        (SOLO, SoloOptions(length=3)),
        (SOLO, SoloOptions(words="fi", daily=True)),
        (LAB, LabOptions()),
    ],
)
def test_a_code_gives_the_same_deal_and_figure_in_another_data_folder(elsewhere, tmp_path, mode, options):
    checked = rivals.check(bots_replay(elsewhere, mode, options, WHALE))
    code = race_code.write(checked.race())
    setup = read(code).setup([Seat("Fox")])
    dealt = mode.deal(setup, Store(tmp_path))
    if mode is LAB:
        assert (dealt.rule, dealt.opening) == (checked.replay.dealt.rule, checked.replay.dealt.opening)
        assert setup.rival.figure == checked.match.summary().experiments
    else:
        assert (dealt, setup.rival.figure) == (checked.replay.dealt, checked.replay.scores[0])
    assert len(code) <= 32


@pytest.mark.parametrize(
    "pasted",
    [
        CODE,
        CODE.lower(),
        f"  {' '.join(CODE)}\r\n",
        CODE.replace("-", "\u00a0– "),
        f"Beat this: `{CODE}`!",
        CODE.replace("I", "İ").replace("0", "o").replace("1", "ı"),
        "".join(chr(ord(each) + 0xFEE0) for each in CODE),
    ],
)
def test_a_code_is_read_however_it_was_pasted(pasted):
    assert read(pasted) == Race(CONTEST, (0, 0, 10, 825307570), Rival("", 7185))


def test_no_code_with_one_symbol_changed_lost_or_swapped_is_taken():
    body = CODE[5:].replace("-", "")
    places = range(len(body))
    damaged = {body[:at] + other + body[at + 1 :] for at in places for other in ["", *race_code._ALPHABET]}
    damaged |= {body[:at] + body[at : at + 2][::-1] + body[at + 2 :] for at in places}
    for text in (damaged | {body[:at] for at in places}) - {body}:
        with pytest.raises(Refusal, match="damaged"):
            read("WITS" + text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "begins with"), (CODE + "U", "“U”"), (CODE[:9], "end is missing"), (CODE * 99, "too long")],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_a_newer_code_is_told_from_a_damaged_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(race_code, "VERSION", 2)
        code = race_code.write(Race(CONTEST, (0, 0, 10, 1), Rival("", 1)))
    with pytest.raises(Refusal, match="newer version"):
        read(code)


@given(st.integers(0, 2), st.lists(st.integers(-2, 12) | st.integers(), min_size=2, max_size=5))
def test_any_numbers_with_a_right_checksum_are_refused_or_come_back(contest, numbers):
    written = Race(list(rivals.contests().values())[contest], tuple(numbers), Rival("", 5))
    try:
        found = read(race_code.write(written))
    except Refusal as refusal:
        assert "does not have" in str(refusal)
    else:
        assert found == written and found.title


def test_a_race_for_a_code_or_a_rule_sets_no_best(elsewhere, tmp_path):
    store = Store(tmp_path)
    for mode, options in ((SOLO, SoloOptions(length=3)), (LAB, LabOptions(level=1))):
        path = bots_replay(elsewhere, mode, options, WHALE)
        assert main(["play", mode.name, "--rival", str(path), "--headless", "--data-dir", str(tmp_path)]) == 0
    assert [record.names for record in store.history()] == [("Fox",)] * 2
    assert not list(bests(store, "Fox")) and not ladder.climbed(store, "Fox")
    assert list(bests(elsewhere, "Whale")) and ladder.climbed(elsewhere, "Whale")


def test_the_rival_flag_races_the_files_cards_in_its_category(elsewhere, tmp_path, capsys):
    def play(game, path, *more):
        status = main(["play", game, "--rival", str(path), "--headless", "--data-dir", str(tmp_path), *more])
        return status, capsys.readouterr().err

    theirs = running.keep(elsewhere, 900, 600, seat=WHALE, options={"cards": 10, "rules": ["frog"]})
    running.keep(elsewhere, 900, 600, options={"cards": 10, "run": "drill"})
    run, drill = (record.replay for record in elsewhere.history())
    assert play("speedrun", run, "--cards", "10")[0] == 0
    raced = catalogue.open_replay(Store(tmp_path).history()[0].replay)
    assert (raced.dealt, raced.setup.rival.name, raced.setup.rival.figure) == (theirs.dealt, "Whale", 7500)
    assert "options that differ" in play("speedrun", run, "--cards", "30")[1]
    assert "not of lab" in play("lab", run)[1]
    assert "cannot be raced" in play("speedrun", drill)[1]


@pytest.mark.parametrize("run", ["timed", "daily"])
def test_a_run_on_cards_of_the_forgers_choice_is_refused(driver, elsewhere, capsys, run):
    honest = running.begin(elsewhere, {"cards": 10, "run": run})
    stacked = type(honest.dealt)(honest.dealt.cards[:1] * 10, honest.dealt.spares, (), False)
    path = elsewhere.keep(running.finish(Runner(SPEEDRUN, honest.setup, stacked, elsewhere), 201)).replay
    status, said = check(path, capsys)
    assert status == 1 and "not the ones that its seed deals" in said
    drop(driver, path)
    assert driver.shows("This replay cannot be shown") and not (driver.store.folder / "rivals").exists()


def test_only_inhuman_times_are_suspect(elsewhere, capsys):
    running.keep(elsewhere, 201, 230)
    running.keep(elsewhere, 380, 420)
    inhuman, quick = (check(record.replay, capsys) for record in elsewhere.history())
    assert (inhuman[0], quick[0]) == (0, 0)
    assert "; suspect" in inhuman[1] and "; suspect" not in quick[1]


@pytest.mark.parametrize("run", ["timed", "daily", "drill"])
def test_an_honest_run_passes_with_pauses_mistakes_and_slow_timers(elsewhere, capsys, run):
    running.keep(elsewhere, 500, 900)
    runner = running.begin(elsewhere, {"cards": 10, "run": run}, slow=True)
    running.answer(runner, right=False)
    running.reach(runner)
    runner.apply(runner.match.now, Pause())
    runner.apply(runner.match.now, Resume())
    assert check(elsewhere.keep(running.finish(runner)).replay, capsys)[0] == 0


def test_every_sample_replay_passes(capsys):
    assert main(["check", *map(str, (ROOT / "tests" / "samples").glob("version-*/replays/*.json"))]) == 0
    assert "; suspect" not in capsys.readouterr().out


def test_a_code_game_whose_secret_is_not_its_seeds_is_watched_but_not_raced(driver, elsewhere):
    path = bots_replay(elsewhere, SOLO, SoloOptions(length=3), WHALE)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"seed": 6}))
    drop(driver, path)
    driver.wait(0.1)
    assert driver.top.session.watching and driver.shows("cannot be raced")
