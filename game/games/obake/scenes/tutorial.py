"""The tutorial: a choice of deck, then each rule's card and some untimed practice."""

from collections.abc import Iterator
from functools import partial

from game.core.chance import Stream, seed_or_fresh
from game.core.controllers import Controller
from game.core.controls import Control, PadButton
from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of, command_of
from game.games.obake.content import lessons, words
from game.games.obake.content.course import EVERYTHING, Course
from game.games.obake.content.table import table_for
from game.games.obake.layouts import direct_bindings
from game.games.obake.rules.card_rules import GRAB, Answer
from game.games.obake.rules.decks import DECKS, Deck
from game.games.obake.rules.options import rules_title
from game.games.obake.scenes import signs
from game.games.obake.scenes.cards import CardFace, draw_piece
from game.games.obake.scenes.pictures import draw_topic
from game.games.obake.scenes.tabletop import Tabletop, piece_box
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.screen import Page, Screen
from game.ui.tween import SETTLED, overshoot
from game.ui.widgets import Button, Spot, plate

_PANEL = Box(100, 150, 1720, 720)
_BUTTONS = Box(460, 896, 1000, 92)
_COACH = Box(200, 950, 1520, 112)
_REMINDER = Box(24, 20, 550, 480)
_PROGRESS = Box(1346, 20, 550, 190)
_LEAVE = Box(1696, 226, 200, 52)


def _draw_pieces(canvas: Canvas, deck: Deck, box: Box, aid: bool) -> None:
    """All of a deck's pieces, three to a row."""
    rows = [deck.pieces[start : start + 3] for start in range(0, len(deck.pieces), 3)]
    side = min(box.w / 3, box.h / len(rows))
    for row, pieces in zip(
        Box.around(box.centre, box.w, side * len(rows)).rows(len(rows)), rows, strict=True
    ):
        for place, piece in zip(row.columns(len(pieces), 0, side), pieces, strict=True):
            draw_piece(canvas, deck, piece, place.inset(6), aid)


class DeckChoice(Page):
    place = "bathhouse"

    def heading(self) -> str:
        return _("Which deck do you want to learn?")

    def build(self) -> None:
        self.menu.set(
            Spot(box, partial(self._open, deck), partial(self._paint_deck, deck))
            for box, deck in zip(self.BODY.inset(0, 40).columns(3, 44), DECKS.values(), strict=True)
        )

    def _open(self, deck: Deck) -> None:
        seed = seed_or_fresh(self.context.seed)
        self.push(Stage(self.context, Course(deck, Stream(seed, "tutorial"))))

    def _paint_deck(self, deck: Deck, canvas: Canvas, box: Box, focused: bool) -> None:
        aid = self.context.settings.colour_aid
        colour = plate(canvas, box, focused)
        canvas.text(_(deck.title), box.part(0.05, 0.03, 0.9, 0.12), 56, colour, bold=True)
        canvas.panel(box.part(0.05, 0.17, 0.9, 0.66), theme.CARD, 26)
        _draw_pieces(canvas, deck, box.part(0.08, 0.19, 0.84, 0.62), aid)
        rules = rules_title((*deck.standing, *deck.optional))
        canvas.text(rules, box.part(0.05, 0.85, 0.9, 0.12), 34, colour, wrap=True)


