"""A match of the bucket: its keys, its sounds, its timing and the words above the stage."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from game.core.choosing import DECOY_HINT, OFFER_ACTIONS, Pick, Picked, QuestionView
from game.core.language import _
from game.core.match import MS, SECOND
from game.core.seating import has_junior
from game.core.speech import Speech, SpeechBegan
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of
from game.games.obake.rules.bucket import (
    LIE_BONUS,
    OPENING,
    BucketAction,
    BucketEvent,
    BucketFell,
    BucketOptions,
    BucketView,
    Hidden,
    PickingBegan,
    Pointed,
    Step,
    Trick,
    TurnBegan,
    Walked,
)
from game.games.obake.scenes.bucket import props, words
from game.games.obake.scenes.bucket.theatre import Motion, Theatre, first_to_open
from game.ui import parts, theme, transitions
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.match_scene import MatchScene
from game.ui.offer_panels import PLAYERS, OfferPanels
from game.ui.session import MatchSession
from game.ui.speaker import draw_speaker
from game.ui.tween import SETTLED, linear, overshoot, slowing

BucketSession: TypeAlias = MatchSession[BucketOptions, BucketAction, BucketEvent, BucketView]

_HEADLINE, _HOST, _TURN = Box(250, 14, 1420, 136), Box(1496, 170, 400, 500), Box(24, 14, 200, 60)
_LONGEST_RECORD = 5  # turns


class BucketScene(MatchScene[BucketOptions, BucketAction, BucketEvent, BucketView]):
    transition = transitions.CURTAINS

    def __init__(self, context: AppContext, session: BucketSession) -> None:
        super().__init__(context, session)
        self._seats, self._doors = self.setup.seats, self.setup.options.doors
        self._theatre, self._panels = Theatre(self.setup, self._doors), OfferPanels(self)
        self.host = Host(self, _HOST)
        self._entrance = self._claim = self._walk = self._first_door = SETTLED
        self._last_doors = self._fall = self._stamp = SETTLED

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        return self.send(Pick(seat, OFFER_ACTIONS.index(action), round(press.within_ns / MS, 3)), press)

    def on_input(self, given: Input) -> bool:
        """The mouse belongs to the first person."""
        at, people = click_of(given), [index for index, seat in enumerate(self._seats) if not seat.bot]
        if at and self.view.speech and people:
            return self.send(Pick(people[0], 0))
        doors = [door for door, box in enumerate(self._theatre.doors) if at and box.holds(at)]
        return self.send(Pick(people[0], doors[0])) if people and doors else super().on_input(given)

    def on_event(self, event: BucketEvent) -> None:
        view = self.view
        match event:
            case TurnBegan(trickster=seat):
                self._entrance, self._panels.hops = self.tween(0.5), {}
                self.sound(f"voice{self._seats[seat].avatar}")
                if view.factor > self.setup.stakes and view.turn % len(self._seats) == 0:
                    self.sound("double")
                    self.host.announce(_("Double points!"), "cheer")
                self._play_tune()
            case Hidden():
                self.sound("bell")  # it tells those with their eyes shut to look again
            case Pointed(door=door):
                self.sound("bell" if door is None else "whoosh")
                self.host.hush()
            case SpeechBegan() | PickingBegan():
                self._claim = self.tween(0.4, ease=overshoot)
            case Picked(seat=seat):
                self._panels.hops[seat] = self.tween(0.25, ease=overshoot)
                self.sound("pick")
            case Walked() if view.trick:
                self._open_doors(view.trick)
            case BucketFell() if view.trick:
                self._spill(view.trick, view.past)

    def _play_tune(self) -> None:
        self.context.audio.tune("stage", urgent=self.view.turn >= self.view.turns - 2)

    def _open_doors(self, trick: Trick) -> None:
        last = OPENING / SECOND - 0.35
        self._walk = self.tween(0.8, ease=linear)
        self._first_door, self._last_doors = self.tween(0.3, 0.9, slowing), self.tween(0.3, last, slowing)
        self.sound("steps")
        self.sound("drum_roll")
        self.after(last, partial(self.sound, "creak"))
        if first_to_open(trick) is not None:
            self.after(0.9, partial(self.sound, "creak"))

    def _spill(self, trick: Trick, past: tuple[Trick, ...]) -> None:
        self.skip()
        self._fall, self._stamp = self.tween(0.25, ease=linear), self.tween(0.25, 0.5, overshoot)
        self.sound("splash")
        self.after(0.25, partial(self.sound, "bucket" if trick.soaked else "point"))
        if trick.claim is not None:
            self.after(0.6, partial(self.sound, "stamp"))
        self.after(0.8, partial(self.sound, "laugh" if trick.soaked else "cheer"))
        for seat, gain in zip(self._seats, trick.gains, strict=True):
            if seat.junior and gain > 0:  # a child who cannot read hears their own animal cheer
                self.after(1.2, partial(self.sound, f"voice{seat.avatar}_win"))
        self.after(0.7, partial(self._remark, past))

    def _remark(self, past: tuple[Trick, ...]) -> None:
        name = self._seats[past[-1].trickster].name
        for remark, victim in words.remarks_on(past):
            if self.host.say(remark, 6, name=name, victim=self._seats[victim].name):
                return

    def upcoming(self) -> Iterator[Paint]:
        """The next step, in each way that it may go. These are guesses from the room's view."""
        view = self.view
        for coming in _next_views(view):
            yield partial(self._paint_view, view=coming, motion=Motion())

    def paint(self, canvas: Canvas) -> None:
        tweens = self._entrance, self._claim, self._walk, self._first_door, self._last_doors, self._fall
        view = self.view
        sway = self.sway(0.25 if view.step is Step.OPENING else 1.1)
        self._paint_view(
            canvas, view, Motion._make([*(each.value for each in tweens), self._stamp.value, sway])
        )
        self.host.draw(canvas)

    def _paint_view(self, canvas: Canvas, view: BucketView, motion: Motion) -> None:
        self._draw_stage(canvas, view, motion)
        self._draw_headline(canvas, view)
        question, seats = view.question, range(len(self._seats))
        idle = [view.trickster] if question else []
        if view.speech:
            idle = [seat for seat in seats if seat != view.trickster]
        elif view.step in (Step.HIDING, Step.POINTING):
            question = view.hiding or QuestionView(
                self._doors, view.since_ns, frozenset(), view.ends_ns, False, None
            )
            idle = [seat for seat in seats if seat != view.trickster]
            self._draw_keys(canvas, view.trickster)
        self._panels.draw(canvas, question, view.scores, self._doors, idle)
        self._draw_records(canvas, view)

    def _draw_stage(self, canvas: Canvas, view: BucketView, motion: Motion) -> None:
        if view.speech and view.claim is not None:
            self._theatre.draw_dare(canvas, view, view.claim, motion)
            draw_speaker(canvas, self, view.speech, self._doors, motion.claim)
        else:
            self._theatre.draw(canvas, view, motion)

    def _headline(self, view: BucketView) -> tuple[str, str]:
        """A large line and a small one."""
        name, trick = self._seats[view.trickster].name, view.trick
        junior = has_junior(self._seats)  # decoys are beyond a small child
        if view.step in (Step.STARTING, Step.HIDING):
            return _("{name}, hide the bucket!").format(name=name), "" if junior else _(DECOY_HINT)
        if view.step is Step.POINTING:
            bonus = _("A lie that soaks someone earns {points} more!").format(points=LIE_BONUS * view.factor)
            return _("{name}, point at a “safe” door!").format(name=name), bonus
        if view.speech:
            return words.pitch(view, self.setup), ""
        if trick is None:
            advice = (
                _("Pick a door!") if junior else _("Everyone else: pick a door! Only your last press counts.")
            )
            return words.pitch(view, self.setup), advice
        if view.step is Step.OPENING:
            return _("Where is the bucket?"), ""
        if len(trick.soaked) == 1:
            return _("Splash! {name} is soaked!").format(name=self._seats[trick.soaked[0]].name), ""
        if trick.soaked:
            return _("Splash! {count} are soaked!").format(count=len(trick.soaked)), ""
        return _("Everyone stays dry!"), ""

    def _draw_headline(self, canvas: Canvas, view: BucketView) -> None:
        large, small = self._headline(view)
        colour, room = parts.colour_of(self._seats[view.trickster]), _HEADLINE.inset(30, 6)
        canvas.panel(_HEADLINE, theme.NIGHT, 36, border=colour, width=5, shadow=6)
        canvas.text(large, room.trimmed(bottom=46) if small else room, 60, theme.GOLD, bold=True)
        canvas.text(small, room.trimmed(top=76), 36, bold=True)
        canvas.panel(_TURN, theme.NIGHT, 30)
        canvas.text(f"{view.turn + 1} / {view.turns}", _TURN, 36, theme.MUTED, bold=True)

    def _draw_keys(self, canvas: Canvas, seat: int) -> None:
        if controller := self.session.controllers[seat]:
            for action, door in zip(OFFER_ACTIONS, self._theatre.doors, strict=False):
                cap = Box.around((door.centre[0], door.bottom - door.h * 0.165), min(72, door.h * 0.2))
                parts.keycap(canvas, controller.cap(action), cap, parts.colour_of(self._seats[seat]))

    def _draw_records(self, canvas: Canvas, view: BucketView) -> None:
        """Under each player: horns for each lie, and a halo for each truth."""
        for seat, panel in enumerate(self._panels.boxes):
            told = [each.lied for each in view.past if each.trickster == seat and each.claim is not None]
            told = told[-_LONGEST_RECORD:]
            line = Box(panel.x, PLAYERS.bottom, panel.w, 56)
            for lied, cell in zip(told, line.columns(len(told), 0, 76), strict=True):
                canvas.art(props.honesty_art(lied), Box.around(cell.centre, 68))


