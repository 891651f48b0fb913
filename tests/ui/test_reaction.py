import pytest

from game.core.choosing import Reveal
from game.ui.reaction import face_for, fooled


@pytest.mark.parametrize(
    ("picks", "face", "count"),
    [
        ((0, 0, 0), "dizzy", 0),
        ((0, 0, 1), None, 0),
        ((0, 1, 2), "gasp", 0),
        ((1, 2, None), "laugh", 0),
        ((0, 0, 1, 1, 1, 1), "laugh", 4),
        ((0, 0, 1, 1, 1, 2), None, 0),
        ((None, None), None, 0),
    ],
)
def test_the_keeper_s_face_follows_the_picks(picks, face, count):
    ranks = tuple(0 if pick == 0 else None for pick in picks)
    reveal = Reveal(0, picks, picks, ranks, (0,) * len(picks))
    assert (face_for(reveal), fooled(reveal)) == (face, count)
