from dataclasses import replace

import msgspec
import pytest

from game.core.choosing import Pick
from game.core.errors import Illegal, Refusal, WrongOption
from game.core.game import PartyTable
from game.core.match import Seat
from game.core.seating import line_up
from game.games.arti_eksi.quiz_mode import QUIZ
from game.games.arti_eksi.rounds import ROUNDS
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for, contradicted, marks_for
from game.games.arti_eksi.rules.codes import Numbers
from game.games.arti_eksi.rules.options import QuizOptions
from game.games.arti_eksi.rules.quiz import Quiz, QuizDeal, QuizSheet
from game.games.arti_eksi.scenes import faults, tokens
from game.games.arti_eksi.scenes.phone_rounds import QuizPad
from tests.games.arti_eksi.table import Table
from tools.bench_codes import blind_gains
from tools.driver import crowd
from tools.screens.arti_eksi import press

SHEET = QuizSheet("758", "725", (("723", "317", "758"),))
REASONS = ("No match", "Too few matches", "Too many matches", "The places do not fit")


def right_offer(view):
    (place,) = [at for at, code in enumerate(view.offers) if not contradicted(code, view.lines)]
    return place


def dealt(sheet):
    setup = QUIZ.setup(1, line_up(2, 0), QuizOptions(count=1))
    return Quiz(setup, Numbers(3), QuizDeal("", (sheet,)))


@pytest.mark.parametrize(
    "options",
    [{}, {"offers": 2}, {"length": 5}, {"words": "en"}, {"words": "tr", "length": 5}, {"words": "ja"}],
)
def test_the_one_offer_that_fits_becomes_the_next_guess_until_it_is_the_secret(options):
    table = Table(QUIZ, ("easy", "hard"), count=4, **options)
    table.runner.play_out()
    clues, asked = (
        iter(table.logged("clue")),
        zip(table.logged("offered"), table.logged("answered"), strict=True),
    )
    assert len(table.logged("game_ended")) == 4
    for ended in table.logged("game_ended"):
        lines, expected = [], None
        for clue in clues:
            assert clue["seat"] is None and expected in (None, clue["guess"])
            assert (clue["plus"], clue["minus"]) == clue_for(ended["secret"], clue["guess"])
            if clue["guess"] == ended["secret"]:
                break
            lines.append(Line(clue["guess"], (clue["plus"], clue["minus"])))
            offered, answered = next(asked)
            (expected,) = [code for code in offered["offers"] if not contradicted(code, lines)]
            assert offered["offers"][answered["right"]] == expected
            assert len(set(offered["offers"])) == options.get("offers", 3)
        assert 1 <= len(lines) <= 3
    assert table.replayed().scores == table.match.scores


@pytest.mark.parametrize("offers", [2, 3])
def test_each_wrong_animal_code_goes_against_one_mark_of_the_newest_guess(offers):
    match = Table(QUIZ, symbols="animals", count=9, offers=offers).match
    while due := match.due():
        match.apply(due.t_ns, due.action)
        view = match.view(None)
        if view.offers:
            earned = (marks_for(code, view.lines[-1].guess) for code in view.offers)
            faults = [sum(map(str.__ne__, marks, view.marks)) for marks in earned]
            assert faults == [place != right_offer(view) for place in range(offers)]


@pytest.mark.parametrize("options", [{}, {"offers": 2}, {"length": 4}, {"symbols": "animals"}])
def test_a_marked_quiz_has_an_unscored_practice_and_keeps_its_marks_to_the_end(options):
    table, asked = Table(QUIZ, practice=True, marked=True, **options), []
    while not table.match.over:
        view = table.match.view(None)
        if view.question and not view.question.reveal:
            asked.append((view.number, bool(view.marks)))
            assert view.practice == (view.number == 0)
            assert view.scores == (4 * max(0, len(asked) - 2), 0)
            found = [faults.fault_of(code, view.lines, view.marks) for code in view.offers]
            assert [at for at, fault in enumerate(found) if not fault] == [right_offer(view)]
            table.do(Pick(0, right_offer(view)))
            if view.practice:
                assert set(view.marks) == {"here", "elsewhere", "absent"}
                table.do(Pick(1, (right_offer(view) + 1) % len(view.offers)))
        table.wait()
    assert list(dict.fromkeys(asked)) == [(0, True), (1, True), (2, True), (3, True)]
    assert asked.count((0, True)) == 1 and max(map(asked.count, asked)) <= 2
    assert not table.match.feats(1) and table.replayed().scores == table.match.scores


