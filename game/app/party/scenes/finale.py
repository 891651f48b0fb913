"""The end of a party: the podium, and then the awards."""

from functools import partial

from game.app.party import awards
from game.app.party.party import Party, places_of
from game.app.party.scenes import remarks
from game.core.controls import Phone
from game.core.language import N_, _, ngettext
from game.core.phone_screen import PhoneScreen, notice
from game.core.seating import has_junior
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme, transitions
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.podium import Podium, headline
from game.ui.screen import Page
from game.ui.tween import Tween, overshoot
from game.ui.widgets import Button

_BUTTONS = Box(100, 892, 1720, 92)
_PODIUM = Box(100, 150, 1720, 700)
_AWARDS = Box(100, 146, 1720, 714)
_AWARD_SECONDS, _PODIUM_SECONDS = 1.8, 5  # in a show, for each award and for the winner's step
_ALL_AWARDS_SECONDS = 9.6  # so a large table's come sooner


class Finale(Page[bool]):
    """Its outcome is True for another party."""

    go_on_label = N_("Go on")

    def __init__(self, context: AppContext, party: Party) -> None:
        super().__init__(context)
        self._show = party.is_show
        self._seats = party.seats
        self._places = places_of(party.scores)
        self.prizes = party.prizes()
        self._gentle = self._show and has_junior(self._seats)  # nobody cries in front of a child
        self._podium = Podium(
            self,
            _PODIUM,
            self._seats,
            self._places,
            list(map(str, party.scores)),
            self._show,
            tears=not self._gentle,
        )
        self._host = Host(self, Box(30, 140, 660, 200))
        self._pops: list[Tween] = []  # one for each award, while they are shown
        self._awarded = not self.prizes
        context.guard.ignore(1)  # the last round's last presses must not choose a button
        if self._show:
            self.place, self.transition = "stage", transitions.CURTAINS
            self._podium.crowned.when_done(self._congratulate)

    @property
    def awards_given(self) -> bool:
        return bool(self._pops) and self._pops[-1].done

    def _congratulate(self) -> None:
        winners = [seat.name for seat, place in zip(self._seats, self._places, strict=True) if place == 1]
        if len(winners) == 1:
            self._host.say(remarks.CHAMPION, _PODIUM_SECONDS, name=winners[0])
        self.after(_PODIUM_SECONDS, self._move_on)

    def _move_on(self) -> None:
        if not self._awarded:
            self._turn()

    def phone_screen(self, phone: Phone) -> PhoneScreen | None:
        return None if self._podium.crowned.done else notice(_("Look at the big screen"))

    def heading(self) -> str:
        if self._pops:
            return _("Awards")
        if self._show and not self._podium.crowned.done:
            return _("And the winner is…") if self._podium.drum_roll.done else _("Podium")
        return headline(self._seats, self._places)

    def build(self) -> None:
        entries = [
            (_("Another party"), partial(self.finish, True), "party", "again"),
            (_("Done"), partial(self.finish), "check", "done"),
        ]
        if self.prizes:
            label, icon = (_("Podium"), "trophy") if self._pops else (_("Awards"), "medal")
            entries.insert(0, (label, partial(self._turn), icon, "turn"))
        first = "again" if self._awarded else "turn"
        boxes = _BUTTONS.columns(len(entries), 24, 440)
        self.menu.set(
            (
                Button(box, label, action, icon, key=key, primary=key == first)
                for box, (label, action, icon, key) in zip(boxes, entries, strict=True)
            ),
            first,
        )

    def _turn(self) -> None:
        if self.skip() and self._show and not self._pops and not self._awarded and not self._host.speaking:
            return  # the first press only brings the winner up
        unhurried = min(_AWARD_SECONDS, _ALL_AWARDS_SECONDS / max(1, len(self.prizes)))
        gap = unhurried if self._show and not self._awarded else 0.3
        self._awarded = True
        self._pops = (
            []
            if self._pops
            else [self.tween(0.4, gap * index, overshoot) for index in range(len(self.prizes))]
        )
        for prize, pop in zip(self.prizes, self._pops, strict=False):
            pop.when_done(
                partial(self.sound, f"voice{self._seats[prize.holders[0]].avatar}_win" if gap > 1 else "pop")
            )
        self.build()

    def _boxes(self) -> list[Box]:
        count = len(self.prizes)
        counts = [count] if count <= 3 else [count - count // 2, count // 2]
        rows = _AWARDS.rows(2, 24) if count > 3 else [_AWARDS.inset(0, 184)]
        return [box for row, across in zip(rows, counts, strict=True) for box in row.columns(across, 24, 557)]

    def paint(self, canvas: Canvas) -> None:
        if not self._pops:
            self._podium.draw(canvas)
            self._host.draw(canvas)
        for prize, box, pop in zip(self.prizes, self._boxes(), self._pops, strict=False):
            if pop.started:
                with canvas.group(box.centre, zoom=pop.value):
                    self._draw_prize(canvas, prize, box)

    def _draw_prize(self, canvas: Canvas, prize: awards.Prize, box: Box) -> None:
        holders = [self._seats[index] for index in prize.holders]
        canvas.panel(box, theme.PAPER, 36, border=theme.GOLD, width=6)
        badge = Box(box.x + 22, box.y + 18, 76, 76)
        parts.badge(canvas, prize.award.icon, theme.GOLD, badge.centre, 38)
        title = Box(badge.right + 14, badge.y, box.right - badge.right - 34, badge.h)
        canvas.text(prize.title, title, 40, theme.INK, align="left", bold=True, wrap=True)
        faces = Box(box.x + 24, box.y + 116, box.w - 48, 116).columns(len(holders), 0, 140)
        for seat, face in zip(holders, faces, strict=True):
            parts.avatar(
                canvas, seat, face, mood="caught" if prize.award.teasing and not self._gentle else "winning"
            )
            parts.hat(canvas, seat.hat, Box.around(face.centre, min(face.w, face.h)))
        count = len(holders)
        shared = ngettext("{count} player", "{count} players", count).format(count=count)
        names = " · ".join(seat.name for seat in holders) if count <= 2 else shared
        canvas.text(names, Box(box.x + 20, box.y + 228, box.w - 40, 54), 40, theme.INK, bold=True)
        canvas.text(prize.text, Box(box.x + 20, box.y + 280, box.w - 40, 48), 32, theme.PENCIL)