class Stage(Page):
    """The page before each stage's practice, and the one after the last."""

    def __init__(self, context: AppContext, course: Course) -> None:
        super().__init__(context)
        self.course = course
        self.place = table_for(course.deck).backdrop
        self._confetti: Confetti | None = None

    def _text(self) -> tuple[str, tuple[str, ...]]:
        if self.course.finished:
            return _("You know the whole deck!"), (
                _("You have played every rule."),
                _("Now find a rival."),
            )
        if self.course.topic == EVERYTHING:
            return _("All together now"), (
                _("No more new rules."),
                _("Any of them may come up, so look twice."),
            )
        lesson = lessons.lesson(self.course.topic)
        return lesson.title, lesson.lines

    def heading(self) -> str:
        return self._text()[0]

    def build(self) -> None:
        left, right = _BUTTONS.columns(2, 30)
        if self.course.finished:
            self.menu.set([Button(_BUTTONS.inset(250, 0), _("Done"), self.finish, "check", primary=True)])
            return
        buttons = [
            Button(left, _("Practise"), self._practise, "play", primary=True),
            Button(right, _("Skip"), self._skip, "step", enabled=self.course.topic != EVERYTHING),
        ]
        self.menu.set(buttons)

    def _skip(self) -> None:
        self.course.skip()
        self.build()

    def _practise(self) -> None:
        self.push(Practice(self.context, self.course), self._practised)

    def _practised(self, passed: bool | None) -> None:
        if not passed:
            self.course.begin(self.course.stage)
        elif self.course.finished:
            self.sound("fanfare")
            self._confetti = Confetti(self)

    def paint(self, canvas: Canvas) -> None:
        course, aid = self.course, self.context.settings.colour_aid
        canvas.panel(_PANEL, theme.PANEL, 40, border=theme.EDGE, width=5)
        picture = Box(_PANEL.x + 50, _PANEL.y + 50, 760, 620)
        if course.topic == EVERYTHING:
            canvas.panel(picture, theme.CARD, 30)
            _draw_pieces(canvas, course.deck, picture.inset(24), aid)
        else:
            draw_topic(canvas, picture, course.topic, course.deck, aid)
        room = _PANEL.trimmed(880, 50, 60, 50)
        step = _("Step {number} of {count}").format(number=course.stage + 1, count=len(course.topics))
        canvas.text(step, room._replace(h=50), 34, theme.GOLD, align="left", bold=True)
        for box, line in zip(room.trimmed(top=70).rows(3, 10), self._text()[1], strict=False):
            canvas.text(line, box, 46, align="left", wrap=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)


