import io
import json

import pytest

from game.app.cli import main
from game.core import layouts
from game.core.errors import Refusal, WrongOption
from game.core.match import Seat, Setup
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.obake.mode import MODE
from game.games.obake.rules.decks import DECKS


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    def run(line, given=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(given))
        status = main([*line.split(), "--data-dir", str(tmp_path)])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


def test_judge_reads_untidy_lines_and_goes_on_after_a_bad_one(command):
    given = "\ufeff WHITE  Ghost ,gray brush\r\n\nred frog, blue towel\nred bath, blue frog\n"
    assert command("judge obake --rules Language,frog", given) == (
        0,
        ["grab ghost", "invalid: it could be ghost or bath", "say ghost native"],
        "",
    )


def test_deal_prints_the_cards_that_a_match_shows(command):
    options = {"deck": "midnight", "rules": ["mirror", "owl"], "cards": 20}
    runner, events = Runner.begin(MODE, Setup("obake", 5, line_up(0, 1), options), object()), []
    runner.listeners.append(events.append)
    runner.play_out()
    shown = [event.fields["card"] for event in events if event.name == "card_shown"]
    assert command("deal obake --deck midnight --rules owl,mirror --cards 20 --seed 5")[1] == shown
    assert not any(event.name == "press" for event in events)
    assert json.loads(json.dumps(runner.match.summary())) == runner.match.summary()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--deck attic", "no deck 'attic'"),
        ("--rules owl", "no rule 'owl'"),
        ("--rules none,frog", "no rule 'none'"),
        ("--rules language", "needs 'frog'"),
        ("--cards 0", "1 to 60"),
        ("--deck midnight --cards 64", "1 to 63"),
        ("--cards many", "--cards cannot be"),
    ],
)
def test_a_wrong_option_is_named(command, flags, cause):
    status, out, err = command(f"deal obake {flags}")
    assert (status, out) == (2, [])
    assert cause in err


@pytest.mark.parametrize(
    ("deck", "people", "pads", "layout"),
    [
        ("bath", 4, 4, layouts.FIVE),
        ("bath", 5, 0, layouts.ONE),
        ("midnight", 2, 1, layouts.NINE),
        ("midnight", 3, 0, layouts.ONE),
    ],
)
def test_the_spotlight_is_chosen_when_the_keyboard_is_full(deck, people, pads, layout):
    seats = [*line_up(people, 0), *(Seat("Pad", control=f"pad{pad}:a") for pad in range(pads))]
    hand = MODE.hand(MODE.validate({"deck": deck}, seats))
    assert hand.layout == layout
    assert all(tuple(keys) == hand.actions for keys in layouts.assign(hand, seats, {}))


def test_too_many_for_the_direct_layout_are_refused():
    with pytest.raises(WrongOption, match="fits 4 people"):
        MODE.validate({"layout": "direct"}, line_up(5, 0))


@pytest.mark.parametrize("deck", DECKS.values())
def test_every_choice_of_the_menu_can_be_played(deck):
    options, seats = {"deck": deck.name, "rules": list(deck.optional)}, line_up(2, 0)
    for row in MODE.menu(options, seats, None)[1:]:
        for choice in row.choices:
            assert MODE.validate({**options, row.key: choice.value}, seats)[row.key] == choice.value


def test_there_is_a_lesson_for_each_rule_in_force():
    options = MODE.validate({"deck": "midnight", "rules": ["owl", "mirror"]}, line_up(3, 0))
    keys = [lesson.key.removeprefix("obake-") for lesson in MODE.lessons(options)]
    assert keys == ["basic", "spotlight", "clock", "mirror", "owl", "owl-mirror"]
    assert not any("say key" in line for lesson in MODE.lessons(options) for line in lesson.lines)


@pytest.mark.parametrize(
    "cards",
    [[], "white ghost", ["white ghost, red owl, blue bat"], ["white ghost, red clock, blue bat; time 2:22"]],
)
def test_a_damaged_deal_is_refused(cards):
    setup = Setup("obake", 1, line_up(1, 0), {"deck": "midnight", "cards": 1})
    with pytest.raises(Refusal):
        MODE.start(setup, {"cards": cards, "spares": []}, None)
