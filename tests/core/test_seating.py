from game.core.match import MAX_SEATS, Seat
from game.core.seating import free_avatar, line_up


def test_people_come_before_bots():
    assert line_up(2, 1) == (Seat("Fox"), Seat("Whale", avatar=1), Seat("Axolotl", "normal", 2))


def test_a_full_table_shares_no_name_or_avatar():
    seats = line_up(3, 5)
    assert len({seat.name for seat in seats}) == len({seat.avatar for seat in seats}) == MAX_SEATS


def test_too_long_a_line_up_is_left_for_the_mode_to_refuse():
    assert len(line_up(9, 9)) == 18


def test_a_free_avatar_is_sought_in_either_direction_and_round_the_end():
    seats = [Seat("", avatar=avatar) for avatar in (0, 1, 7)]
    assert free_avatar(seats) == free_avatar(seats, start=7) == 2
    assert free_avatar(seats, start=1, step=-1) == 6


def test_with_no_avatar_free_the_wanted_one_is_shared():
    assert free_avatar(line_up(8, 0), start=11) == 3
