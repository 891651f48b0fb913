import copy
import itertools
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import Illegal, Refusal
from game.core.match import SECOND, Pause, Resume, Seat, Timed
from game.core.runner import verify
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules import pace
from game.games.algoritmi.rules.actions import Choose, Claim, Deal, Hold, Next, Place, Reveal, TimeUp
from game.games.algoritmi.rules.board import READY_MADE, Pawn, solved_at, squares, winnings
from game.games.algoritmi.rules.card import Pair
from game.games.algoritmi.rules.summary import COPYCAT, LONE_PAWN
from game.games.algoritmi.rules.view import Phase
from game.storage.replays import read_action
from game.storage.store import Store
from tests.games.algoritmi.table import WRONG, Table, home_made, people


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def test_the_board_has_the_usual_answers_and_six_blanks():
    shown = {"".join(ball[0] if ball != "black" else "k" for ball in answer) for answer in READY_MADE}
    assert shown == set("wwww kkkk rrrr gggg bbbb vvvv yyyy wwwk wwkk wkkk wwwr wwrw wrww rwww".split())  # noqa: SIM905
    assert squares([]) == [*READY_MADE, *[None] * 6]


def test_building_a_known_answer_joins_its_square_and_blanks_never_run_out():
    assert squares([Pawn(0, READY_MADE[3]), Pawn(1, WRONG), Pawn(2, WRONG)]) == [
        *READY_MADE,
        WRONG,
        *[None] * 5,
    ]
    built = list(itertools.product(("green", "blue"), repeat=3))
    board = squares([Pawn(seat, (*balls, "red")) for seat, balls in enumerate(built[:7])])
    assert len(board) == len(READY_MADE) + 8 and board[-1] is None


def test_every_right_pawn_scores_and_the_first_gets_one_more():
    for answers in itertools.product((WRONG, READY_MADE[0]), repeat=5):
        pawns = [Pawn(seat, answer) for seat, answer in zip((3, 4, 0, 1, 2), answers, strict=True)]
        won = winnings(pawns, READY_MADE[0], 3)
        assert list(won) == [pawn.seat for pawn in pawns if pawn.answer != WRONG]
        assert list(won.values()) == [4, 3, 3, 3, 3][: len(won)]


@pytest.mark.parametrize(
    ("hits", "test"), [("yyyy", 1), ("nyyy", 2), ("ynyy", 3), ("yyny", 4), ("yyyn", None), ("nnnn", None)]
)
def test_a_card_is_solved_from_the_last_miss_on(hits, test):
    played = [[Pawn(0, READY_MADE[0] if hit == "y" else WRONG), Pawn(1, READY_MADE[0])] for hit in hits]
    assert solved_at(0, [Pair(((), ()), READY_MADE[0])] * 4, played) == test


@pytest.mark.parametrize(("tests", "points"), [(3, [1, 2, 5]), (4, [1, 2, 3, 5]), (7, [1, 2, 3, 3, 3, 3, 5])])
def test_the_rulebooks_points(store, tests, points):
    table = Table(store, 1, home_made(tests)).play_out(right={0})
    assert table.logged("test_scored", "points") == points
    assert table.match.scores == [sum(points) + tests]


def test_a_cards_own_points_leave_the_bonus_alone(store):
    table = Table(store, 2, home_made(3, points=(0, 4, 9))).play_out(right={0, 1})
    assert table.logged("test_scored", "scores") == [[1, 0], [5, 5], [15, 14]]


def test_the_event_tells_the_pawns_in_placing_order(store):
    table = Table(store, 2, home_made())
    table.play_test()
    table.play_test(right={0})
    answer = ["white", "red", "white", "white"]
    assert [(event.pop("event"), event) for event in table.events[::2]] == [
        ("round_started", {"card": 101, "gamemaster": None}),
        (
            "test_scored",
            {
                "pawns": [{"seat": 1, "answer": list(WRONG)}, {"seat": 0, "answer": answer}],
                "answer": answer,
                "points": 2,
                "scores": [3, 0],
            },
        ),
    ]


def test_the_first_place_moves_with_each_test_and_skips_the_gamemaster(store):
    table = Table(store, 4, home_made(), gamemaster="rotate")
    assert [table.play_test() for _ in range(4)] == [[1, 2, 3], [2, 3, 1], [3, 1, 2], [1, 2, 3]]


