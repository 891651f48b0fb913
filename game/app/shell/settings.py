"""The settings screen."""

from functools import partial

from game import __version__
from game.app import catalogue
from game.app.shell.controls import Controls
from game.app.shell.keyboard_test import KeyboardTest
from game.core.language import LANGUAGES, _, language, set_language
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.storage.settings import LOUDEST
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.screen import Page
from game.ui.widgets import Button, Chooser, Slider, off_and_on

_ROWS = Box(380, 150, 1160, 660)


def apply_volumes(context: AppContext) -> None:
    context.audio.set_volumes(
        context.settings.effects_volume / LOUDEST, context.settings.music_volume / LOUDEST
    )


def set_fullscreen(context: AppContext, wanted: bool) -> None:
    context.settings.fullscreen = wanted
    context.loop.display.set_fullscreen(wanted)


class SettingsPage(Page):
    def heading(self) -> str:
        return _("Settings")

    def build(self) -> None:
        rows = iter(_ROWS.rows(7, 14))

        def row(kind: type[Chooser[int]], name: str, label: str, hint: str = "") -> Chooser[int]:
            choices = [Choice(level, "") for level in range(LOUDEST + 1)] if kind is Slider else off_and_on()
            value = getattr(self.context.settings, name)
            return kind(next(rows), label, choices, value, partial(self._set, name), key=name, hint=hint)

        languages = [Choice(code, name) for code, name in LANGUAGES.items()]
        fullscreen = self.context.loop.display.fullscreen
        controls, test, about = Box(260, 900, 1400, 88).columns(3, 24)
        self.menu.set(
            [
                Chooser(next(rows), _("Language"), languages, language(), self._set_language, key="language"),
                Chooser(
                    next(rows),
                    _("Fullscreen"),
                    off_and_on(),
                    fullscreen,
                    partial(set_fullscreen, self.context),
                ),
                row(Slider, "effects_volume", _("Sound effects")),
                row(Slider, "music_volume", _("Music")),
                row(Chooser, "colour_aid", _("Colour aid"), _("Every colour gets a pattern and a symbol.")),
                row(
                    Chooser,
                    "reduced_motion",
                    _("Reduced motion"),
                    _("Things appear in place instead of moving."),
                ),
                row(
                    Chooser,
                    "slow_timers",
                    _("Slower timers"),
                    _("More time in new matches. Speedruns then set no records."),
                ),
                Button(controls, _("Controls"), lambda: self.push(Controls(self.context)), "pad"),
                Button(test, _("Keyboard test"), lambda: self.push(KeyboardTest(self.context)), "keyboard"),
                Button(about, _("Credits"), self._credits, "heart"),
            ]
        )

    def _set(self, name: str, value: object) -> None:
        setattr(self.context.settings, name, value)
        apply_volumes(self.context)

    def _set_language(self, code: str) -> None:
        self.context.settings.language = code
        set_language(code)
        self.build()

    def _credits(self) -> None:
        lines = (
            _(
                "An unofficial adaptation of three table games: Obake Catch (Geistesblitz, "
                "by Jacques Zeimet, published by Zoch), Artı-Eksi and Algoritmi."
            ),
            _("Font: M PLUS Rounded 1c."),
            *(_(line) for game in catalogue.GAMES for line in game.credits),
            _("The translations are model-written."),
        )
        self.push(Dialog(self.context, f"Three Wits {__version__}", "\n".join(lines)))

    def exit(self) -> None:
        self.context.store.save_settings()

    def paint(self, canvas: Canvas) -> None:
        focused = self.menu.focused
        canvas.text(focused.hint if focused else "", Box(100, 822, 1720, 64), 32, wrap=True)
        if focused and focused.key == "colour_aid":
            _draw_samples(canvas, self.context.settings.colour_aid)


def _draw_samples(canvas: Canvas, aid: bool) -> None:
    cells = [cell for row in Box(1590, 330, 250, 480).rows(4, 10) for cell in row.columns(2, 10)]
    for colour, cell in zip(theme.COLOURS, cells, strict=True):
        parts.coloured(canvas, "algoritmi/ball", cell, colour, aid)