def test_the_rules_card_teaches_one_mark_at_a_time(driver):
    driver.app.launcher.show_rules(QUIZ.setup(1, crowd(3), QuizOptions(marked=True)))
    meanings, seen = {"Stays here", "Must move", "Not in it"}, set()
    for _second in range(6):
        driver.wait(1)
        (shown,) = meanings.intersection(driver.texts())
        seen.add(shown)
    assert seen == meanings


def test_a_stored_gentle_quiz_marks_its_practice_and_its_first_secret_alone():
    options = QuizOptions(practice=True, gentle=True)
    assert [options.is_marked(sheet) for sheet in range(4)] == [True, True, False, False]


def test_the_right_pick_is_worth_a_try_and_a_wrong_one_s_reason_stays_long_enough_to_read(driver):
    scene = driver.play(QUIZ.name, crowd(2), {"marked": True})
    driver.until(lambda: scene.view.question)
    right = right_offer(scene.view)
    press(driver, 0, f"offer{right + 1}")
    press(driver, 1, f"offer{(right + 1) % 3 + 1}")
    driver.until(lambda: driver.shows("Worth a try!"))
    driver.wait(3.4)
    assert driver.shows("Worth a try!") and driver.shows("The safe says")


@pytest.mark.parametrize("junior", [False, True])
def test_a_show_s_quizzes_are_marked_and_only_a_juniors_first_has_a_practice_but_not_in_a_finale(junior):
    quiz = next(each for each in ROUNDS.show if each.key == "code-quiz")
    plans = [
        each.plan(PartyTable([replace(seat, junior=junior) for seat in line_up(3, 0)], taught=taught)).options
        for taught in ([], ["code-quiz"], ["code-quiz-animals"])
        for each in (quiz, ROUNDS.burst)
    ]
    assert [(each.practice, each.marked) for each in plans] == [
        (junior, True),
        (False, True),
        *[(False, True)] * 4,
    ]


def test_a_fault_names_the_mark_and_the_place_that_go_against_each_other():
    lines, marks = [Line("725", Clue(1, 1))], marks_for("758", "725")
    assert [faults.fault_of(code, lines, marks) for code in ("458", "752", "785", "789")] == [
        ("7", "here", 0),
        ("2", "absent", 2),
        ("5", "elsewhere", 2),
        ("5", "elsewhere", None),
    ]


def test_a_phone_shows_the_big_screen_s_tokens():
    match = dealt(SHEET)
    match.apply(match.due().t_ns, match.due().action)
    pad, view = QuizPad(match.setup, 0), match.view(0)
    (counted,) = pad.screen(view).info[1].rows
    assert [each.icon.art for each in counted.right] == ["icons/pin", "icons/swap"]
    (marked,) = pad.screen(replace(view, marks=marks_for("758", "725"))).info[1].rows
    assert [(each.marks, each.icon.art) for each in marked.left] == [
        ("7", "icons/pin"),
        ("2", "icons/cross"),
        ("5", "icons/swap"),
    ]


def test_a_clue_is_told_without_digits():
    assert marks_for("758", "725") == ("here", "absent", "elsewhere")
    assert tokens.in_words(Clue(1, 2)) == "One in the right place\nTwo in another place"
    earned = (Clue(0, 0), Clue(1, 0), Clue(1, 2), Clue(2, 0))
    assert tuple(tokens.mismatch(each, Clue(1, 1)) for each in earned) == REASONS


def test_it_ends_when_nobody_picks():
    table = Table(QUIZ)
    table.runner.play_out()
    assert table.match.over and table.match.scores == [0, 0] and table.match.now < 150e9


def test_equal_scores_go_to_the_quicker_seat():
    table = Table(QUIZ, (None,) * 4, count=1)
    while not table.match.over:
        view = table.match.view(None)
        if view.question and not view.question.reveal:
            for seat in (0, 1, 3, 2):
                table.do(Pick(seat, right_offer(view)))
        table.wait()
    assert table.match.scores[2] == table.match.scores[3]
    assert table.match.places() == [1, 2, 4, 3]
    assert table.logged("game_ended")[0]["winners"] == [0]


def test_no_view_shows_the_secret_or_a_pick_before_the_reveal():
    longer = QuizSheet("759", "725", (*SHEET.questions, ("759", "123", "456")))
    matches = [dealt(SHEET), dealt(longer)]
    for offer, match in enumerate(matches):
        match.apply(match.due().t_ns, match.due().action)
        match.apply(match.now, Pick(0, offer))
    assert all(matches[0].view(seat) == matches[1].view(seat) for seat in (None, 1))
    for match in matches:
        match.apply(match.due().t_ns, match.due().action)
    assert matches[0].view(None) != matches[1].view(None)