@pytest.mark.parametrize(
    ("seats", "gamemaster", "masters"),
    [
        (1, "computer", [None] * 4),
        (3, "computer", [None] * 4),
        (7, "computer", [None] * 7),
        (2, "rotate", [0, 1, 0, 1]),
        (3, "rotate", [0, 1, 2, 0, 1, 2]),
        (5, "rotate", [0, 1, 2, 3, 4]),
    ],
)
def test_rounds_gamemasters_and_openers(store, seats, gamemaster, masters):
    table = Table(store, seats, gamemaster=gamemaster).play_out(right=range(seats))
    assert table.logged("round_started", "gamemaster") == masters
    for index, played in enumerate(table.match.rounds):
        first = index if masters[index] is None else masters[index] + 1
        assert played.played[0][0].seat == first % seats
        assert {pawn.seat for pawn in played.played[-1]} == set(range(seats)) - {masters[index]}


def test_only_a_gamemaster_who_is_a_person_reveals_with_a_key(store):
    table = Table(store, 2, home_made(), gamemaster="rotate").until(Phase.STORY)
    assert table.match.due() is None  # they are reading aloud
    table.act(Next())
    table.act(Place(1, WRONG))
    assert table.match.phase is Phase.WAITING and table.match.due() is None
    with pytest.raises(Illegal, match="Only the gamemaster"):
        table.act(Reveal(1))
    table.act(Reveal(0))
    assert table.match.phase is Phase.GEARS

    table = Table(store, (Seat("B", "easy"), *people(1)), home_made(), gamemaster="rotate")
    table.until(Phase.PLACING).act(Place(1, WRONG))
    assert table.match.phase is Phase.GEARS


def test_the_chosen_test_goes_first_and_points_follow_the_order_of_play(store):
    card = home_made(choose_first=True)
    table = Table(store, 2, card).until(Phase.CHOOSING)
    assert table.match.view(0).round.tests == tuple(pair.test for pair in card.pairs)
    for seat, test in ((1, 0), (0, 4), (0, -1)):
        with pytest.raises(Illegal):
            table.act(Choose(seat, test))
    for test in (True, None):
        with pytest.raises(Refusal, match="test"):
            read_action(MODE, {"t_ns": 0, "kind": "choose", "seat": 0, "data": {"test": test}}, 1)
    table.act(Choose(0, 3))
    table.play_out()
    assert table.logged("test_scored", "answer") == [list(card.pairs[index].answer) for index in (3, 0, 1, 2)]
    assert table.logged("test_scored", "points") == [1, 2, 3, 5]


@pytest.mark.parametrize(("slow", "seconds"), [(False, 15), (True, 30)])
def test_a_player_who_runs_out_of_time_places_no_pawn(store, slow, seconds):
    table = Table(store, 2, home_made(), timer=15, slow=slow).until(Phase.PLACING)
    assert table.match.due().t_ns - table.match.now == seconds * SECOND
    with pytest.raises(Illegal):
        table.act(TimeUp())
    with pytest.raises(Illegal, match="Time is up"):
        table.act(Place(0, WRONG), after=seconds * SECOND + 1)
    table.wait()
    assert table.match.view(None).late == (0,)
    assert table.play_test(right={1}) == [1]
    assert table.match.scores == [0, 2]


def test_in_a_race_pawns_go_down_in_the_order_of_claiming(store):
    table = Table(store, 8, home_made(), race=True).until(Phase.PLACING)
    with pytest.raises(Illegal, match="not your turn"):
        table.act(Place(0, WRONG))
    for seat in (7, 2, 4):
        table.act(Claim(seat), after=SECOND)
    with pytest.raises(Illegal):
        table.act(Claim(2))
    table.act(Place(7, table.right))
    assert table.match.due().t_ns - table.match.now == pace.CLAIMED
    table.wait()  # seat 2 dithers
    table.act(Place(4, table.right))
    table.wait()  # and the rest never claim
    table.until(Phase.SCORING)
    assert table.match.scores == [0, 0, 0, 0, 1, 0, 0, 2]


def test_a_late_pawn_still_leaves_the_others_time_to_copy(store):
    table = Table(store, 2, home_made(), race=True).until(Phase.PLACING)
    table.act(Claim(0), after=pace.THINKING)
    table.act(Place(0, WRONG), after=SECOND)
    assert table.match.due().t_ns - table.match.now == pace.LAST_CALL


