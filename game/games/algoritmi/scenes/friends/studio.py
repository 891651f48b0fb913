"""The picture of the human machine. It follows from a view and the seconds since its phase began."""

import math
from collections.abc import Sequence

from game.core.language import _, ngettext
from game.core.match import Hat, Seat
from game.core.seating import has_junior
from game.engine.box import Box, Point
from game.engine.canvas import Canvas
from game.games.algoritmi.content.friends.dealer import DILEMMAS, VOTES
from game.games.algoritmi.rules.friends.types import FriendsView, Phase, Turn
from game.games.algoritmi.scenes import machine
from game.games.algoritmi.scenes.friends import wording
from game.ui import parts, theme
from game.ui.reaction import Face
from game.ui.tween import overshoot, slowing

FOOT = Box(650, 684, 1246, 150)  # the host, or what to do
OFFERS = Box(650, 250, 1246, 290)
# Seconds into a phase.
RATTLE, RATTLE_END = 0.6, 1.8  # of the guesses
LANDING, SETTLING = 0.55, 1.4  # of the truth
_PRIZE_SHOWN, _PRIZE_GONE = 1.2, 1.6  # of a vote with a junior
_JUMP = 0.4  # seconds
_BANNER = Box(40, 16, 1724, 150)
_MACHINE = Box(10, 232, 620, 620 * machine.ASPECT)
_WINDOW = _MACHINE.part(0.5, 280 / 420, 0, 0).centre
_TOPIC, _PRIZE = Box(185, 178, 270, 270), Box.around((OFFERS.centre[0], 420), 480)
_PLATE = Box(70, 746, 500, 76)
_FACE, _SMALL_FACE, _LANDED_FACE, _NOMINEE = 184, 116, 140, 250
_PINK = "#ff6f91"


def offer_boxes(count: int) -> list[Box]:
    return OFFERS.columns(count, 30, 520)


def motion_seconds(view: FriendsView, seats: Sequence[Seat]) -> float:
    """After this, the phase's picture stands still."""
    return RATTLE_END if view.phase is Phase.GUESSES else SETTLING + _PRIZE_SHOWN * _shows_prize(view, seats)


def _shows_prize(view: FriendsView, seats: Sequence[Seat]) -> bool:
    """For a junior the hat is the question, so it is shown large and each nominee tries it on."""
    return view.phase is Phase.ASKING and has_junior(seats) and bool(view.turn and view.turn.subject is None)


def _topic(canvas: Canvas, picture: str, scary: bool) -> None:
    """The question as a picture. Its badge asks for a favourite or for a fright."""
    canvas.panel(_TOPIC, theme.PAPER, 70, border=theme.GOLD, width=8, shadow=8)
    canvas.art(picture, _TOPIC.inset(20))
    badge = Box.around((_TOPIC.right - 4, _TOPIC.y + 40), 96)
    if scary:
        canvas.art("things/fright", badge)
    else:
        canvas.art("icons/heart", badge, _PINK)


def _share(moment: float, start: float, seconds: float) -> float:
    return min(1, max(0, (moment - start) / seconds))


def _flight(start: Point, end: Point, share: float, arc: float) -> Point:
    """How far a thing that flies to `end` still is from it."""
    lift = arc * 4 * share * (1 - share)
    return (start[0] - end[0]) * (1 - share), (start[1] - end[1]) * (1 - share) - lift


