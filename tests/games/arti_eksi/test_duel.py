import contextlib
from copy import deepcopy

import pytest

from game.core.awards import CODEBREAKER
from game.core.chance import Stream
from game.core.errors import Illegal, WrongOption
from game.core.match import SECOND, Pause
from game.games.arti_eksi.mode import DUEL
from game.games.arti_eksi.rules.actions import (
    MAX_LINES,
    CallCheck,
    GiveClue,
    Guess,
    KeepSecret,
    NextGame,
    Peek,
    Resign,
    TimeUp,
    Vote,
)
from game.games.arti_eksi.rules.events import Ending
from game.games.arti_eksi.rules.views import DuelPhase
from tests.games.arti_eksi.table import Table


def duel(**options):
    """Seat 0 keeps 1234, and seat 1 keeps 5678."""
    table = Table(DUEL, **options)
    keep_secrets(table)
    return table


def keep_secrets(table):
    while table.match.phase is DuelPhase.SECRETS:
        table.do(KeepSecret(table.match.actor, ("1234", "5678")[table.match.actor]))


def guess(table, *codes):
    for code in codes:
        table.do(Guess(table.match.actor, code))


def answer(table, code, plus, minus):
    guess(table, code)
    table.do(GiveClue(table.match.actor, plus=plus, minus=minus))


@pytest.mark.parametrize(
    ("second_game", "scores", "winners"),
    [
        (["9876", "5678"], [2, 0], [0]),
        (["1234"], [1, 1], [1]),
        (["9876", "9876", "1234"], [1, 1], [0, 1]),
        (["9876", "9876", "9875", "9875", "1234"], [1, 1], [0]),
    ],
)
def test_a_sheet_has_two_starters_and_fewer_guesses_break_a_tie(second_game, scores, winners):
    table = duel()
    guess(table, "5687", "9012", "5678")
    assert table.logged("clue")[0] == {"seat": 0, "guess": "5687", "plus": 2, "minus": 2}
    ended = {"secrets": ["1234", "5678"], "winners": [0], "scores": [1, 0], "ending": "found"}
    assert table.logged("game_ended") == [ended]
    table.do(NextGame())
    keep_secrets(table)
    assert table.match.actor == 1
    guess(table, *second_game)
    assert (table.match.scores, table.match.winners()) == (scores, winners)
    assert table.replayed().winners() == winners


@pytest.mark.parametrize(("last", "winner"), [("1234", None), ("1243", 0)])
def test_equal_turns_give_the_second_player_a_last_guess(last, winner):
    table = duel(equal_turns=True)
    guess(table, "5678", last)
    assert (table.match.phase, table.match.game.winner) == (DuelPhase.ENDED, winner)


def test_the_starter_gets_no_last_guess():
    table = duel(equal_turns=True)
    guess(table, "9012", "1234")
    assert table.match.game.winner == 1


def test_peeks_are_counted_and_only_on_your_own_turn():
    table = duel()
    table.do(Peek(0))
    with pytest.raises(Illegal, match="not your turn"):
        table.do(Peek(1))
    assert table.match.game.peeks == [1, 0]


def test_resigning_loses_one_game():
    table = duel()
    table.do(Resign(1))
    assert (table.match.scores, table.match.over) == ([1, 0], False)


def test_the_timer_passes_the_turn_and_three_misses_lose():
    table = duel(timer=15, slow=True)
    assert table.match.due().t_ns == table.match.now + 30 * SECOND
    with pytest.raises(Illegal):
        table.do(TimeUp())
    for code in ("9876", "9875"):
        table.wait()
        guess(table, code)
    table.wait()
    assert (table.match.game.ending, table.match.game.winner) == (Ending.TIMED_OUT, 1)


def test_a_full_sheet_is_a_draw():
    table = duel()
    guess(table, *["9876"] * (2 * MAX_LINES))
    assert table.match.game.ending is Ending.DRAWN


def test_either_seat_may_start_a_single_game():
    assert {Table(DUEL, seed=seed, games=1).match.game.starter for seed in range(20)} == {0, 1}


def test_true_spoken_clues_pass_the_check():
    table = duel(clues="spoken")
    answer(table, "5687", 2, 2)
    guess(table, "1234")
    assert (table.match.game.ending, table.match.game.winner) == (Ending.FOUND, 1)


@pytest.mark.parametrize(
    ("votes", "ending", "winner"),
    [([False], Ending.FORFEIT, 0), ([True, False], Ending.FORFEIT, 0), ([True, True], Ending.VOID, None)],
)
def test_a_wrong_clue_is_void_only_if_both_agree(votes, ending, winner):
    table = duel(clues="spoken")
    answer(table, "5687", 0, 0)
    assert table.match.phase is DuelPhase.GUESSING
    guess(table, "1234")
    assert table.match.view(None).check.wrong_rows(0) == [0]
    for seat, void in enumerate(votes):
        table.do(Vote(seat, void=void))
    assert (table.match.game.ending, table.match.game.winner) == (ending, winner)


