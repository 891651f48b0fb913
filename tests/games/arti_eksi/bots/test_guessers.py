import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from game.core.chance import Stream
from game.core.match import BOT_LEVELS
from game.core.mode import run_to_end
from game.games.arti_eksi.bots import guessers, master, playouts
from game.games.arti_eksi.bots.guessers import choose, count_possible, race_guess
from game.games.arti_eksi.bots.relabelling import Relabelling
from game.games.arti_eksi.content.word_lists import load_words
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for, contradicted
from game.games.arti_eksi.rules.codes import NUMBER_LENGTHS, Numbers, Words
from tools.bench_bots import lengths


def own_list(words):
    words = tuple(sorted(words))
    return Words(len(words[0]), "", words, words)


KANA = own_list(["".join(word) for word in product("あいうえおかきくけこ", repeat=4)])
PAIR = own_list(["cold", "warm"])
VARIANTS = [
    *map(Numbers, NUMBER_LENGTHS),
    *(load_words(language, length) for language in ("tr", "en") for length in (4, 5)),
    KANA,
    PAIR,
]


def play(level, codes, secret, seed=0):
    lines = []
    while not lines or lines[-1].guess != secret:
        assert len(lines) < 40
        guess = run_to_end(choose(level, codes, lines, Stream(seed)))
        lines.append(Line(guess, clue_for(secret, guess)))
    return lines


def guesses_of(lines):
    return [line.guess for line in lines]


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize("codes", VARIANTS, ids=str)
def test_every_level_wins_every_variant_with_legal_new_guesses(codes, level):
    guesses = guesses_of(play(level, codes, codes.draw(Stream(level))))
    assert [codes.read(guess) for guess in dict.fromkeys(guesses)] == guesses


def test_normal_is_always_consistent_and_easy_only_with_its_last_two_clues():
    slips = 0
    for seed in range(30):
        secret = Numbers(4).draw(Stream(seed))
        lines = play("normal", Numbers(4), secret, seed)
        assert not any(contradicted(line.guess, lines[:row]) for row, line in enumerate(lines))
        lines = play("easy", Numbers(4), secret, seed)
        for row, line in enumerate(lines):
            assert not contradicted(line.guess, lines[:row][-2:])
            slips += bool(contradicted(line.guess, lines[:row]))
    assert slips > 30


def test_the_levels_differ_in_strength():
    secrets = [Numbers(4).draw(Stream("secret", seed)) for seed in range(200)]
    easy, normal, hard = (
        sum(len(play(level, Numbers(4), secret, seed)) for seed, secret in enumerate(secrets))
        for level in BOT_LEVELS
    )
    assert easy > normal + 200 > hard + 230


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_false_clue_is_noticed_however_old(level):
    lines = [Line("1234", Clue(2, 2)), Line("1243", Clue(0, 0)), Line("5678", Clue(0, 0))]
    assert run_to_end(choose(level, Numbers(4), [*lines, Line("5679", Clue(0, 0))], Stream())) is None


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_after_a_full_match_the_guess_is_that_code(level):
    assert run_to_end(choose(level, Numbers(4), [Line("2483", Clue(4, 0))], Stream())) == "2483"


def test_an_unknown_level_is_an_error():
    with pytest.raises(ValueError, match="expert"):
        run_to_end(choose("expert", Numbers(4), [], Stream()))


def test_relabelling_keeps_clues_and_can_be_undone():
    for length in NUMBER_LENGTHS:
        stream = Stream(length)
        way = Relabelling.draw(length, stream)
        secret, guess = Numbers(length).draw(stream), Numbers(length).draw(stream)
        assert clue_for(way.apply(secret), way.apply(guess)) == clue_for(secret, guess)
        assert way.undo(Numbers(length).read(way.apply(secret))) == secret


def test_in_a_match_the_master_plays_the_book_in_disguise():
    for seed in range(40):
        way = Relabelling.draw(4, Stream(seed).fork("relabelling"))
        secret = Numbers(4).draw(Stream("secret", seed))
        plain = [Line(way.undo(guess), clue) for guess, clue in play("hard", Numbers(4), secret, seed)]
        assert [
            run_to_end(master.advise(Numbers(4), plain[:row])) for row in range(len(plain))
        ] == guesses_of(plain)