@pytest.mark.parametrize(
    "offers", [("759", "317", "758"), ("723", "317", "123"), ("723", "317", "759"), ("758",)]
)
def test_a_deal_that_breaks_the_rules_is_refused(offers):
    with pytest.raises(Illegal):
        dealt(msgspec.structs.replace(SHEET, questions=(offers,)))


def test_a_tiny_word_list_is_refused(tmp_path):
    path = tmp_path / "two.txt"
    path.write_text("star\nmilk\n")
    with pytest.raises(Refusal, match="too few words"):
        Table(QUIZ, words=str(path))


def test_the_length_and_the_offers_follow_the_words_and_the_table():
    assert QUIZ.validate(QUIZ.defaults, line_up(6, 2)) == QuizOptions(length=3, offers=3)
    assert QUIZ.validate(QuizOptions(words="en"), line_up(7, 0)) == QuizOptions(
        length=4, words="en", offers=2
    )
    with pytest.raises(WrongOption, match="4 or 5 letters"):
        QUIZ.validate(QuizOptions(words="en", length=3), line_up(2, 0))


@pytest.mark.parametrize("marked", [False, True])
def test_looks_give_little_away(marked):
    assert max(blind_gains(Numbers(3), 3, 100, marked).values()) < 10


def test_looks_give_little_away_in_a_show_s_four_digit_quiz():
    assert max(blind_gains(Numbers(4), 3, 100, True, 2).values()) < 10


def test_a_harder_bot_scores_more():
    table = Table(QUIZ, ("easy", "normal", "hard"), count=9)
    table.runner.play_out()
    assert table.match.places() == [3, 2, 1]


def test_people_play_it_with_their_own_keys_and_see_why_an_offer_is_wrong(driver):
    child, parent = crowd(2)
    scene = driver.play(QUIZ.name, (replace(child, junior=True), parent), {"count": 1, "symbols": "digits"})
    while not scene.view.over:
        driver.until(lambda: scene.view.over or (scene.view.question and not scene.view.question.reveal))
        if not scene.view.over:
            driver.wait(0.6)
            right = right_offer(scene.view)
            press(driver, 0, f"offer{(right + 1) % 3 + 1}")
            press(driver, 1, f"offer{right + 1}")
            clue = scene.view.lines[-1].clue
            assert tokens.in_words(clue) in driver.texts()
            before = sum(map(driver.texts().count, REASONS))
            driver.wait(1.5)
            assert sum(map(driver.texts().count, REASONS)) == before + 2
    assert scene.view.scores == (0, 4 * (len(scene.view.lines) - 1))
    driver.until(lambda: driver.top is not scene, 3)


@pytest.mark.parametrize("offers", [2, 3])
def test_a_juniors_question_is_answered_by_looking_for_the_one_lit_animal(offers):
    seats = [replace(seat, junior=True) for seat in line_up(2, 0)]
    options = next(each for each in ROUNDS.show if each.key == "code-quiz").plan(PartyTable(seats)).options
    seen = set()
    for seed in range(20):
        setup = QUIZ.setup(seed, seats, replace(options, offers=offers))
        match = QUIZ.start(setup, QUIZ.deal(setup, None), None)
        while due := match.due():
            match.apply(due.t_ns, due.action)
            if (view := match.view(None)).offers:
                animal, mark = view.lines[-1].guess[view.lit], view.marks[view.lit]
                fitting = [at for at, code in enumerate(view.offers) if (animal in code) == (mark == "here")]
                assert fitting == [right_offer(view)]
                seen.update(view.marks)
    assert seen == {"here", "absent"}


def test_a_brisk_quiz_shows_the_times_moves_on_soon_and_opens_the_safe(driver):
    seats = (Seat("Kid", junior=True), Seat("Dad", avatar=1))
    scene = driver.play(QUIZ.name, seats, {"one_clue": True, "brisk": True, "count": 1})
    for lines in (1, 2):
        driver.until(lambda: len(scene.view.lines) == lines, 3)  # noqa: B023
        driver.wait(3 - lines)
        driver.press("IOP"[scene.session.runner.match._rights[0][lines - 1]])
        driver.wait(0.5)
        driver.press("Q")
        driver.wait(1.4)
        time = f"{scene.view.question.reveal.times_ns[1] / 10**9:.2f} s"
        assert driver.texts().count(time) == 2 and driver.shows("Time to beat") and not driver.faults()
    driver.until(lambda: scene.view.secret, 3)
    driver.wait(1)
    assert driver.shows("It is open!") and not driver.faults()
