"""A show's join screen: a picture of the keyboard, with each player's card beside their hand."""

from game.app.party import keys
from game.app.party.party import Party, Player
from game.app.party.scenes import seat_cards
from game.core.controllers import Cap
from game.core.controls import KEY_ROWS, Control, Key
from game.core.language import _, join_sentences
from game.core.layouts import THREE, TWO, position
from game.core.match import MAX_SEATS
from game.core.seating import is_default_name
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import keyboard, parts, theme
from game.ui.screen import Screen
from game.ui.tween import SETTLED, Tween, overshoot, slowing

INVITATION = Box(100, 404, 436, 260)
CHILD_BUTTON = Box(1384, 404, 436, 260)  # above Start, so that Up and Enter do not add a player

_CARD_ROWS = Box(100, 190, 1720, 198), Box(100, 680, 1720, 194)
_KEYBOARD = Box(582, 432, 756, 206)
_ROWS = tuple(row[:10] for row in KEY_ROWS[1:])  # no hand lies further out, unless it was rebound
_KEYS = keyboard.key_boxes(_KEYBOARD, _ROWS)
_CAP, _PAW = 76, 72
_NEWS_SECONDS = 6
_CROWD = 5  # this many at one keyboard can see each other's fingers


class HandBoard:
    def __init__(self, screen: Screen[object], party: Party) -> None:
        self._screen, self._context, self._party = screen, screen.context, party
        self.hands: dict[Player, list[Key]] = {}
        self.cards: list[Box] = []  # in seat order
        self.news = ""  # what has just happened to the hands
        self._free: dict[Control | None, list[Key]] = {}  # by home key
        self._slots: dict[Control | None, Box] = {}  # by home key
        self.found: set[Player] = set()  # who has pressed a key of their hand
        self.naming: tuple[Player, Key] | None = None  # who has held which key, and is asked once they let go
        self._last_press: dict[Player, tuple[Key, Tween]] = {}
        self._pops: dict[Player, Tween] = {}  # a hand pops up when its player must look at it

    def owner_of(self, key: Control) -> Player | None:
        return next((player for player, hand in self.hands.items() if key in hand), None)

    def is_free(self, key: Control) -> bool:
        return any(key in hand for hand in self._free.values())

    def wants_name(self, player: Player) -> bool:
        return not self._party.played and player in self.hands and is_default_name(player.seat.name)

    def deal(self) -> None:
        """Gives everyone at the keyboard a hand, and every player a card."""
        players, before = self._party.players, self.hands
        seats = keys.with_hands(self._party.seats)
        for player, seat in zip(players, seats, strict=True):
            player.seat = seat
        hands = keys.hands(seats, self._context.keys)
        self.hands = {each: hands[each.seat.control] for each in players if each.seat.control in hands}
        self._free = keys.free_hands(seats, self._context.keys) if len(seats) < MAX_SEATS else {}
        for player, hand in self.hands.items():
            if (old := before.get(player, hand)) != hand:
                self._pop_up(player)
                if set(old).isdisjoint(hand):
                    self.found.discard(player)
        if len(before) <= len(THREE.places) < len(self.hands) and before:
            self._announce(_("Two keys each from here on. Everyone keeps their place!"))
        self._slots = _slots(len(players))
        # Pads, phones and bots take the slots of the hands that are least often wanted.
        spare = [box for home, box in self._slots.items() if all(seat.control != home for seat in seats)]
        self.cards = [self._slots.get(seat.control) or spare.pop() for seat in seats]

    def show_press(self, player: Player, key: Key) -> None:
        self._last_press[player] = key, self._screen.tween(0.25, ease=slowing)
        if key in self.hands[player]:
            self.found.add(player)
        else:
            self._pop_up(player)
            labels = " ".join(map(self._context.label, self.hands[player]))
            self._announce(_("{name}, your keys are {keys}").format(name=player.seat.name, keys=labels))

    def advice(self) -> str:
        if len(self.hands) >= _CROWD:
            return join_sentences([self._next_step(), _("Phones keep picks secret.")])
        return self._next_step()

    def _next_step(self) -> str:
        if self._party.played:
            return _("Hold your key (X on a pad) to sit out. Press it to come back.")
        if not self.hands:
            return _("Press one of the white keys near you, or a button on a pad.")
        if self._free and len(self.hands) == len(THREE.places):
            return _("There is room for more, with two keys each.")
        if any(map(self.wants_name, self.hands)):
            return _("Try your keys! Then give your names, one at a time.")
        return _("Try your keys! Hold one (X on a pad) for another animal.")

    def draw(self, canvas: Canvas) -> None:
        """All but the players' cards."""
        for home, hand in self._free.items():
            if (box := self._slots.get(home)) and box not in self.cards:
                self._draw_link(canvas, box, hand, theme.EDGE)
                self._draw_free_card(canvas, box, hand)
        for player, hand in self.hands.items():
            self._draw_link(canvas, self._slots[player.seat.control], hand, seat_cards.colour_of(player))
        down = {key for key, reach in self._last_press.values() if not reach.done}
        hands = [(player.seat, hand) for player, hand in self.hands.items()]
        keyboard.draw_hands(canvas, self._context, _KEYBOARD, hands, down, list(self._free.values()), _ROWS)
        for player in self.hands:
            self._draw_stray_key(canvas, player)

    def draw_card(self, canvas: Canvas, player: Player, box: Box, focused: bool, zoom: float) -> None:
        seat, colour, hand = player.seat, seat_cards.colour_of(player), self.hands.get(player, [])
        key, reach = self._last_press.get(player, (None, SETTLED))
        slot = hand.index(key) if key and key in hand and not player.resting else None
        seat_cards.draw_frame(canvas, player, box, focused)
        face, room = _face(box), _key_room(box)
        lean = 0 if slot is None else 14 * (1 - 2 * slot / (len(hand) - 1))
        with canvas.group(face.centre, move=(0, reach.between(-16, 0)), zoom=zoom, angle=lean):
            mood: parts.Mood | None = None if slot is None else "winning"
            parts.avatar(canvas, seat, face, mood=mood, alpha=0.35 if player.resting else 1)
        canvas.text(
            seat.name, Box(box.x + 20, box.y + 8, box.w - 40, 52), 38, theme.legible(colour), bold=True
        )
        caps = _caps(box, len(hand))
        pop = self._pops.get(player, SETTLED).between(0.3, 1)
        for each, cap in zip(hand, caps, strict=True):
            with canvas.group(
                cap.centre, move=(0, pop * reach.between(10, 0) if each == key else 0), zoom=pop
            ):
                parts.keycap(canvas, Cap(self._context.label(each)), cap, colour)
        if not hand:
            seat_cards.draw_control(canvas, self._context, player, Box.around(room.centre, _CAP))
        if not hand or player.resting or seat.handicap_ms:
            status = room.moved(0, _CAP + 4)._replace(h=42)
            seat_cards.draw_status(canvas, self._context, player, room if seat.bot else status)
        if slot is not None and not (seat.handicap_ms and reach.done):
            with canvas.clip(box.inset(6)):
                top = reach.between(box.bottom - 20, caps[slot].bottom - 18)
                canvas.art(f"paws/{seat.avatar}", Box(caps[slot].centre[0] - _PAW / 2, top, _PAW, _PAW * 5))
        if self.wants_name(player):  # the sign leaves room for a junior's badge
            sign = Box(box.x + 22, box.bottom - 32, box.w - 44, 42)
            self._draw_name_sign(canvas, player, sign.trimmed(left=44) if seat.junior else sign)

    def _draw_name_sign(self, canvas: Canvas, player: Player, sign: Box) -> None:
        held = self.naming is not None and self.naming[0] is player
        text = _("Now let go!") if held else _("Hold {key} to give your name")
        canvas.panel(sign, theme.GOOD if held else theme.GOLD, sign.h / 2, border=theme.INK)
        label = self._context.label(self.hands[player][0])
        canvas.text(text.format(key=label), sign.inset(12, 0), 28, theme.INK, bold=True)

    def _announce(self, news: str) -> None:
        def expire() -> None:
            if self.news is news:
                self.news = ""

        self.news = news
        self._screen.after(_NEWS_SECONDS, expire)

    def _pop_up(self, player: Player) -> None:
        self._pops[player] = self._screen.tween(0.5, ease=overshoot)

    def _draw_free_card(self, canvas: Canvas, box: Box, hand: list[Key]) -> None:
        canvas.panel(box, theme.NIGHT, 36, border=theme.EDGE, width=3, alpha=0.75)
        canvas.art("icons/question", _face(box).inset(20), theme.EDGE)
        for key, cap in zip(hand, _caps(box, len(hand)), strict=True):
            parts.keycap(canvas, Cap(self._context.label(key)), cap)

    def _draw_link(self, canvas: Canvas, card: Box, hand: list[Key], colour: str) -> None:
        if shown := [_KEYS[key] for key in hand if key in _KEYS]:
            x, above = keyboard.outline(shown).centre[0], card.y < _KEYBOARD.y
            start = min(max(x, card.x + 50), card.right - 50), card.bottom - 4 if above else card.y + 4
            canvas.line([start, (x, _KEYBOARD.y - 18 if above else _KEYBOARD.bottom + 18)], colour, 10)

    def _draw_stray_key(self, canvas: Canvas, player: Player) -> None:
        """A key in no hand is joined to the hand that it led to, until its player finds that."""
        key, _reach = self._last_press.get(player, (None, SETTLED))
        hand = [_KEYS[each] for each in self.hands[player] if each in _KEYS]
        if hand and key and key in _KEYS and not (self.owner_of(key) or self.is_free(key)):
            colour, frame = seat_cards.colour_of(player), keyboard.outline(hand).inset(-5)
            x, y = _KEYS[key].centre
            nearest = min(max(x, frame.x), frame.right), min(max(y, frame.y), frame.bottom)
            canvas.line([(x, y), nearest], colour, 8)
            canvas.disc((x, y), 13, colour)
            canvas.panel(frame, None, 18, border=theme.PAPER, width=5)


def _slots(players: int) -> dict[Control | None, Box]:
    """By home key, a card's box above or below the hand. They come in the order of the layout's places."""
    homes = (THREE if players <= len(THREE.places) else TWO).home_keys
    by_row = sorted(homes, key=lambda home: position(home)[::-1])
    boxes = [box for row in _CARD_ROWS for box in row.columns(len(homes) // 2, 24, 440)]
    return {home: boxes[by_row.index(home)] for home in homes}


def _face(card: Box) -> Box:
    return Box(card.x + 18, card.y + 58, 120, 120)


def _key_room(card: Box) -> Box:
    return Box(card.x + 146, card.y + 64, card.w - 166, _CAP)


def _caps(card: Box, count: int) -> list[Box]:
    return _key_room(card).columns(count, 8, _CAP) if count else []
