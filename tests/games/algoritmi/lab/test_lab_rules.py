"""The lab's rules, ladder and exam. Reading on spoils a few levels."""

from dataclasses import replace

import pytest
from msgspec import structs

from game.core.chance import Stream
from game.core.errors import Illegal, Refusal, WrongOption
from game.core.match import Seat
from game.core.mode import run_to_end
from game.core.runner import Runner, verify
from game.games.algoritmi.content import lab_levels, ladder
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.algorithms.columns import BLANK, balls, hung
from game.games.algoritmi.rules.card import Pair, is_answer
from game.games.algoritmi.rules.lab import recipes
from game.games.algoritmi.rules.lab.level import RULES
from game.games.algoritmi.rules.lab.match import Lab
from game.games.algoritmi.rules.lab.rule import mixed
from game.games.algoritmi.rules.lab.types import (
    AskExam,
    AskHint,
    Experiment,
    GiveUp,
    LabOptions,
    LabPhase,
    Predict,
    SetTests,
    stars_for,
)
from game.storage.store import Store
from tests.games.algoritmi.shorthand import column, columns, pairs
from tools import bench_lab, blind_play, make_ladder

ME = (Seat("Fox"),)
STREAM = Stream("lab tests")
TESTS = [columns("...."), columns("kkkk/kkkk"), *(mixed(fewest=1, most=6)(STREAM) for _ in range(300))]


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def begin(store, seats=ME, **options):
    return Runner.begin(LAB, LAB.setup(1, seats, LabOptions(**options)), store)


def act(runner, *actions):
    for action in actions:
        runner.apply(runner.match.now, action)
        runner.play_out()
    return runner.match.view(0)


def right(runner):
    return Predict(0, runner.match.level.secret.answer(runner.match.exam[0]))


def solve(runner):
    act(runner, AskExam(0))
    return [act(runner, right(runner)) for _test in range(3)][-1]


def test_the_sixty_rules_answer_any_test_and_all_differ():
    assert sorted(level.rule for level in ladder.levels()) == sorted(RULES) and len(RULES) == 60
    answers = {key: tuple(map(rule.answer, TESTS)) for key, rule in RULES.items()}
    assert all(is_answer(answer) for each in answers.values() for answer in each)
    assert len(set(answers.values())) == 60


@pytest.mark.parametrize(
    ("key", "worked"),
    [
        ("typist", "rkb./g..y>rbyw k.../r...>rwww"),
        ("sushi", "gb../y..r>rwwy gbv./y...>gbvw"),
        ("bubbles", "rgg./r..b>bwww"),
        ("alchemist", "y.rr/....>wwwg vv../....>wwwr"),
        ("computer", "rgbv/ry..>bvgr rgbv/b...>vrgb"),
        ("hats", "r.g./.b.y>ywbw"),
        ("chandelier", "rg.k/.bv.>rgvw"),
        ("times", "rrr./ggg.>wbby"),
        ("mines", "k.../.k..>bgbw"),
        ("phrase_book", "rg../gvr.>vkgw"),
        ("candles", ".r.g/....>yryg .r.g/b..b>wryg r.../....>rwww"),
        ("banana_skins", "rgbv/...y>rgbv"),
        ("drift", "..r./b...>wkww"),
    ],
)
def test_rules_do_what_their_explanations_say(key, worked):
    for test, answer in pairs(worked):
        assert RULES[key].answer(test) == answer


def test_the_shipped_ladder_is_what_its_tool_makes():
    assert [level.rule for level in ladder.levels()] == make_ladder.ORDER
    assert all(
        level.explanation == RULES[level.rule].explanation or not RULES[level.rule].explanation
        for level in ladder.levels()
    )
    for number in (2, 44):
        assert make_ladder.make(number) == ladder.level(number)
    pars = [sum(level.par for level in ladder.levels()[first : first + 20]) for first in (0, 20, 40)]
    assert pars[0] < pars[1] < pars[2]


def test_invented_levels_are_stable_and_neighbours_read_the_test_differently():
    made = [ladder.level(number) for number in range(61, 65)]
    starts = [level.secret.program[0].kind for level in made]
    assert len(set(starts)) == 4
    ladder._invented.clear()
    assert ladder.level(61) == made[0] and recipes.parse(made[0].rule).text == made[0].rule


def test_experiments_hints_and_wrong_answers_are_counted(store):
    runner = begin(store, level=1)
    view = act(runner, Experiment(0, columns("wwww/rg..")))
    assert view.pairs[-1] == pairs("..../rg..>wwgr")[0] and view.summary.experiments == 1
    assert (view.type, view.name) == (None, None)
    assert (act(runner, AskHint(0)).type, runner.match.view(0).name) == ("position", None)
    assert act(runner, AskHint(0)).name == "The Bat"
    view = act(runner, AskHint(0))
    assert view.entries[-1].source == "hint" and view.summary.experiments == 5
    act(runner, AskExam(0))
    act(runner, right(runner))
    view = act(runner, Predict(0, column("vyvy")))
    assert view.entries[-1].missed and view.phase is LabPhase.EXPERIMENTING
    assert (len(view.entries), view.summary.experiments) == (5, 7)
    view = solve(runner)
    assert view.summary.solved and view.summary.stars == stars_for(7, view.summary.par)
    assert verify(LAB, runner.replay()).summary() == view.summary


def test_stars_go_by_par():
    assert [stars_for(count, 5) for count in (0, 5, 6, 10, 11)] == [3, 3, 2, 2, 1]


