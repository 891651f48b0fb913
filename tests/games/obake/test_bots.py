from collections import defaultdict
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import Stream
from game.core.match import MS, Pause, Seat, Timed
from game.core.runner import Runner, verify
from game.games.obake.bots import PROFILES, respond
from game.games.obake.content.dealer import deal
from game.games.obake.mode import MODE, ObakeMode
from game.games.obake.rules.actions import KeyPress, Show, Spot
from game.games.obake.rules.decks import BATH, DECKS
from game.games.obake.rules.referee import Referee
from tests.games.obake.playing import options_of

PLAYER_DATA = object()  # the mode never consults it
HELD = (Show, Spot)


class Masher:
    """Hits any key as soon as that no longer counts as a blind guess."""

    def __init__(self, seat, stream, keys):
        self.seat, self.stream, self.keys = seat, stream, keys

    def choose(self, view):
        return self.stream.choice(self.keys)

    def question(self, view):
        return view.own

    def plan(self, view):
        return self.answer(view.own)

    def answer(self, view):
        key = "take" if view.lit else self.choose(view)
        return Timed(view.shown_ns + self.stream.between(201, 260) * MS, KeyPress(self.seat, key))


class OnSight(Masher):
    """Goes for something that is pictured."""

    def choose(self, view):
        return self.stream.choice(view.card.items).shape

    def answer(self, view):
        if not view.lit:
            return super().answer(view)
        return (
            Timed(view.lit_ns + 250 * MS, KeyPress(self.seat, "take"))
            if view.card.item(view.lit.what)
            else None
        )


def play(levels, seed, mode=MODE, handicaps=(0,) * 8, **options):
    seats = tuple(Seat(level, level, handicap_ms=handicaps[seat]) for seat, level in enumerate(levels))
    runner = Runner.begin(mode, MODE.setup(seed, seats, options_of(**options)), PLAYER_DATA)
    runner.play_out()
    assert runner.match.over
    return runner.match


@pytest.mark.parametrize("rival", [Masher, OnSight])
@pytest.mark.parametrize("layout", ["direct", "spotlight"])
@pytest.mark.parametrize("deck", ["bath", "midnight"])
def test_even_the_easy_bot_beats_a_player_who_does_not_solve_the_card(rival, layout, deck):
    class Rigged(ObakeMode):
        def bot(self, setup, seat, stream):
            return rival(seat, stream, DECKS[deck].pieces) if seat == 0 else super().bot(setup, seat, stream)

    for seed in range(5):
        assert play(["easy", "easy"], seed, Rigged(), layout=layout, deck=deck).winners() == [1]


@pytest.mark.parametrize("layout", ["direct", "spotlight"])
@pytest.mark.parametrize("levels", [("easy", "normal"), ("normal", "hard")])
def test_each_level_beats_the_one_below(levels, layout):
    for seed in range(4):
        assert play(levels, seed, layout=layout, rules=list(BATH.optional)).winners() == [1]


def test_bots_are_slower_on_harder_cards_and_err_as_people_do():
    referee, stream = Referee(BATH, ("frog",)), Stream(1)
    times, slips = defaultdict(list), set()
    for card in deal(referee, 60, 1)[0] * 30:
        verdict, response = referee.judge(card), respond(PROFILES["normal"], referee, card, stream)
        times[verdict.kind].append(response.reaction_ns)
        if response.answer != verdict.answer:
            grabbed_instead = response.answer.what == verdict.answer.what
            slips.add(
                "manner" if grabbed_instead else "pictured" if card.item(response.answer.what) else "other"
            )
    assert mean(times["true"]) < mean(times["absent"]) < mean(times["absent+frog"])
    assert slips == {"manner", "pictured"}


def test_suggested_handicaps_level_an_uneven_match_within_a_few_rounds():
    handicaps, gaps = [0, 0], []
    for seed in range(4):
        match = play(["easy", "hard"], seed, handicaps=handicaps)
        handicaps = match.fair_handicaps()
        gaps.append(abs(match.scores[0] - match.scores[1]))
    assert gaps[0] > 40
    assert gaps[-1] < 25


@given(
    st.integers(0, 10**6),
    st.sampled_from(list(DECKS.values())),
    st.sampled_from(["direct", "spotlight"]),
    st.lists(st.tuples(st.integers(0, 900 * MS), st.integers(0, 1), st.integers(-1, 9)), max_size=60),
)
def test_any_presses_pauses_and_late_frames_end_in_a_replay_that_verifies(seed, deck, layout, moves):
    seats = (Seat("A", handicap_ms=300), Seat("B"), Seat("C", "easy"))
    options = {"deck": deck.name, "rules": list(deck.optional), "cards": 5, "layout": layout}
    runner = Runner.begin(MODE, MODE.setup(seed, seats, options_of(**options)), PLAYER_DATA)
    keys, now = MODE.bindings(runner.setup.options).actions, 0
    for delay, seat, key in moves:
        now += delay
        runner.advance(now, HELD)
        if runner.match.over:
            break
        runner.apply(now, Pause() if key < 0 else KeyPress(seat, keys[key % len(keys)]))
        if (late := runner.upcoming()) and isinstance(late.action, HELD) and late.t_ns <= now:
            runner.apply(now, late.action)
    runner.play_out()
    again = verify(MODE, runner.replay())
    assert again.summary() == runner.match.summary()
    assert min(again.scores) >= 0