class Studio:
    """One frame. `homes` are the players' faces in their panels, from which they jump."""

    def __init__(
        self, canvas: Canvas, seats: Sequence[Seat], homes: Sequence[Box], view: FriendsView, moment: float
    ) -> None:
        self._canvas, self._seats, self._homes, self._view, self._moment = canvas, seats, homes, view, moment
        self._outcome = view.outcomes[-1] if view.phase is Phase.TRUTH else None
        self._landed = self._outcome if moment >= LANDING else None
        flying = self._outcome and not self._landed
        self.honours = wording.honours(view.outcomes[:-1] if flying else view.outcomes)
        self._shows_prize = _shows_prize(view, seats)

    def draw(self) -> None:
        view = self._view
        if view.phase is Phase.BEST_FRIENDS:
            self._best_friends()
        elif view.turn:
            self._question(view.turn)
        else:
            machine.machine(self._canvas, _MACHINE, screen=0)

    def _question(self, turn: Turn) -> None:
        canvas, boxes = self._canvas, offer_boxes(len(turn.offers))
        lit = self._lit(len(boxes))
        for place, box in enumerate(boxes):
            if place in lit:
                canvas.glow(box.inset(-110), theme.GOLD, 0.9)
        with canvas.group(_BANNER.centre, zoom=(1, self._arrival(0))):
            canvas.panel(_BANNER, theme.NIGHT, 40, border=theme.GOLD, width=6, shadow=8)
            canvas.text(wording.question(turn, self._seats), _BANNER.inset(36, 8), 66, bold=True, wrap=True)
        if not self._view.speech:  # or else the speaker stands there
            self._machine(turn)
        for place, box in enumerate(boxes):
            self._guessers(turn, place, box)
        for place, box in enumerate(boxes):
            grown = overshoot(_share(self._moment, LANDING, 0.3)) if self._landed else 0
            delay = 0.35 + 0.1 * place + _PRIZE_SHOWN * self._shows_prize
            zoom = self._arrival(delay) * (1 + grown * (0.08 if place in lit else -0.16))
            with canvas.group(box.centre, zoom=zoom):
                if turn.subject is None:
                    self._nominee(turn, place, box, place in lit)
                else:
                    self._answer(turn, place, box, place in lit)
        for place in self._outcome.right if self._outcome else ():
            self._shot(turn, boxes[place])
        if self._shows_prize:
            self._prize(VOTES[turn.number].hat)

    def _prize(self, hat: Hat) -> None:
        """It fills the stage, and then shrinks to where a dilemma has its topic."""
        canvas, left = self._canvas, 1 - _share(self._moment, _PRIZE_SHOWN, _PRIZE_GONE - _PRIZE_SHOWN)
        zoom = self._arrival(0) * (left + (1 - left) * _TOPIC.w / _PRIZE.w)
        with canvas.group(_PRIZE.centre, move=_flight(_TOPIC.centre, _PRIZE.centre, left, 0), zoom=zoom):
            canvas.panel(_PRIZE, theme.PAPER, 124, border=theme.GOLD, width=14)
            canvas.art(f"hats/{hat}", _PRIZE.inset(30))

    def _arrival(self, delay: float) -> float:
        return overshoot(_share(self._moment, delay, 0.3)) if self._view.phase is Phase.ASKING else 1

    def _lit(self, count: int) -> Sequence[int]:
        """While the machine rattles, a light runs over the offers."""
        if self._view.phase is Phase.GUESSES and RATTLE < self._moment < RATTLE_END:
            return [int(10 * _share(self._moment, RATTLE, RATTLE_END - RATTLE) ** 1.4) % count]
        return self._landed.right if self._landed else ()

    def _machine(self, turn: Turn) -> None:
        canvas, phase = self._canvas, self._view.phase
        rattle = _share(self._moment, RATTLE, RATTLE_END - RATTLE) if phase is Phase.GUESSES else 0
        recoil = math.sin(math.pi * _share(self._moment, 0, 0.3)) if self._outcome else 0
        swell = 0.09 * (rattle % 1) - 0.1 * recoil
        rock = 6 * rattle * math.sin(math.tau * 9 * rattle)
        with canvas.group((_MACHINE.centre[0], _MACHINE.bottom), zoom=(1 + swell, 1 - swell / 2), angle=rock):
            machine.machine(canvas, _MACHINE, 900 * rattle, 0, face=self._machine_face(rattle))
            if not self._outcome:
                self._load(turn, rattle > 0)
        if turn.subject is not None:
            self._subject_plate(turn, turn.subject)

    def _machine_face(self, rattle: float) -> Face | None:
        if self._landed:
            return "smug" if len(self._landed.knew) > len(self._landed.missed) else "laugh"
        return "gasp" if self._outcome else "dizzy" if rattle else None

    def _load(self, turn: Turn, shaken: bool) -> None:
        """What is in the machine: the subject, who jumps in from their panel, or the hat to be won."""
        canvas, face = self._canvas, Box.around(_WINDOW, _FACE)
        canvas.panel(_MACHINE.part(150 / 520, 200 / 420, 220 / 520, 160 / 420), "#c8f5ec", 30)
        if turn.subject is None:
            canvas.art(f"hats/{VOTES[turn.number].hat}", face, zoom=self._arrival(0.1))
            return
        way = _share(self._moment, 0, 0.6) if self._view.phase is Phase.ASKING else 1
        mood: parts.Mood = "caught" if shaken or DILEMMAS[turn.number].scary else "thinking"
        with canvas.group(_WINDOW, move=_flight(self._homes[turn.subject].centre, _WINDOW, way, 260)):
            self._player(turn.subject, face, mood)

    def _subject_plate(self, turn: Turn, subject: int) -> None:
        canvas, seat, dilemma = self._canvas, self._seats[subject], DILEMMAS[turn.number]
        canvas.panel(_PLATE, parts.colour_of(seat), 38, border=theme.INK, shadow=6)
        canvas.text(seat.name, _PLATE.inset(24, 4), 52, theme.INK, bold=True)
        if dilemma.topic and self._view.phase is Phase.ASKING:
            with canvas.group(_TOPIC.centre, zoom=self._arrival(0.2)):
                _topic(canvas, dilemma.topic, dilemma.scary)
        if self._landed and (points := self._landed.changes[subject]):
            with canvas.group(_WINDOW, zoom=overshoot(_share(self._moment, LANDING, 0.3))):
                canvas.disc(_WINDOW, 84, parts.colour_of(seat), border=theme.INK)
                canvas.text(f"+{points}", Box.around(_WINDOW, 150), 84, theme.INK, bold=True)

    def _answer(self, turn: Turn, place: int, box: Box, lit: bool) -> None:
        canvas, dilemma = self._canvas, DILEMMAS[turn.number]
        answer = dilemma.answers[turn.offers[place]]
        canvas.panel(box, theme.GOLD if lit else theme.PAPER, 70, border=theme.INK, width=6, shadow=10)
        if dilemma.pictured:
            canvas.art(answer, box.inset(22))
        else:
            drop = 16 if lit and self._landed else 0  # to clear the subject, who lands on the corner
            canvas.text(_(answer), box.inset(26, 40).moved(0, drop), 54, theme.INK, bold=True, wrap=True)
        if self._landed and not lit:
            canvas.panel(box, theme.NIGHT, 70, alpha=0.45)

    def _nominee(self, turn: Turn, place: int, box: Box, lit: bool) -> None:
        canvas, index = self._canvas, turn.offers[place]
        seat, face, plate = self._seats[index], _nominee_face(box), box.trimmed(top=box.h - 70).inset(10, 0)
        mood: parts.Mood | None = "caught" if lit and not seat.junior else "waiting"
        if self._landed:
            mood = "winning" if lit else None
            if lit:
                canvas.art("show/burst", face.inset(-44), theme.GOLD)
        self._player(index, face, mood, VOTES[turn.number].hat if self._shows_prize else None)
        titled = lit and self._landed
        canvas.panel(plate, theme.GOLD if titled else parts.colour_of(seat), 35, border=theme.INK, shadow=6)
        label = _(VOTES[turn.number].title) if titled else seat.name
        canvas.text(label, plate.inset(14, 2), 42, theme.INK, bold=True)

    def _guessers(self, turn: Turn, place: int, offer: Box) -> None:
        """They jump from their panels, one after another, to stand under their pick."""
        guessers = [seat for seat, guess in enumerate(self._view.guesses) if guess == place]
        step = min(_SMALL_FACE, (offer.w - _SMALL_FACE) / max(1, len(guessers) - 1))
        for order, seat in enumerate(guessers):
            spot = offer.centre[0] + step * (order - (len(guessers) - 1) / 2), offer.bottom + 82
            way = 1 if self._outcome else _share(self._moment, self._departure(turn, place, order), _JUMP)
            move = _flight(self._homes[seat].centre, spot, way, 120)
            mood: parts.Mood | None = None
            if self._landed and seat in self._landed.knew:
                cheer = _share(self._moment, LANDING, SETTLING - LANDING)
                mood, move = "winning", (0, -30 * abs(math.sin(math.tau * cheer)))
            elif self._landed:
                mood = "thinking" if self._seats[seat].junior else "caught"
            with self._canvas.group(move=move):
                if mood == "winning" and self._seats[seat].junior:  # praise that needs no reading
                    self._canvas.art("show/burst", Box.around(spot, 1.6 * _SMALL_FACE), theme.GOLD)
                self._player(seat, Box.around(spot, _SMALL_FACE), mood)

    def _departure(self, turn: Turn, place: int, order: int) -> float:
        """The offers get a player each in turn, so the count stays level for as long as it can.

        A vote's count is its suspense, and lasts until the hat flies.
        """
        guesses = self._view.guesses
        counts = [guesses.count(each) for each in range(len(turn.offers))]
        before = sum(min(count, order + (each < place)) for each, count in enumerate(counts))
        last_landing = RATTLE_END if turn.subject is None else RATTLE
        return (last_landing - _JUMP) * before / max(1, sum(counts) - 1)

    def _shot(self, turn: Turn, offer: Box) -> None:
        """The machine fires its subject onto the true answer, or its hat onto the winner."""
        canvas, way = self._canvas, _share(self._moment, 0, LANDING)
        if turn.subject is None:
            if self._landed:
                return
            box = parts.hat_box(_nominee_face(offer))
        else:
            box = Box.around((offer.x + 56, offer.y - 28), _LANDED_FACE)
        move = _flight(machine.spout(_MACHINE), box.centre, way, 240)
        with canvas.group(box.centre, move=move, angle=360 * (1 - way), zoom=0.4 + 0.4 * way):
            if turn.subject is None:
                canvas.art(f"hats/{VOTES[turn.number].hat}", box)
            else:
                canvas.disc(box.centre, box.w * 0.54, theme.PAPER, border=theme.INK, width=6)
                self._player(turn.subject, box, "winning")

    def _player(self, seat: int, face: Box, mood: parts.Mood | None, trying: Hat | None = None) -> None:
        parts.avatar(self._canvas, self._seats[seat], face, mood=mood)
        if trying:
            parts.hat(self._canvas, trying, face)
        elif honour := self.honours.get(seat):
            parts.hat(self._canvas, honour.hat, face)

    def _best_friends(self) -> None:
        canvas, bond = self._canvas, self._view.best_friends
        heading = _("Best friends") if bond else _("Perfect strangers")
        canvas.text(heading, Box(160, 30, 1600, 150), 110, theme.GOLD, bold=True, outline=theme.INK)
        heart, caption = Box.around((960, 430), 300), Box(160, 740, 1600, 80)
        if bond is None:
            canvas.art("host/think", heart)
            canvas.text(_("You all have a lot to talk about."), caption, 56, bold=True, outline=theme.INK)
            return
        canvas.glow(heart.inset(-320, -160), _PINK, 0.9)
        canvas.art("icons/heart", heart, _PINK, zoom=overshoot(_share(self._moment, 0.7, 0.4)))
        for side, seat in zip((-1, 1), bond.seats, strict=True):
            face = Box.around((960 + side * 380, 450), _NOMINEE)
            with canvas.group(move=(side * 900 * (1 - slowing(_share(self._moment, 0, 0.8))), 0)):
                with canvas.group(face.centre, zoom=1.2):
                    self._player(seat, face, "winning")
                plate = Box.around((face.centre[0], 640), _PLATE.w, _PLATE.h)
                canvas.panel(plate, parts.colour_of(self._seats[seat]), 38, border=theme.INK, shadow=6)
                canvas.text(self._seats[seat].name, plate.inset(24, 4), 52, theme.INK, bold=True)
                if honour := self.honours.get(seat):
                    title = plate._replace(y=plate.bottom + 8, h=48)
                    canvas.text(_(honour.title), title, 38, theme.GOLD, bold=True, outline=theme.INK)
        if bond.count:
            thought = ngettext("Of one mind once", "Of one mind {count} times", bond.count)
            canvas.text(thought.format(count=bond.count), caption, 56, bold=True, outline=theme.INK)


def _nominee_face(offer: Box) -> Box:
    return Box.around((offer.centre[0], offer.y + 114), _NOMINEE)