def test_text_moves_on_by_itself_unless_it_is_held(store):
    table = Table(store, 1, home_made()).until(Phase.STORY)
    assert table.match.due().action == Next()
    table.act(Hold())
    assert table.match.due() is None


def test_the_summary_counts_lone_and_copied_points(store):
    table = Table(store, 3, home_made(3))
    table.play_test(right={2})
    table.play_test(right={0, 1})
    table.play_test(right={0, 1, 2})
    summary = table.match.summary()
    assert (summary.lone, summary.copied) == ((0, 0, 2), (7, 5, 0))
    assert summary.cards[0].solved == (2, 2, 3)
    assert [table.match.feats(seat) for seat in range(3)] == [{COPYCAT: 7}, {COPYCAT: 5}, {LONE_PAWN: 2}]
    assert table.match.cards_seen() == [101]


def views(table):
    return [table.match.view(seat) for seat in (None, 0, 1)]


def in_step(store, cards, **options):
    """Plays two cards alike. Before each action it gives the first match, and whether their views agree."""
    tables = [Table(store, 2, card, **options) for card in cards]
    match = tables[0].match
    while not match.over:
        yield match, views(tables[0]) == views(tables[1])
        if match.turn is not None:
            action = Choose(match.turn, 0) if match.phase is Phase.CHOOSING else Place(match.turn, WRONG)
        elif match.phase is Phase.WAITING:
            action = Reveal(match.host)
        else:
            action = (
                Claim(match.unclaimed[0]) if match.unclaimed else (match.due() or Timed(0, Next())).action
            )
        for table in tables:
            table.act(action)


@pytest.mark.parametrize("options", [{}, {"race": True}, {"gamemaster": "rotate"}])
@pytest.mark.parametrize("index", range(4))
def test_no_view_holds_an_answer_before_it_is_revealed(store, index, options):
    card = home_made(choose_first=True)
    pairs = list(card.pairs)
    pairs[index] = pairs[index]._replace(answer=READY_MADE[1])
    for match, alike in in_step(store, (card, replace(card, pairs=tuple(pairs))), **options):
        assert alike == (not match.rounds or match.round.answered <= index)


def test_no_view_holds_a_test_before_it_is_turned_up(store):
    card = home_made()
    twin = replace(card, pairs=(*card.pairs[:3], card.pairs[3]._replace(test=(WRONG, WRONG))))
    for match, alike in in_step(store, (card, twin)):
        turned = match.round.answered + (match.phase is not Phase.SCORING) if match.rounds else 0
        assert alike == (turned < 4)


def test_no_view_holds_the_rule_or_an_unannounced_type_before_the_round_ends(store):
    twin = home_made(rule="lift", blocks="take 1", explanation="Else.", difficulty="hard", type="colour")
    for match, alike in in_step(store, (home_made(), twin), announce=False):
        assert alike == (match.phase is not Phase.EXPLAINING)


any_seat = st.integers(0, 2)
any_answer = st.sampled_from(
    [WRONG, ("red", "white", "white", "white"), ("red",) * 5, (None,) * 4, ("pink",) * 4]
)
moves = st.tuples(
    st.sampled_from(["due", Next(), Hold(), TimeUp(), Deal(), Pause(), Resume()])
    | st.builds(Place, any_seat, any_answer)
    | st.builds(Choose, any_seat, st.integers(-1, 3))
    | st.builds(Claim, any_seat)
    | st.builds(Reveal, any_seat)
    | st.just("due"),
    st.sampled_from([0, SECOND, 40 * SECOND]),
)


@given(moves=st.lists(moves, min_size=30, max_size=80), race=st.booleans(), rotate=st.booleans())
def test_any_actions_replay_alike_and_an_illegal_one_changes_nothing(tmp_path_factory, moves, race, rotate):
    gamemaster = "rotate" if rotate else "computer"
    store = Store(tmp_path_factory.getbasetemp() / "none")
    table = Table(store, 3, home_made(3, choose_first=True), race=race, timer=15, gamemaster=gamemaster)
    for action, after in moves:
        before = copy.deepcopy(vars(table.match))
        try:
            if action != "due":
                table.act(action, after)
            elif table.match.due():
                table.wait()
        except Illegal:
            assert action not in (Pause(), Resume()) or table.match.over
            assert vars(table.match) == before
    table.until()
    assert verify(MODE, table.runner.replay()).summary() == table.match.summary()
