from itertools import permutations

import pytest

from game.core.mode import run_to_end
from game.games.arti_eksi.bots import master
from game.games.arti_eksi.bots.review import overall, steps
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for
from game.games.arti_eksi.rules.codes import DIGITS, Numbers, Words

THREE_DIGITS = ["".join(digits) for digits in permutations(DIGITS, 3) if digits[0] != "0"]
RHYMES = Words(4, "en", ("bake", "cake"), ("bake", "bold", "cake", "mind"))


def review(codes, lines):
    return list(filter(None, steps(codes, lines)))


def reviewed(codes, secret, *guesses):
    return review(codes, [Line(guess, clue_for(secret, guess)) for guess in guesses])


def test_counts_before_and_after_each_guess():
    game = reviewed(Numbers(4), "5019", "1234", "5678", "5019")
    assert [(step.before, step.after) for step in game] == [(4536, 1260), (1260, 54), (54, 1)]
    assert [step.could_win for step in game] == [True, False, True]


def test_the_masters_own_game_is_all_skill():
    lines = []
    while not lines or lines[-1].guess != "2483":
        guess = run_to_end(master.advise(Numbers(4), lines))
        lines.append(Line(guess, clue_for("2483", guess)))
    game = review(Numbers(4), lines)
    assert [(step.master, step.skill) for step in game] == [(line.guess, 100) for line in lines]
    assert overall(game)[0] == 100


def test_skill_does_not_depend_on_the_clue_and_luck_averages_fifty():
    by_clue = {clue_for(secret, "102"): secret for secret in THREE_DIGITS}
    first = {clue: reviewed(Numbers(3), secret, "102")[0] for clue, secret in by_clue.items()}
    over_secrets = [first[clue_for(secret, "102")] for secret in THREE_DIGITS]
    assert len({step.skill for step in over_secrets}) == 1
    assert sum(step.luck for step in over_secrets) / 648 == pytest.approx(50, abs=0.5)
    assert sum(step.after for step in over_secrets) / 648 == pytest.approx(over_secrets[0].expected)
    lucks = [step.luck for step in sorted(first.values(), key=lambda step: step.after)]
    assert lucks == sorted(lucks, reverse=True)


@pytest.mark.parametrize(
    ("guess", "skill", "luck"),
    [("bake", 100, 75), ("cake", 100, 25), ("bold", 50, 50), ("mind", 0, 50)],
)
def test_a_toss_up_between_two_words(guess, skill, luck):
    (step,) = reviewed(RHYMES, "bake", guess)
    assert (step.skill, step.luck) == (skill, luck)


def test_a_known_secret_that_is_not_named_shows_no_skill():
    game = reviewed(RHYMES, "bake", "cake", "mind", "bake")
    assert [step.skill for step in game] == [100, 0, 100]
    assert overall(game) == (67, 25)


def test_a_hit_among_1260_is_a_lucky_game_although_the_first_clue_was_poor():
    game = reviewed(Numbers(4), "5019", "1234", "5019")
    assert (game[1].before, game[0].luck < 20) == (1260, True)
    assert overall(game)[1] >= 99


@pytest.fixture
def quick_master(monkeypatch):
    """Luck does not depend on the master's choice, and its search is slow."""

    def advise(codes, lines):
        yield
        return "123"

    monkeypatch.setattr(master, "advise", advise)


def test_every_long_shot_that_wins_makes_a_lucky_game(quick_master):
    long_shots = [reviewed(Numbers(3), secret, "102", "345", secret) for secret in THREE_DIGITS[::9]]
    lucks = [overall(game)[1] for game in long_shots if game[-1].before >= 30]
    assert len(lucks) > 20 and min(lucks) >= 80


def test_the_luck_of_a_whole_game_averages_fifty(quick_master):
    def consistent_guesses(secret):
        pool, guesses = THREE_DIGITS, []
        while secret not in guesses:
            guesses.append(guess := pool[len(pool) // 2])
            pool = [code for code in pool if clue_for(code, guess) == clue_for(secret, guess)]
        return guesses

    lucks = [overall(reviewed(Numbers(3), code, *consistent_guesses(code)))[1] for code in THREE_DIGITS[::7]]
    assert sum(lucks) / len(lucks) == pytest.approx(50, abs=6)


def test_it_stops_at_a_clue_that_no_secret_fits_and_at_the_win():
    lines = [Line("1234", Clue(0, 0)), Line("1235", Clue(2, 0)), Line("5678", Clue(1, 1))]
    assert len(review(Numbers(4), lines)) == 1
    assert len(reviewed(Numbers(4), "1234", "1234", "5678")) == 1


def test_a_game_with_no_guess():
    assert overall(review(Numbers(4), [])) == (100, 50)


def test_steps_arrive_one_by_one_between_pauses():
    lines = [Line(guess, clue_for("123456", guess)) for guess in ("789012", "654321", "123456")]
    stream = list(steps(Numbers(6), lines))
    assert [(step.guess, step.clue) for step in stream if step] == lines
    assert stream.count(None) > 30


def test_the_possible_secrets_are_listed_once_they_are_few():
    guesses = ("123", "456", "178", "187")
    first, *_rest, last = reviewed(Numbers(3), "187", *guesses)
    fitting = [
        code for code in THREE_DIGITS if all(clue_for(code, g) == clue_for("187", g) for g in guesses[:3])
    ]
    assert (first.secrets, last.secrets) == ((), tuple(fitting))