def test_no_secret_is_hard_for_the_master_in_every_game():
    assert len({len(play("hard", Numbers(4), "9876", seed)) for seed in range(30)}) >= 3
    words = load_words("tr", 4)
    assert len({run_to_end(choose("hard", words, [], Stream(seed))) for seed in range(6)}) > 2


def test_playing_out_beats_looking_one_step_ahead(monkeypatch):
    secrets = [str(number) for number in range(100, 1000) if len(set(str(number))) == 3]
    deep = sum(lengths(Numbers(3), secrets, []).elements())
    monkeypatch.setattr(playouts, "LARGEST_POOL", 0)
    assert deep < sum(lengths(Numbers(3), secrets, []).elements())


def test_the_master_probes_with_a_word_that_cannot_win():
    secrets = ("bake", "cake", "fake", "lake", "make", "rake")
    codes = Words(4, "en", secrets, tuple(sorted((*secrets, "cblz"))))
    assert run_to_end(master.advise(codes, [])) == "cblz"


def test_words_that_share_no_letter_do_not_exhaust_the_search():
    codes = own_list([chr(0x4E00 + number) * 4 for number in range(playouts.LARGEST_POOL)])
    thinking = choose("hard", codes, [], Stream())
    assert sum(1 for _ in thinking) < 200


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_thinking_may_be_interleaved_or_abandoned(level):
    lines = [Line("123456", Clue(1, 2)), Line("789012", Clue(0, 3))]
    stream = Stream("shared")
    expected = run_to_end(choose(level, Numbers(6), lines, stream))
    run_to_end(count_possible(PAIR, []))

    def think():
        answers.append((yield from choose(level, Numbers(6), lines, stream)))

    answers = []
    next(think())
    for count, _ in enumerate(think()):
        run_to_end(count_possible(PAIR if count % 2 else Numbers(3), []))
    assert answers == [expected]


def test_ten_digits_are_built_in_many_slices():
    run_to_end(count_possible(PAIR, []))
    assert sum(1 for _ in count_possible(Numbers(10), [])) > 300


@pytest.mark.parametrize(
    ("level", "codes", "secret", "game"),
    [
        ("easy", Numbers(3), "507", "702 728 203 813 409 452 279 507"),
        ("normal", Numbers(5), "90817", "69241 25407 93657 93804 83602 90817"),
        ("hard", Numbers(8), "90817263", "92836754 10835764 12897304 60871924 19834620 90827163 90817263"),
        ("hard", KANA, "かきかけ", "きかけこ あいかき かいこえ うかおき かきかけ"),
    ],
)
def test_a_seed_gives_the_same_game_on_every_machine(level, codes, secret, game):
    assert " ".join(guesses_of(play(level, codes, secret))) == game


def race(codes, secret, count):
    lines = []
    while len(lines) < count and (guess := run_to_end(race_guess(codes, lines, secret, Stream("race")))):
        lines.append(Line(codes.read(guess), clue_for(secret, guess)))
    return lines


@pytest.mark.parametrize("codes", [Numbers(3), Numbers(4), Numbers(7), load_words("en", 5), KANA], ids=str)
def test_the_house_narrows_gradually_and_never_tells(codes):
    for seed in range(4):
        secret = codes.draw(Stream(seed))
        lines = race(codes, secret, codes.length + 7)
        assert len(set(guesses_of(lines)) - {secret}) == codes.length + 7
        left = [run_to_end(count_possible(codes, lines[:row])) for row in range(len(lines) + 1)]
        checked = left.index(1)
        assert codes.length + 1 <= checked <= codes.length + 4
        assert len(set(left[: checked + 1])) == checked + 1


def test_the_house_stops_when_the_list_runs_out():
    assert guesses_of(race(PAIR, "warm", 5)) == ["cold"]


def test_the_menus_can_import_the_solver_without_numpy():
    program = (
        "import sys; from game.games.arti_eksi.bots import guessers, review; sys.exit('numpy' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", program], cwd=Path(guessers.__file__).parents[4]).returncode
        == 0
    )
