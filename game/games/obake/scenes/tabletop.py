"""One deck's table: its plinths, pieces and keys, and what lights up on them."""

from collections.abc import Collection, Sequence

from game.core.controllers import Cap, Controller
from game.core.language import _
from game.core.match import Seat
from game.core.seating import has_junior
from game.engine.box import SCREEN, Box, Point
from game.engine.canvas import Canvas, kept
from game.games.obake.content import words
from game.games.obake.content.table import table_for
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import ABSENT, Answer, Verdict
from game.games.obake.rules.referee import Referee
from game.games.obake.rules.spotlight import TAKE
from game.games.obake.scenes import signs
from game.games.obake.scenes.cards import draw_piece
from game.ui import layout, parts, theme
from game.ui.context import AppContext

People = Sequence[tuple[Seat, Controller]]

_PICTURED_KEYS = 5  # with more pieces, a junior's keys have no room for pictures


@kept
def draw_plinth(canvas: Canvas, place: Box, time: str = "") -> None:
    """`place` holds the plinth and, in the square at its top, the piece."""
    height = place.w * 0.45
    plinth = Box(place.x, place.bottom - height, place.w, height)
    canvas.glow(plinth.inset(-place.w * 0.12, 0).moved(0, height * 0.3), "#1a0d10", 0.6)
    canvas.art("obake/plinth", plinth)
    _draw_time(canvas, place, time, theme.PAPER)


def _draw_time(canvas: Canvas, place: Box, time: str, colour: str) -> None:
    label = Box(place.x + 10, place.bottom - place.w * 0.24, place.w - 20, place.w * 0.2)
    canvas.text(time, label, 30, colour, bold=True, outline=theme.INK)


def piece_box(place: Box) -> Box:
    side = place.w * 0.94
    return Box(place.centre[0] - side / 2, place.bottom - place.w * 0.28 - side, side, side)


def draw_beam(canvas: Canvas, place: Box) -> None:
    width, halo = place.w * 1.15, piece_box(place).inset(-place.w * 0.3)
    beam = Box(place.centre[0] - width / 2, place.bottom - 2.12 * width, width, 2 * width)
    canvas.glow(halo, theme.GOLD)
    canvas.glow(piece_box(place).inset(-place.w * 0.18), theme.PAPER)
    canvas.art("obake/beam", beam)


@kept
def draw_key(canvas: Canvas, cap: Cap, centre: Point, side: float, colour: str) -> None:
    width = max(side * 1.15, 56) if len(cap.label) < 3 else 124
    parts.keycap(canvas, cap, Box.around(centre, width, side), colour)


def people_of(seats: Sequence[Seat], controllers: Sequence[Controller | None]) -> People:
    return [(seat, controller) for seat, controller in zip(seats, controllers, strict=True) if controller]


