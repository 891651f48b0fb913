from game.engine.box import Box
from game.ui.layout import FILL, Content, Weight, column, grid, row, text_width
from tools.driver import shoot

BOX = Box(100, 200, 1000, 400)


def spans(boxes):
    return [(box.x, box.w) for box in boxes]


def test_weights_share_what_fixed_and_content_children_leave():
    assert spans(row(BOX, [100, FILL, Content(240), Weight(2)], 20)) == [
        *((100, 100), (220, 200), (440, 240), (700, 400))
    ]


def test_without_weights_the_children_are_aligned():
    assert spans(row(BOX, [100, 100])) == [(500, 100), (600, 100)]
    assert column(BOX, [100], level="bottom") == [Box(100, 500, 1000, 100)]


def test_only_content_shrinks_where_room_is_short():
    assert spans(row(BOX, [400, Content(400), Content(800)])) == [(100, 400), (500, 200), (700, 400)]


def test_a_grid_is_in_reading_order():
    assert grid(BOX, 2, [100, FILL])[1:3] == [Box(600, 200, 500, 100), Box(100, 300, 500, 300)]


def test_text_fits_a_box_of_its_own_size_without_shrinking():
    def paint(canvas):
        canvas.text("Label", row(BOX, [text_width("Label", 40), FILL])[0], 40)

    assert [mark.size for mark in shoot(paint).marks] == [40]