def test_a_false_full_match_brings_the_check():
    table = duel(clues="spoken")
    answer(table, "5687", 4, 0)
    assert table.match.phase is DuelPhase.VOTING


def test_two_wrong_clues_void_the_game():
    table = duel(clues="spoken")
    answer(table, "5687", 0, 0)
    answer(table, "1243", 0, 0)
    table.do(CallCheck(1))
    assert table.match.game.ending is Ending.VOID


def test_a_check_that_finds_nothing_loses():
    table = duel(clues="spoken")
    table.do(CallCheck(1))
    assert (table.match.game.ending, table.match.game.winner) == (Ending.FALSE_ALARM, 0)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_catches_a_liar(level):
    table = duel(bots=(None, level), clues="spoken")
    while table.match.phase in (DuelPhase.GUESSING, DuelPhase.ANSWERING):
        if table.match.phase is DuelPhase.GUESSING:
            guess(table, "9876")
        else:
            table.do(GiveClue(0, plus=0, minus=0))
        table.runner.play_out()
    assert CallCheck(1) in [timed.action for timed in table.runner.actions]
    assert table.match.game.winner == (None if level == "easy" else 1)


@pytest.mark.parametrize("options", [{}, {"length": 6}, {"words": "tr", "length": 5}, {"words": "en"}])
def test_bots_play_the_same_sheet_from_the_same_seed(options):
    first, second = (Table(DUEL, ("easy", "hard"), 7, **options) for _ in range(2))
    first.runner.play_out()
    second.runner.play_out()
    assert first.runner.actions == second.runner.actions
    assert sum(first.replayed().scores) == 2


def test_a_secret_word_must_be_common_and_a_guess_must_be_real():
    table = Table(DUEL, (None, "easy"), words="en")
    with pytest.raises(Illegal, match="more common"):
        table.do(KeepSecret(0, "wist"))
    table.do(KeepSecret(0, "FROG"))
    with pytest.raises(Illegal, match="not in the list"):
        guess(table, "qqqq")
    guess(table, "wist")
    assert table.match.game.secrets[0] == "frog"


def test_a_replay_needs_no_word_list(tmp_path):
    (path := tmp_path / "list.txt").write_text("ışık\nkilo\nağaç\n", "utf-8")
    table = Table(DUEL, words=str(path), games=1)
    for seat in (0, 1):
        table.do(KeepSecret(seat, "IŞIK"))
    guess(table, "KİLO", "ışık")
    path.unlink()
    assert table.replayed().scores == table.match.scores != [0, 0]


@pytest.mark.parametrize(
    "options", [{"length": 2}, {"length": 11}, {"words": "en", "length": 6}, {"games": 3}, {"timer": -1}]
)
def test_wrong_options(options):
    with pytest.raises(WrongOption):
        Table(DUEL, **options)


def random_duel(stream):
    return Table(DUEL, clues=stream.choice(["spoken", "computer"]), equal_turns=stream.chance(0.5), timer=15)


def random_action(stream):
    seat, code = stream.choice([0, 1, 0, 1, 2]), stream.choice(["1234", "5678", "1243", "1123", ""])
    clue = GiveClue(seat, stream.below(6) - 1, stream.below(3))
    usual = [KeepSecret(seat, code), Guess(seat, code), clue, Vote(seat, stream.chance(0.7)), NextGame()]
    return stream.choice([*usual * 6, Peek(seat), CallCheck(seat), Resign(seat), Pause(), TimeUp()])


@pytest.mark.parametrize("seed", range(20))
def test_any_actions_replay_alike_and_a_refused_one_changes_nothing(seed):
    stream = Stream(seed)
    table = random_duel(stream)
    while not table.match.over:
        before = deepcopy(vars(table.match))
        with contextlib.suppress(Illegal):
            table.do(random_action(stream))
            continue
        assert vars(table.match) == before
    assert table.replayed().summary() == table.match.summary()


def test_resigning_before_the_first_guess_gives_no_feat():
    table = duel(games=1)
    table.do(Resign(0))
    assert (table.match.winners(), table.match.feats(0), table.match.feats(1)) == ([1], {}, {})


def test_only_a_win_by_finding_the_secret_makes_a_codebreaker():
    endings = set()
    for seed in range(150):
        stream = Stream(seed)
        table = random_duel(stream)
        while not table.match.over:
            with contextlib.suppress(Illegal):
                table.wait() if seed % 5 == 0 and table.match.due() else table.do(random_action(stream))
        endings |= {game.ending for game in table.match.games}
        for seat in (0, 1):
            clues = [
                [line.guess for line in game.lines[seat]].index(game.secrets[1 - seat])
                for game in table.match.games
                if game.winner == seat and game.secrets[1 - seat] in dict(game.lines[seat])
            ]
            assert table.match.feats(seat) == ({CODEBREAKER: min(clues)} if clues else {})
    assert endings == set(Ending)
