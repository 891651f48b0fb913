from dataclasses import replace

import pytest

from game.core.errors import WrongOption
from game.core.game import PartyTable
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.arti_eksi import GAME
from game.games.arti_eksi.mode import DUEL, RACE, SOLO
from game.games.arti_eksi.rules.actions import Claim, Guess
from game.games.arti_eksi.rules.options import DuelOptions, RaceOptions
from game.storage.store import Store
from tests.games.arti_eksi.table import NOWHERE
from tools.screens.arti_eksi import enter

ADULTS = line_up(2, 0)
FAMILY = (replace(ADULTS[0], junior=True), ADULTS[1])


@pytest.mark.parametrize("mode", GAME.modes, ids=lambda mode: mode.name)
def test_the_menus_offer_animals_first_to_a_junior(mode):
    for seats, first, length in ((FAMILY, "Animals", "3 animals"), (ADULTS, "Digits", "3 digits")):
        rows = {row.key: row for row in mode.menu(mode.defaults, seats, Store(NOWHERE))}
        assert rows["symbols"].choices[0].label == first
        assert rows["symbols"].choices[0].value == mode.defaults.symbols
        assert rows["length"].choices[0].label == length


def test_a_show_with_a_junior_has_only_animals():
    for seats in (FAMILY, ADULTS):
        table = PartyTable(seats)
        plans = [each.plan(table) for each in (*GAME.party.show, GAME.party.burst) if each.suits(table)]
        assert {plan.mode.validate(plan.options, seats).animals for plan in plans} == {seats is FAMILY}


def test_a_code_has_three_animals():
    assert DUEL.validate(DuelOptions(symbols="animals"), ADULTS).length == 3
    assert not DUEL.validate(DuelOptions(symbols="digits", length=3), FAMILY).animals
    with pytest.raises(WrongOption, match="3 animals"):
        DUEL.validate(DuelOptions(symbols="animals", length=5), ADULTS)


def test_a_wrong_claim_costs_a_junior_no_wait():
    match = Runner.begin(RACE, RACE.setup(1, FAMILY, RaceOptions()), Store(NOWHERE)).match
    match.apply(match.due().t_ns, match.due().action)
    for seat in (1, 0):
        match.apply(match.now, Claim(seat))
        match.apply(match.now, Guess(seat, "1234"))
    assert match.view(None).waits == (0, 1)


def test_the_screen_shows_animals_and_the_log_keeps_digits(driver):
    scene = driver.play(SOLO.name, ADULTS[:1], {"symbols": "animals"})

    def ducks():
        return sum(art.name == "animals/2" for art in driver.look().art)

    before = ducks()
    for digit in "248":
        driver.choose(digit)
    driver.press("Enter")
    assert scene.view.lines[0].guess == "248" and ducks() == before + 1
    assert '"248"' in driver.events.read_text()
    enter(driver, "012")
    assert driver.shows("the shy rabbit never goes first")
    enter(driver, "12")
    assert driver.shows("Pick three animals")
