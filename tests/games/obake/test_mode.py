import io
import json

import pytest

from game.app.cli import main
from game.core.codec import WrongField, decode, encode
from game.core.controllers import assign
from game.core.controls import PadButton
from game.core.errors import Refusal, WrongOption
from game.core.layouts import ONE
from game.core.match import Seat
from game.core.options import with_option
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.obake.layouts import FIVE, NINE
from game.games.obake.mode import MODE, Deal
from game.games.obake.rules.decks import DECKS
from game.games.obake.rules.events import CardShown, Pressed
from game.games.obake.rules.tally import TableSummary
from game.storage.replays import read_action
from tests.games.obake.playing import Game, logged, options_of, record_events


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
    options = options_of(deck="midnight", rules=["mirror", "owl"], cards=20)
    runner = record_events(Runner.begin(MODE, MODE.setup(5, line_up(0, 1), options), object()))
    runner.play_out()
    shown = [event.card for event in logged(runner, CardShown)]
    assert command("deal obake --deck midnight --rules owl,mirror --cards 20 --seed 5")[1] == shown
    assert not logged(runner, Pressed)
    summary = runner.match.summary()
    assert decode(json.loads(json.dumps(encode(summary))), TableSummary) == summary


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--deck attic", "cannot be 'attic': bath (the default), classic or midnight"),
        ("--rules owl", "no rule 'owl'"),
        ("--rules none,frog", "cannot be 'none,frog'"),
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
        ("bath", 4, 4, FIVE),
        ("bath", 5, 0, ONE),
        ("midnight", 2, 1, NINE),
        ("midnight", 3, 0, ONE),
    ],
)
def test_the_spotlight_is_chosen_when_the_keyboard_is_full(deck, people, pads, layout):
    seats = [*line_up(people, 0), *(Seat("Pad", control=PadButton(pad)) for pad in range(pads))]
    bindings = MODE.bindings(MODE.validate(options_of(deck=deck), seats))
    assert bindings.layout is layout
    for controller in assign(bindings, seats, {}):
        assert len({controller.cap(action) for action in bindings.actions}) == len(bindings.actions)


def test_too_many_for_the_direct_layout_are_refused():
    with pytest.raises(WrongOption, match="fits 4 people"):
        MODE.validate(options_of(layout="direct"), line_up(5, 0))


@pytest.mark.parametrize("deck", DECKS.values())
def test_every_choice_of_the_menu_can_be_played(deck):
    options, seats = options_of(deck=deck.name, rules=deck.optional), line_up(2, 0)
    for row in MODE.menu(options, seats, None)[1:]:
        for choice in row.choices:
            assert (
                getattr(MODE.validate(with_option(options, row.key, choice.value), seats), row.key)
                == choice.value
            )


def test_there_is_a_lesson_for_each_rule_in_force():
    options = MODE.validate(options_of(deck="midnight", rules=["owl", "mirror"]), line_up(3, 0))
    keys = [lesson.key.removeprefix("obake-") for lesson in MODE.lessons(options)]
    assert keys == ["basic", "spotlight", "clock", "mirror", "owl", "owl-mirror"]
    assert not any("say key" in line for lesson in MODE.lessons(options) for line in lesson.lines)


@pytest.mark.parametrize(
    "cards",
    [[], "white ghost", ["white ghost, red owl, blue bat"], ["white ghost, red clock, blue bat; time 2:22"]],
)
def test_a_damaged_deal_is_refused(cards):
    setup = MODE.setup(1, line_up(1, 0), options_of(deck="midnight", cards=1))
    with pytest.raises((Refusal, WrongField)):
        MODE.start(setup, decode({"cards": cards, "spares": []}, Deal), None)


@pytest.mark.parametrize(("kind", "key"), [("judge", "ghost"), ("press", ["ghost"])])
def test_a_damaged_press_in_a_replay_is_refused(kind, key):
    game = Game().show()
    with pytest.raises(Refusal):
        game.act(300, read_action(MODE, {"t_ns": 0, "kind": kind, "seat": 0, "data": {"key": key}}, 1).action)


def test_the_menu_offers_a_foreign_language_only_under_that_rule():
    def keys(*rules):
        return [row.key for row in MODE.menu(options_of(rules=rules), line_up(2, 0), None)]

    rest = ["cards", "layout", "wait_for_key", "blink", "aloud", "keep_close"]
    assert keys("frog") == ["deck", "rules", *rest]
    assert keys("frog", "language") == ["deck", "rules", "foreign", *rest]
