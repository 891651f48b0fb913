from dataclasses import replace

import pytest

from game.games.algoritmi.content.deck import printed
from tools import blind_play
from tools.blind_log import LETTERS

CARD = printed()[0]
ANSWERS = ["".join(LETTERS[ball] for ball in pair.answer) for pair in CARD.pairs]


@pytest.fixture
def log(tmp_path):
    return tmp_path / "solver.log"


@pytest.fixture
def call(log, capsys):
    def run(command, *words):
        status = blind_play.main([command, str(log), *words])
        return status, "".join(capsys.readouterr())

    return run


def test_an_answer_shows_only_after_its_guess_and_the_explanation_last(call):
    _, shown = call("show", "1-2")
    assert CARD.name in shown and printed()[1].name in shown
    for answer in ANSWERS:
        assert f"> {answer}" not in shown and CARD.explanation not in shown
        _, shown = call("guess", "1=bbbb")
        assert f"> {answer}" in shown
    assert CARD.explanation in shown
    assert call("guess", "1=bbbb")[0] == 1


def test_the_summary_tells_when_a_card_was_solved_and_how_it_was_liked(call):
    for guess in (ANSWERS[0], "BBBB", *ANSWERS[2:]):
        call("guess", f"1={guess}")
    call("rate", "1=4 A {nice} one")
    _, shown = call("summary")
    assert f"solved by 1 of 1, at test 3.0 of {len(ANSWERS)}, fun 4.0" in shown
    assert "solver +-++" in shown and "A {nice} one" in shown
    assert shown.count("not played") == len(printed()) - 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("guess", "1=WWWW", "2=WWW"), "should look like"),
        (("guess", "1=WWWW", "1=KKKK"), "twice"),
        (("guess", "1=WWWW", "99=WWWW"), "no card '99'"),
        (("rate", "1=5 Lovely"), "not been played"),
        (("summary",), "no log"),
    ],
)
def test_a_slip_records_nothing(call, log, words, cause):
    status, shown = call(*words)
    assert status == 1 and cause in shown and not log.exists()


def test_a_file_that_is_no_log_is_left_alone(call, log):
    log.write_text("my notes\n")
    status, shown = call("guess", "1=WWWW")
    assert status == 1 and "line 1" in shown and log.read_text() == "my notes\n"


def test_a_rewritten_card_starts_afresh(call, log):
    call("guess", "1=WWWW")
    assert blind_play.Log(log).guesses(replace(CARD, difficulty="hard")) == ["WWWW"]
    assert blind_play.Log(log).guesses(replace(CARD, story="Another story.")) == []