class Practice(Screen[bool]):
    """One stage's cards, with no clock. The outcome is True once it is passed."""

    def __init__(self, context: AppContext, course: Course) -> None:
        super().__init__(context)
        self.course = course
        self.tabletop = Tabletop(context, course.referee)
        self.manner = GRAB
        self.given: Answer | None = None
        self._pop = SETTLED
        self._learner = context.store.players.last().seat()

    @property
    def _face(self) -> CardFace:
        return CardFace(self.course.deck, self.course.card, str(self.course.card), self.tabletop.aid)

    def controller(self, control: Control | None = None) -> Controller:
        """The first player's keys, or the buttons of the pad that has this control."""
        seats = [Seat("", control=control)]
        (controller,) = self.context.controllers(direct_bindings(self.course.referee), seats)
        assert controller
        return controller

    def upcoming(self) -> Iterator[Paint]:
        course = self.course
        yield partial(self.tabletop.draw_light, answer=course.verdict.answer)
        yield partial(self.tabletop.draw_reasons, card=course.card, verdict=course.verdict)
        yield partial(self._draw_answer, answer=course.verdict.answer)

    def handle(self, given: Input) -> None:
        click, key = click_of(given), None
        if isinstance(given, Press) and not given.repeat:
            key = self.controller(given.control).action_for(given.control)
        if (click and _LEAVE.holds(click)) or (not key and command_of(given) in ("back", "pause")):
            self.back()
        elif self.given:
            if key or (click and self._pop.done) or command_of(given) == "accept":
                self._next()
        elif key := key or (click and self.tabletop.action_at(click)):
            self._tap(key)

    def _tap(self, key: str) -> None:
        course = self.course
        if key not in course.deck.pieces:
            # A learner may change their mind, which a player may not.
            manner = course.referee.say_keys.get(key, self.manner)
            self.manner = GRAB if manner == self.manner else manner
            self.sound("tick")
            return
        self.given = course.referee.meaning(self.manner, key, course.verdict.answer)
        course.answer(self.given)
        self.sound("right" if self.given == course.verdict.answer else "wrong")
        self._pop = self.tween(0.35, ease=overshoot)
        # A second press must not clear the explanation away unread.
        self.context.guard.ignore(0.35, lambda press: press.on_pad or press.command != "back")

    def _next(self) -> None:
        self.given, self.manner = None, GRAB
        self.sound("flip")
        if self.course.advance():
            self.finish(True)

    def draw(self, canvas: Canvas) -> None:
        tabletop, course = self.tabletop, self.course
        verdict = course.verdict if self.given else None
        controller = self.controller(PadButton(0) if self.context.on_pad else None)
        tabletop.draw_ground(canvas)
        tabletop.draw_key_rows(canvas, [(self._learner, controller)])
        if verdict:
            tabletop.draw_light(canvas, verdict.answer)
        self._draw_notes(canvas)
        tabletop.draw_pieces(canvas, course.referee.pieces_for(verdict.answer) if verdict else None)
        self._face.draw(canvas, tabletop.card, verdict)
        if not (verdict and self.given):
            prompt = _("Which piece? Take your time.") if self.manner == GRAB else _("Now the piece to say.")
            signs.draw_captions(canvas, [prompt], tabletop.caption)
            for key, manner in course.referee.say_keys.items():
                if manner == self.manner:
                    canvas.panel(
                        tabletop.says[key].trimmed(-6, 22, -6, -100), None, 26, border=theme.GOLD, width=6
                    )
            return
        tabletop.draw_reasons(canvas, course.card, verdict, min(1, self._pop.value))
        if self.given.what != verdict.answer.what:
            self._draw_badge(canvas, self.given, "cross", theme.BAD)
        self._draw_answer(canvas, verdict.answer)
        self._draw_coach(canvas, self.given)

    def _draw_answer(self, canvas: Canvas, answer: Answer) -> None:
        self._draw_badge(canvas, answer, "check", theme.GOOD)
        signs.draw_answer(canvas, answer, self.tabletop.foreign, Box(_PROGRESS.x, 420, _PROGRESS.w, 76))

    def _draw_badge(self, canvas: Canvas, answer: Answer, icon: str, colour: str) -> None:
        for piece in self.tabletop.referee.pieces_for(answer):
            home = piece_box(self.tabletop.plinths[piece])
            badge = Box(home.right - 50, home.y, 60, 60)
            canvas.panel(badge, colour, 30, border=theme.INK)
            canvas.art(f"icons/{icon}", badge.inset(12), theme.INK, zoom=self._pop.value)

    def _draw_coach(self, canvas: Canvas, given: Answer) -> None:
        course = self.course
        right = given == course.verdict.answer
        colour = theme.GOOD if right else theme.BAD
        text = _("Right!") if right else words.mistake(course.deck, course.card, course.verdict, given)
        canvas.panel(_COACH, theme.NIGHT, 36, border=colour, width=5)
        canvas.art(
            "icons/check" if right else "icons/cross", Box(_COACH.x + 30, _COACH.y, 60, _COACH.h), colour
        )
        canvas.text(text, _COACH.trimmed(110, 10, 330, 10), 38, align="left", bold=True, wrap=True)
        hint = Box(_COACH.right - 320, _COACH.y + 30, 300, 52)
        parts.hints(canvas, self.context, [("accept", _("Next card"))], hint)

    def _draw_reminder(self, canvas: Canvas) -> None:
        lesson = lessons.lesson(self.course.topic)
        canvas.panel(_REMINDER, theme.PANEL, 30, border=theme.EDGE, shadow=6)
        room = _REMINDER.inset(26, 16)
        canvas.text(lesson.title, room._replace(h=96), 38, theme.GOLD, align="left", bold=True, wrap=True)
        for box, line in zip(room.trimmed(top=100).rows(2, 8), lesson.lines, strict=False):
            canvas.text(line, box, 34, align="left", level="top", wrap=True)

    def _draw_notes(self, canvas: Canvas) -> None:
        course = self.course
        if course.topic != EVERYTHING:
            self._draw_reminder(canvas)
        canvas.panel(_PROGRESS, theme.PANEL, 30, border=theme.EDGE, shadow=6)
        step = _("Step {number} of {count}").format(number=course.stage + 1, count=len(course.topics))
        canvas.text(step, _PROGRESS.part(0.05, 0.08, 0.9, 0.3), 36, bold=True)
        for index, box in enumerate(_PROGRESS.part(0.05, 0.45, 0.9, 0.42).columns(course.needed, 6, 76)):
            canvas.art("icons/star", box, theme.GOLD if index < course.done else theme.EDGE)
        parts.hints(canvas, self.context, [("pause", _("Back"))], _LEAVE)