@pytest.mark.parametrize(
    "action",
    [
        Experiment(0, ladder.level(1).opening),
        Experiment(0, (("red",), ("red",))),
        Experiment(0, (("pink",) * 4, ("red",) * 4)),
        Predict(0, column("wwww")),
        SetTests(tuple(TESTS[:3])),
    ],
)
def test_a_refused_action_costs_nothing(store, action):
    runner = begin(store, level=1)
    before = runner.match.view(0)
    with pytest.raises(Illegal):
        runner.apply(0, action)
    assert runner.match.view(0) == before


def test_the_view_does_not_depend_on_the_secret_or_the_later_exam_tests():
    """Both rules leave this opening as it is."""
    level = structs.replace(ladder.level(1), opening=columns("rrrr/rrrr"))
    other = structs.replace(level, rule="gaps", name="Another", type="colour", explanation="Another.")
    matches = [Lab(LAB.setup(1, ME, LAB.defaults), each) for each in (level, other)]
    assert matches[0].view(0) == matches[1].view(0)
    for match, later in zip(matches, (TESTS[3:5], TESTS[5:7]), strict=True):
        match.apply(0, AskExam(0))
        match.apply(0, SetTests((TESTS[2], *later)))
    assert matches[0].view(None) == matches[1].view(None)


@pytest.mark.parametrize("number", [3, 52])
def test_the_exam_fails_wrong_rivals_and_passes_the_rule(number):
    shares, sound = bench_lab.examine(ladder.level(number), bench_lab.Stopwatch())
    assert sound and sum(shares) / len(shares) >= 0.9


def exam_after(key, experiments):
    level = ladder.level(make_ladder.ORDER.index(key) + 1)
    seen = [Pair(test, level.secret.answer(test)) for test in (level.opening, *TESTS[2 : 2 + experiments])]
    return [Pair(test, level.secret.answer(test)) for test in run_to_end(lab_levels.exam(level, seen))]


@pytest.mark.parametrize("experiments", [0, 3, 8])
@pytest.mark.parametrize("key", ["newton", "candles", "sandwich"])
def test_copying_or_merging_the_columns_fails_the_exam(key, experiments):
    exam = exam_after(key, experiments)
    assert any(answer != BLANK for _test, answer in exam)
    for side in (0, 1):
        assert any(answer != hung(test[side]) for test, answer in exam)
        merged = [hung(a or b for a, b in zip(test[side], test[1 - side], strict=True)) for test, _ in exam]
        assert merged != [answer for _test, answer in exam]


@pytest.mark.parametrize("experiments", [0, 3, 8])
@pytest.mark.parametrize(("key", "colours"), [("trend", "rgyw"), ("mines", "bgrw")])
def test_the_exam_asks_for_each_of_a_rules_few_colours(key, colours, experiments):
    asked = {ball for _test, answer in exam_after(key, experiments) for ball in balls(answer)}
    assert asked == set(balls(column(colours)))


def test_a_bot_solves_a_level_and_its_replay_holds(store):
    runner = begin(store, (Seat("Bot", "normal"),), level=2)
    runner.play_out()
    assert runner.match.summary().solved and verify(LAB, runner.replay()).scores == runner.match.scores


def test_only_the_first_try_counts_on_the_ladder(store):
    runner = begin(store)
    act(runner, GiveUp(0))
    store.keep(runner)
    runner = begin(store, level=1)
    assert not solve(runner).summary.first_try
    store.keep(runner)
    assert ladder.climbed(store, "fox")[1].stars == 0
    assert begin(store).dealt.number == 2 and ladder.next_level(store, "Owl") == 1


def test_a_day_has_one_rule_for_everyone(store):
    options = LabOptions(day="2027-01-05")
    runner = begin(store, day=options.day)
    assert LAB.deal(LAB.setup(9, [Seat("Owl")], options), store) == runner.dealt
    assert run_to_end(ladder.find_level(replace(options, day="2027-01-06"))).rule != runner.dealt.rule
    result = solve(runner).summary
    assert (result.day, result.solved, result.experiments, result.stars) == (options.day, True, 0, 3)
    assert LAB.again(options).day is None


@pytest.mark.parametrize("options", [{"day": "soon"}, {"level": 0}, {"level": 1, "day": "2027-01-05"}])
def test_wrong_options_are_refused(options):
    with pytest.raises(WrongOption):
        LAB.setup(1, ME, LabOptions(**options))


def test_a_replay_of_an_unknown_rule_is_refused(store):
    runner = begin(store, level=1)
    act(runner, GiveUp(0))
    with pytest.raises(Refusal, match="no rule named"):
        verify(LAB, replace(runner.replay(), dealt=structs.replace(runner.dealt, rule="import os")))


def test_blind_play_tells_the_rule_only_at_the_end(tmp_path, capsys):
    def call(command, *words):
        status = blind_play.main([command, str(tmp_path / "solver.log"), *words])
        return status, "".join(capsys.readouterr())

    level = ladder.level(1)
    assert "..../RG.. > ..GR" in call("lab-try", "1=..../rg..")[1]
    assert call("lab-rate", "1=3")[0] == call("lab-try", "1=RG")[0] == call("lab-show", "0")[0] == 1
    shown = call("lab-exam", "1")[1]
    for _test in range(3):
        assert level.explanation not in shown and level.name not in shown
        shown = call("lab-answer", f"1={shown.split(' > ????')[0][-4:][::-1]}")[1]
    assert level.explanation in shown
    call("lab-rate", "1=4 Good")
    assert f"solved by 1 of 1, 1.0 experiments, par {level.par}, fun 4.0" in call("lab-summary")[1]