def _next_views(view: BucketView) -> Iterator[BucketView]:
    seats, doors = range(len(view.scores)), range(len(view.heaps))
    if view.step is Step.STARTING:
        yield replace(view, step=Step.HIDING)
    elif view.step is Step.HIDING:
        yield replace(view, step=Step.POINTING, hiding=None)
    elif view.step in (Step.POINTING, Step.DARE):
        speech = Speech(view.trickster, view.since_ns, view.ends_ns)
        yield from (replace(view, step=Step.DARE, claim=door, speech=speech) for door in doors)
        for picked in (frozenset[int](), frozenset(seats)):
            question = QuestionView(len(doors), view.since_ns, picked, None, False, None, decoys=True)
            yield replace(view, step=Step.PICKING, claim=0, question=question, speech=None)
    elif view.step is Step.PICKING:
        picks = tuple(None if seat == view.trickster else 0 for seat in seats)
        for bucket in doors[:2]:
            trick = Trick(view.trickster, view.heaps, bucket, 0, picks, (0,) * len(seats))
            yield replace(view, step=Step.SPILLED, question=None, trick=trick, past=(*view.past, trick))
    elif view.trick and view.step is Step.OPENING:
        scores = tuple(score + gain for score, gain in zip(view.scores, view.trick.gains, strict=True))
        yield replace(view, step=Step.SPILLED, scores=scores, past=(*view.past, view.trick))
    elif view.turn + 1 < view.turns:
        yield replace(view, step=Step.HIDING, trickster=view.next_trickster, claim=None, trick=None)