class Tabletop:
    def __init__(
        self, context: AppContext, referee: Referee, foreign: str = "auto", aloud: bool = False
    ) -> None:
        self.context = context
        self.referee = referee
        self.deck = referee.deck
        self.table = table = table_for(referee.deck)
        self.card, self.caption, self.keys = Box(*table.card), Box(*table.caption), Box(*table.keys)
        self.plinths = {piece: Box(*place) for piece, place in table.plinths.items()}
        self.says = {key: Box(*table.says[key]) for key in referee.say_keys}
        self._columns = {**self.plinths, **self.says}
        self._foreign, self._aloud = foreign, aloud

    @property
    def aid(self) -> bool:
        return self.context.settings.colour_aid

    @property
    def foreign(self) -> str:
        return words.foreign_language(self._foreign)

    def action_at(self, point: Point) -> str | None:
        """The piece or say key in whose column a click fell."""
        columns = self._columns.items()
        return next(
            (key for key, box in columns if box._replace(h=self.keys.bottom - box.y).holds(point)), None
        )

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.backdrop(self.table.backdrop)
        canvas.panel(self.card.inset(4).moved(0, 14), "#0d0a22", 44, alpha=0.45)
        for piece, place in self.plinths.items():
            draw_plinth(canvas, place, self.deck.time_of(piece))

    def draw_pieces(
        self, canvas: Canvas, lit: Collection[str] | None = None, away: Collection[str] = ()
    ) -> None:
        """With `lit`, the other pieces fade."""
        for piece, place in self.plinths.items():
            if piece not in away:
                alpha = 1 if lit is None or piece in lit else 0.6
                draw_piece(canvas, self.deck, piece, piece_box(place), self.aid, alpha=alpha)

    def draw_light(self, canvas: Canvas, answer: Answer) -> None:
        """Goes behind the card and the pieces."""
        for piece in self.referee.pieces_for(answer):
            place = self.plinths[piece]
            draw_beam(canvas, place)
            if self.deck.times:  # the beam would wash it out
                canvas.panel(
                    place.trimmed(20, place.h - 44, 20, -6), theme.NIGHT, 20, border=theme.GOLD, width=3
                )
                _draw_time(canvas, place, self.deck.time_of(piece), theme.GOLD)

    def draw_offer(self, canvas: Canvas, offer: Answer) -> None:
        places = [self.plinths[piece].centre[0] for piece in self.referee.pieces_for(offer)]
        x, room = sum(places) / len(places), self.caption.inset(0, -4)
        if not room.x < x < room.right:
            room = Box(20, room.bottom - 8, SCREEN.w - 40, 64)  # below the players' panels
        signs.draw_answer(canvas, offer, self.foreign, room, x, offered=True)

    def draw_reasons(self, canvas: Canvas, card: Card, verdict: Verdict, alpha: float = 1) -> None:
        """The caption, and a cross on each piece whose shape or colour is on the card."""
        signs.draw_captions(canvas, words.reasons(verdict), self.caption, alpha)
        for piece, place in self.plinths.items() if verdict.reason == ABSENT else ():
            if mark := words.ruled_out(self.deck, card, piece):
                box = piece_box(place)
                cross = Box.around((box.centre[0], box.centre[1] - 14), 76)
                canvas.panel(cross, theme.NIGHT, 38, border=theme.BAD, alpha=alpha)
                canvas.art("icons/cross", cross.inset(16), theme.BAD, alpha=alpha)
                tag = Box(place.x + 8, cross.bottom + 4, place.w - 16, 40)
                canvas.panel(tag, theme.NIGHT, 20, alpha=alpha)
                text = _("Shape") if mark == "shape" else _("Colour")
                canvas.text(text, tag.inset(8, 0), 28, bold=True, alpha=alpha)

    def draw_key_rows(self, canvas: Canvas, people: People) -> None:
        """Each person's keys under the pieces. Pads have the same buttons, so they share a row."""
        if not people:
            return
        self._draw_say_headings(canvas)
        rows: dict[tuple[Cap, ...], list[Seat]] = {}
        for seat, controller in people:
            rows.setdefault(tuple(map(controller.cap, self._columns)), []).append(seat)
        for row, (caps, seats) in zip(self.keys.rows(len(rows), 4, 88), rows.items(), strict=True):
            self._draw_key_row(canvas, row, seats, caps)

    def draw_single_keys(self, canvas: Canvas, people: People) -> None:
        if not people:
            return
        line, hint = layout.column(self.keys.trimmed(top=14), [104, 50], gap=16)
        for box, (seat, controller) in zip(line.columns(len(people), 12, 230), people, strict=True):
            canvas.panel(box, theme.NIGHT, 52, alpha=0.55)
            parts.avatar(canvas, seat, Box(box.x + 10, box.y + 10, 84, 84))
            centre = (box.right - 72, box.centre[1] - 2)
            draw_key(canvas, controller.cap(TAKE), centre, 70, parts.colour_of(seat))
        canvas.text(
            _("Press your key while the right answer is lit."), hint, 34, bold=True, outline=theme.INK
        )

    def _draw_say_headings(self, canvas: Canvas) -> None:
        for key, box in self.says.items():
            manner = self.referee.say_keys[key]
            bubble = Box(box.x, box.bottom - box.w / 1.5, box.w, box.w / 1.5)
            canvas.art("obake/bubble", bubble)
            room = bubble.part(0.08, 0.1, 0.84, 0.62)
            if self._aloud:
                canvas.art("icons/shout", room, theme.INK)
            else:
                canvas.text(words.tongue(manner, self.foreign) or _("Say"), room, 30, theme.INK, bold=True)

    def _draw_key_row(self, canvas: Canvas, row: Box, seats: Sequence[Seat], caps: Sequence[Cap]) -> None:
        first = next(iter(self._columns.values()))
        side = min(row.h - 8, 70)
        named = first.x - row.x > 300
        left = row.x + (40 if named else 0)
        right = max(box.right for box in self._columns.values()) + 4
        canvas.panel(Box(left, row.y, right - left, row.h), theme.NIGHT, row.h / 2, alpha=0.55)
        room = Box(left + 8, row.y, first.x - left, row.h)
        for index, seat in enumerate(seats):
            step = min(side, (room.w - side) / max(1, len(seats) - 1))
            parts.avatar(canvas, seat, Box(room.x + index * step, row.centre[1] - side / 2, side, side))
        if named and len(seats) == 1:
            canvas.text(seats[0].name, room.trimmed(left=side + 8, right=-30), 30, align="left", bold=True)
        colour = parts.colour_of(seats[0]) if len(seats) == 1 else theme.PAPER
        pictured = has_junior(seats) and len(self.plinths) <= _PICTURED_KEYS
        for cap, (key, box) in zip(caps, self._columns.items(), strict=True):
            x, y = box.centre[0], row.centre[1] - 2
            draw_key(canvas, cap, (x, y), side, colour)
            if pictured and key in self.plinths and len(cap.label) < 3:  # a longer name takes the room
                draw_piece(canvas, self.deck, key, Box.around((x - side * 1.1, y), side), self.aid)
