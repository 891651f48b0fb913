"""Trust me!: its rules, what each seat may know, its remarks, and playing it by keys and by phone."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from game.core.choosing import Pick
from game.core.errors import Illegal
from game.core.game import PartyTable
from game.core.match import MS, SECOND
from game.core.paths import ASSETS
from game.core.phone_screen import Tap
from game.core.seating import line_up
from game.games.algoritmi.friends_mode import FRIENDS
from game.games.obake.bucket_mode import BUCKET
from game.games.obake.rounds import ROUNDS
from game.games.obake.rules.actions import Next
from game.games.obake.rules.bucket import (
    BEST_LIAR,
    WETTEST,
    BucketDeal,
    BucketMatch,
    Step,
    Trick,
    Turn,
    deal_turns,
    heaps_of,
)
from game.games.obake.scenes.bucket import words
from game.games.obake.scenes.bucket.phone import BucketPad
from tools.driver import crowd
from tools.people import People
from tools.screens.bucket import play_turn, reach


def go_on(match, until):
    while match.view(None).step is not until:
        match.apply(match.due().t_ns, Next())
    return match


def begun(people=3, double=False, spare=0):
    """Seat 0 is the trickster, and the heaps are 4, 6 and 8, or 2, 4 and 6 for four."""
    setup = BUCKET.setup(1, line_up(people, 0), BUCKET.defaults)
    return go_on(BucketMatch(setup, BucketDeal((Turn(0, heaps_of(setup), spare, double),))), Step.HIDING)


def pick(match, *presses):
    """A second apart. After a press that hides the bucket, the quiet is waited out, as is a dare."""
    for seat, door in presses:
        if match.apply(match.now + SECOND, Pick(seat, door)) and match.view(None).hiding:
            go_on(match, Step.POINTING)
        elif match.view(None).speech:
            go_on(match, Step.PICKING)
    return match


@pytest.mark.parametrize("double", [False, True])
def test_the_dry_take_their_heap_and_the_trickster_is_paid_for_each_victim(double):
    for bucket, claim, *picks in product(range(3), repeat=4):
        match = go_on(pick(begun(double=double), (0, bucket), (0, claim), *enumerate(picks, 1)), Step.SPILLED)
        pay = 8 * picks.count(bucket) + 5 * (claim == bucket and bucket in picks)
        sweets = [pay, *(0 if door == bucket else (4, 6, 8)[door] for door in picks)]
        assert match.scores == [each * (1 + double) for each in sweets]
        assert match.feats(0).get(BEST_LIAR, 0) == picks.count(bucket) * (claim == bucket)
        assert match.feats(1) == ({WETTEST: 1} if picks[0] == bucket else {})


@pytest.mark.parametrize("seats", range(2, 9))
def test_everyone_is_the_trickster_equally_often_and_an_idle_round_ends(seats):
    table = PartyTable(line_up(seats, 0))
    plan = next(each for each in ROUNDS.show if each.key == "obake-bucket").plan(table)
    setup = plan.mode.setup(seats, table.seats, plan.options)
    dealt = deal_turns(setup)
    counts = Counter((turn.trickster, turn.double) for turn in dealt.turns)
    assert len({(counts[seat, False], counts[seat, True]) for seat in range(seats)}) == 1
    assert 5 <= len(dealt.turns) <= 8 and {len(turn.heaps) for turn in dealt.turns} == {3 if seats < 7 else 2}
    match = BucketMatch(setup, dealt)
    while not match.over:
        match.apply(match.due().t_ns, Next())
    assert match.scores == [0] * seats


@pytest.mark.parametrize("seat", [None, 1, 2, 3])
def test_no_view_or_event_tells_the_bucket_or_another_players_door(seat):
    seen = set()
    for bucket, door, spare in product(range(3), repeat=3):
        match, story = begun(4, spare=spare), []
        for press in (
            Pick(0, door),
            Pick(0, bucket),
            Next(),
            Pick(0, 1),
            *map(Pick, (0, 1, 1), (door, bucket, door)),
        ):
            story += [*match.apply(match.now + SECOND, press), match.view(seat)]
        seen.add(tuple(story))
        assert match.view(0).own_bucket == bucket
    assert len(seen) == 1


def test_presses_out_of_turn_do_nothing_and_a_bounce_does_not_point():
    match = pick(begun(), (1, 0))
    assert match.view(None).step is Step.HIDING
    pick(match, (0, 2)).apply(match.now + 200 * MS, Pick(0, 2))
    assert pick(match, (2, 0)).view(None).step is Step.POINTING
    go_on(pick(match, (0, 1), (0, 0), (1, 0), (1, 2)), Step.OPENING)
    assert match.view(None).trick.picks == (None, 2, None)
    with pytest.raises(Illegal):
        match.apply(match.now, Pick(1, 3))
    with pytest.raises(Illegal):
        match.apply(match.now, Next())


def test_the_last_press_hides_the_bucket_and_a_phone_marks_it_only_meanwhile():
    match = begun()
    pad = BucketPad(match.setup, 0)

    def marked():
        (doors,) = pad.screen(match.view(0)).controls
        return [door.action for door in doors.buttons if door.look == "chosen"]

    for action in ("offer1", "offer3", "offer2"):
        match.apply(match.now + 900 * MS, pad.action(match.view(0), Tap(action)))
        assert marked() == [action]
    assert go_on(match, Step.POINTING).view(0).own_bucket == 1 and marked() == []


def test_with_a_junior_every_dare_has_a_picture():
    child, *adults = line_up(3, 0)
    setup = BUCKET.setup(1, (replace(child, junior=True), *adults), BUCKET.defaults)
    view = pick(begun(), (0, 0), (0, 0)).view(None)
    pictures = {words.dare_picture(replace(view, turn=turn), setup) for turn in range(len(words.DARES))}
    assert len(pictures) == 8 and all((ASSETS / "art" / f"{name}.svg").exists() for name in pictures)


def test_a_trickster_who_is_too_late_gets_the_spare_door_and_no_stamp():
    match = go_on(pick(go_on(begun(spare=2), Step.PICKING), (1, 2)), Step.SPILLED)
    trick = match.view(None).trick
    assert (trick.bucket, trick.claim, trick.soaked, match.feats(0)) == (2, None, [1], {})


def test_the_dare_holds_until_the_trickster_presses_and_picking_waits_for_it():
    match = pick(begun(), (0, 0))
    match.apply(match.now + SECOND, Pick(0, 1))
    began_ns, pad = match.now, BucketPad(match.setup, 0)
    assert not match.apply(began_ns + 300 * MS, Pick(0, 1)) and not match.apply(began_ns + SECOND, Pick(1, 1))
    assert match.view(None).step is Step.DARE and match.due().t_ns == began_ns + 8 * SECOND
    assert pad.screen(match.view(0)).offers("offer1")
    match.apply(began_ns + 2 * SECOND, pad.action(match.view(0), Tap("offer1")))
    assert match.view(None).claim == 1 and match.view(None).question.picked == set()


@pytest.mark.parametrize("junior", [False, True])
def test_the_others_cover_their_eyes_and_only_a_junior_gets_a_picture_and_no_decoy_line(driver, junior):
    first, *rest = line_up(3, 0)
    scene = driver.play("bucket", (replace(first, junior=junior), *rest))
    for step in play_turn(driver, scene, 1, 1, (0, 1)):
        art = driver.look().art
        names = [each.name for each in art]
        assert names.count("bucket/paws") == 2 * driver.shows("No peeking!") == 2 * (step == "hiding")
        assert driver.shows("last press") == (not junior and step in ("hiding", "picking"))
        assert ("show/microphone" in names) == driver.shows("Done?") == (step == "dare")
        if junior and step == "dare":
            picture = words.dare_picture(scene.view, scene.setup)
            assert next(each.box.h for each in art if each.name == picture) > 400


@pytest.mark.parametrize("mode", [BUCKET, FRIENDS])
def test_a_juniors_rules_card_has_a_few_words_for_each_step(driver, mode):
    first, *rest = line_up(3, 0)
    setup = mode.setup(1, (replace(first, junior=True), *rest), mode.defaults)
    driver.context.launcher.play(setup, hands_free=True)
    lines = driver.top.lesson.lines
    assert len(lines) == 3 and all(len(line.split()) <= 4 and driver.shows(line) for line in lines)
    assert driver.faults() == []


def trick(trickster, bucket, claim, *picks):
    return Trick(trickster, (2, 3, 4), bucket, claim, picks, ())


@pytest.mark.parametrize(
    ("past", "remarks"),
    [
        ([trick(0, 1, None, None, 1, 1)], [(words.ALL_SOAKED, 0)]),
        ([trick(0, 1, 1, None, 1, 0)], [(words.BELIEVED_A_LIE, 1)]),
        ([trick(0, 1, 0, None, 0, 1)], [(words.FOOLED_BY_TRUTH, 2)]),
        ([trick(0, 1, 1, None, 0, 2)], [(words.SEEN_THROUGH, 0), (words.NOT_TRUSTED, 0)]),
        ([trick(0, 1, 0, None, 0, 2)], [(words.ALL_DRY, 0)]),
        ([trick(0, 1, 0, None, None, None)], []),
        ([trick(0, 1, 0, None, 1, 0), trick(1, 2, None, 2, None, 0)], [(words.REVENGE, 0)]),
        ([trick(0, 1, 0, None, 0, 1), trick(1, 2, None, 0, None, 2)], [(words.SOAKED_AGAIN, 2)]),
    ],
)
def test_the_host_remarks_only_on_what_happened(past, remarks):
    assert list(words.remarks_on(past)) == remarks


def test_a_phone_has_doors_only_while_its_owner_may_choose():
    match = begun()
    pads = [BucketPad(match.setup, seat) for seat in range(3)]
    for seat, step, choosers in ((0, Step.HIDING, [0]), (0, Step.POINTING, [0]), (1, Step.PICKING, [1, 2])):
        go_on(match, step)
        assert [pad.seat for pad in pads if pad.screen(match.view(pad.seat)).offers("offer3")] == choosers
        match.apply(match.now + SECOND, pads[seat].action(match.view(seat), Tap("offer3")))
    assert pads[1].screen(go_on(match, Step.OPENING).view(1)).info[1].text == "Look at the big screen"
    assert pads[1].screen(go_on(match, Step.SPILLED).view(1)).info[1].text == "Splash!"


@pytest.mark.parametrize(("claim", "stamp"), [(1, "LIAR!"), (0, "HONEST!")])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_turn_by_keys_ends_with_a_stamp_and_a_remark(driver, claim, stamp, reduced_motion):
    driver.context.settings.reduced_motion = reduced_motion
    scene = driver.play("bucket", crowd(3))
    stamped = [name for name in play_turn(driver, scene, 1, claim, (1, 1)) if driver.shows(stamp)]
    assert stamped == ["spilled"]
    assert scene.view.scores[scene.view.trickster] == (21 if stamp == "LIAR!" else 16) and scene.host.speaking


def test_the_picture_is_the_same_wherever_the_bucket_is(driver):
    driver.context.settings.reduced_motion = True
    pictures = set()
    for bucket in range(3):
        driver.home()
        turn = play_turn(driver, driver.play("bucket", crowd(3)), bucket, 0, (1, 2))
        steps = zip(range(4), turn, strict=False)
        pictures.add(tuple(driver.look().items for _step in steps))
    assert len(pictures) == 1


def test_a_click_on_a_door_picks_it_for_the_first_person(driver):
    scene = driver.play("bucket", line_up(1, 1))
    driver.until(lambda: scene.view.step is Step.PICKING and scene.view.trickster == 1)
    driver.click((1300, 400))
    reach(driver, scene, Step.OPENING)
    assert scene.view.trick.picks == (2, None)


def test_simulated_people_play_it_to_the_end(driver):
    first, *rest = line_up(3, 0)
    scene = driver.play("bucket", (replace(first, junior=True), *rest), {"laps": 1})
    people = People(driver, ["easy", "normal", "hard"])
    driver.until(lambda: people.act() or driver.top is not scene)
    assert [len(person.answers) for person in people.seated] == [4, 4, 4]
