"""The night fair: a stall for each game."""

from functools import partial

from game.app import catalogue
from game.core.game import Game
from game.core.language import _, pgettext
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, command_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import confirm
from game.ui.screen import Screen
from game.ui.stall import draw_stall
from game.ui.tween import SETTLED, overshoot
from game.ui.widgets import Button, Spot


def _stall_boxes() -> list[Box]:
    columns = Box(170, 330, 1580, 460).columns(len(catalogue.GAMES), 70, 480)
    return [box.trimmed(top=box.h * (1 - box.w / 480)) for box in columns]


class Title(Screen):
    place = "fair"

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._lit: Box | None = None
        self._hop = SETTLED

    def build(self) -> None:
        stalls = [
            Spot(
                box,
                partial(self._open, game),
                partial(self._stall, game),
                hint=_(game.tagline),
            )
            for box, game in zip(_stall_boxes(), catalogue.GAMES, strict=True)
        ]
        party, daily, records, settings, leave = Box(110, 890, 1700, 96).columns(5, 24)
        self.menu.set(
            [
                *stalls,
                Button(
                    party,
                    _("Party"),
                    self._party,
                    "party",
                    primary=True,
                    hint=_("Two to eight friends, all three games"),
                ),
                Button(
                    daily,
                    _("Today"),
                    self._today,
                    "calendar",
                    hint=_("Three challenges, the same for everyone"),
                ),
                Button(
                    records,
                    pgettext("past matches", "Records"),
                    self._records,
                    "records",
                    key="Records",
                    hint=_("Players, parties, past matches and their replays"),
                ),
                Button(
                    settings,
                    _("Settings"),
                    self.context.launcher.open_settings,
                    "gear",
                    hint="English · Suomi · Türkçe · 日本語",
                ),
                Button(leave, _("Quit"), self.finish, "exit"),
            ]
        )

    def _open(self, game: Game) -> None:
        self.context.launcher.open_options(game.modes[0])

    # The party, Today and the records are imported on first use, so that the title comes up quickly.
    def _party(self) -> None:
        from game.app.party.scenes.start import open_party

        open_party(self.context)

    def _today(self) -> None:
        from game.app.shell.today.page import TodayPage

        self.push(TodayPage(self.context))

    def handle(self, given: Input) -> None:
        if command_of(given) == "other":
            self.sound("accept")
            self._today()
        else:
            super().handle(given)

    def _records(self) -> None:
        from game.app.shell.history import History

        self.push(History(self.context))

    def back(self) -> None:
        confirm(self.context, _("Quit Three Wits?"), _("Stay"), _("Quit"), self.finish)

    def step(self) -> None:
        lit = self.menu.focused.box if self.menu.focused else None
        if lit != self._lit:
            self._hop = self.tween(0.25, ease=overshoot) if self._lit else SETTLED
            self._lit = lit

    def draw(self, canvas: Canvas) -> None:
        self._paint_ground(canvas)
        canvas.art("title/host", Box(400, 50 + 9 * self.sway(3.2), 270, 270))
        self.menu.draw(canvas)
        if self.menu.focused:
            canvas.text(self.menu.focused.hint, Box(170, 806, 1580, 68), 40, outline=theme.NIGHT)
        parts.hints(
            canvas, self.context, [*parts.usual_hints()[:2], ("other", _("Today")), ("F11", _("Fullscreen"))]
        )

    def _paint_ground(self, canvas: Canvas) -> None:
        canvas.backdrop("fair")
        canvas.glow(Box(560, -20, 1000, 400), "#7a4fd0", 0.45)
        canvas.text("Three Wits", Box(660, 96, 800, 170), 148, "#c9772b", bold=True, outline=theme.INK)
        canvas.text("Three Wits", Box(660, 88, 800, 170), 148, theme.GOLD, bold=True)
        for box in _stall_boxes():
            canvas.glow(Box.around((box.centre[0], box.bottom), 620, 110), "#0d0a22", 0.8)

    def _stall(self, game: Game, canvas: Canvas, box: Box, focused: bool) -> None:
        if focused:
            canvas.glow(box.inset(-110, -80), theme.GOLD, 0.55)
            box = box.moved(0, -16 * (self._hop.value if self._lit == box else 0))
        draw_stall(canvas, game, _(game.title), box, focused)
