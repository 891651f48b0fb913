import pytest

from game.core.chance import Stream
from game.core.controls import Phone
from game.core.errors import Illegal, WrongOption
from game.core.game import PartyTable
from game.core.match import SECOND, Seat
from game.core.mode import run_to_end
from game.core.runner import Runner, verify
from game.core.seating import line_up
from game.games.arti_eksi.rounds import ROUNDS
from game.games.arti_eksi.rules.actions import Guess
from game.games.arti_eksi.rules.options import SheetsOptions
from game.games.arti_eksi.rules.sheets import SheetsDeal
from game.games.arti_eksi.scenes.phone_rounds import SheetsPad
from game.games.arti_eksi.sheets_mode import SHEETS
from game.storage.store import Store

OPTIONS = SheetsOptions(length=3)


def start(count=3, options=OPTIONS):
    seats = [Seat(f"P{index}", None, index, control=Phone(str(index))) for index in range(count)]
    return SHEETS.start(SHEETS.setup(1, seats, options), SheetsDeal("", "705"), None)


def test_fewer_guesses_score_more_and_the_first_two_get_a_bonus():
    match = start()
    for seat, code in [(0, "123"), (0, "456"), (0, "705"), (1, "705"), (2, "705")]:
        match.apply(0, Guess(seat, code))
    assert match.over and match.scores == [8 + 2, 10 + 1, 10] and match.view(None).secret == "705"


def test_a_guess_is_seen_by_its_own_player_alone():
    match = start()
    events = match.apply(0, Guess(0, "705"))
    assert "705" in repr(match.view(0)) and "705" not in repr((events, match.view(1), match.view(None)))
    assert match.view(None).clues == (((3, 0),), (), ())


def test_a_repeated_guess_and_an_eleventh_are_refused():
    match = start()
    match.apply(0, Guess(0, "120"))
    with pytest.raises(Illegal, match="tried"):
        match.apply(0, Guess(0, "120"))
    for code in ("123", "124", "125", "126", "127", "128", "129", "130", "132"):
        match.apply(0, Guess(0, code))
    with pytest.raises(Illegal):
        match.apply(0, Guess(0, "705"))


def test_the_rest_get_half_a_minute_once_half_have_finished():
    match = start(2)
    assert match.due().t_ns == 120 * SECOND
    match.apply(10 * SECOND, Guess(0, "705"))
    due = match.due()
    match.apply(due.t_ns, due.action)
    assert due.t_ns == 40 * SECOND and match.over and match.winners() == [0]


def test_someone_at_the_keyboard_cannot_have_a_sheet():
    with pytest.raises(WrongOption, match="needs a phone"):
        SHEETS.setup(1, line_up(1, 0, 1), OPTIONS)


def test_bots_crack_it_and_the_replay_holds(tmp_path):
    runner = Runner.begin(SHEETS, SHEETS.setup(4, line_up(0, 4), OPTIONS), Store(tmp_path))
    runner.play_out()
    assert verify(SHEETS, runner.replay()).finders


@pytest.mark.parametrize("marked", [False, True])
def test_only_a_marked_match_tells_which_digits_are_right(marked):
    match = start(options=SheetsOptions(length=3, marked=marked))
    match.apply(0, Guess(0, "753"))
    assert match.view(None).marks[0] == (("here", "elsewhere", "absent"),) * marked
    assert "753" not in repr((match.view(None), match.view(1)))
    page = repr(SheetsPad(match.setup, 0).screen(match.view(0)))
    assert ("icons/pin" in page, "+1" in page) == (marked, not marked)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_show_marks_four_digits_and_bots_crack_them(level):
    sheets = next(each for each in ROUNDS.show if each.key == "own-sheets")
    options = sheets.plan(PartyTable(start().setup.seats)).options
    assert (options.length, options.marked) == (4, True)
    match = SHEETS.start(SHEETS.setup(1, [Seat("Bot", level)], options), SheetsDeal("", "7051"), None)
    bot = SHEETS.bot(match.setup, 0, Stream(1, "bot"))
    while not match.over:
        match.apply(0, run_to_end(bot.plan(match.view(0))).action)
    assert match.finders == [0]
