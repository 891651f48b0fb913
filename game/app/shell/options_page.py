"""The set-up screen, built from a mode's description of itself."""

from contextlib import suppress
from functools import partial

from game.app import catalogue
from game.app.game_scenes import scenes_of
from game.app.rivals import contests
from game.app.shell.line_up import LineUp
from game.app.shell.rivals import RIVALS
from game.core.codec import Json, WrongField, encode
from game.core.controls import pad_of
from game.core.errors import Refusal
from game.core.language import N_, _
from game.core.match import AnySetup, Seat
from game.core.mode import AnyMode
from game.core.options import Choice, OptionRow, Options, with_option
from game.core.seating import has_junior
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.loading import Loader
from game.ui.menu import Widget
from game.ui.screen import Page
from game.ui.seat_editor import SeatEditor, role_of
from game.ui.widgets import Button, Chooser, Spot, plate

_TABS = Box(160, 34, 1600, 84)
_SEATS = Box(100, 150, 1720, 250)
_OPTIONS = Box(100, 430, 1720, 384)
_HINT = Box(100, 820, 1720, 72)
_PROGRESS = Box(1420, 24, 440, 104)
_ACTIONS = Box(100, 900, 1720, 92)


class OptionsPage(Page):
    go_on_label = N_("Play")

    def __init__(self, context: AppContext, mode: AnyMode, given: Options | None) -> None:
        """`given` holds options from the command line or another screen, in place of those of last time."""
        super().__init__(context)
        tabs = catalogue.game_of(mode).modes
        self._family = tabs if mode in tabs else (mode,)
        self._open(mode, given)

    def _open(self, mode: AnyMode, given: Options | None) -> None:
        self.mode, self.place = mode, mode.place
        self.line_up = LineUp(mode, self.context.store, self.context.pads)
        self.line_up.changed = self.build
        self.table = self.line_up if scenes_of(mode).phone else None
        self.options: Options = given or mode.defaults
        usual = vars(mode.defaults)
        self._given = {key for key, value in vars(self.options).items() if value != usual[key]}
        # Row by row, since a row's choices depend on those above it, and a stored value may be stale.
        remembered = {} if given else mode.upgrade(self.context.settings.options.get(mode.name, {}))
        for key, stored in remembered.items():
            with suppress(WrongField):
                restored = with_option(self.options, key, stored)
                if any(row.key == key and row.offers(restored) for row in self._rows()):
                    self.options = restored
        # Options that were given stay as they are until a junior comes or goes.
        self._junior_seated = given is not None and has_junior(self.line_up.seats)
        self._follow_juniors()
        self.loader = Loader(mode.load_collection(self.options, self.context.store), at_once=0)

    @property
    def _junior_entry(self) -> str:
        """Where the settings keep what was chosen in place of the mode's `junior_choices`."""
        return f"{self.mode.name}+junior"

    def _follow_juniors(self) -> None:
        """Some rows have one value for a table with a junior, and another for any other table."""
        if self._junior_seated == has_junior(self.line_up.seats):
            return
        self._junior_seated = not self._junior_seated
        stored, name = self.context.settings.options, self.mode.name
        for key, suggested in self.mode.junior_choices.items():
            if key in self._given:
                continue
            if self._junior_seated:
                stored.setdefault(name, {})[key] = encode(getattr(self.options, key))
                value = stored.get(self._junior_entry, {}).get(key, suggested)
            else:
                value = stored.get(name, {}).get(key, encode(getattr(self.mode.defaults, key)))
            with suppress(WrongField):
                self.options = with_option(self.options, key, value)

    def work(self) -> bool:
        if not self.loader.done:
            self.dirty |= self.loader.work()
            if self.loader.done:
                self.build()
        return super().work() | (not self.loader.done)

    def _rows(self) -> list[OptionRow]:
        """The rows on offer, with each value brought among its row's choices."""
        for _round in range(len(vars(self.options)) + 1):
            rows = self.mode.menu(self.options, self.line_up.seats, self.context.store)
            stray = next(
                (row for row in rows if row.key not in self._given and not row.offers(self.options)), None
            )
            if stray is None:
                break
            value = (
                stray.value(self.mode.defaults)
                if stray.offers(self.mode.defaults)
                else stray.choices[0].value
            )
            self.options = with_option(self.options, stray.key, value)
        return rows

    def heading(self) -> str:
        return _(self.mode.title) if len(self._family) == 1 else ""

    def hints(self) -> list[parts.Hint]:
        waiting = any(not self.line_up.has_pad(pad) for pad in self.context.pads)
        return [*parts.usual_hints(), *([("Start", _("Join with a pad"))] if waiting else [])]

    def build(self) -> None:
        self._follow_juniors()
        focus = None if self.menu.focused else "play"
        self.menu.set([*self._tabs(), *self._seats(), *self._choosers(), *self._actions()], focus)

    def _tabs(self) -> list[Widget]:
        if len(self._family) == 1:
            return []
        return [
            Spot(
                box,
                partial(self._switch, mode),
                partial(self._paint_tab, mode),
                key=mode.name,
                hint=_(mode.tagline),
            )
            for box, mode in zip(_TABS.columns(len(self._family), 24, 480), self._family, strict=True)
        ]

    def _seats(self) -> list[Widget]:
        seats = self.line_up.seats
        duel = self.line_up.full and len(seats) == 2
        boxes = _SEATS.columns(len(seats) + (duel or not self.line_up.full), 16, 290)
        hint = _("Change the name, the avatar or who plays")
        if self.mode.has_handicaps:
            hint = _("Change the name or who plays, or give a strong player a handicap")
        widgets: list[Widget] = [
            Spot(
                box,
                partial(self._edit, index),
                partial(_paint_seat, seat, self.mode.has_handicaps),
                key=("seat", index),
                hint=hint,
            )
            for index, (seat, box) in enumerate(zip(seats, boxes, strict=False))
        ]
        if duel:
            label, icon = (_("Play a friend"), "heart") if seats[1].bot else (_("Play a bot"), "gear")
            widgets.append(Button(boxes[-1].inset(0, 84), label, self._change_rival, icon, key="rival"))
        elif not self.line_up.full:
            person, bot = boxes[-1].rows(2, 16)
            widgets.append(
                Button(person, _("Player"), partial(self._add, False), "plus", key="person", sound="join")
            )
            widgets.append(Button(bot, _("Bot"), partial(self._add, True), "plus", key="bot", sound="join"))
        return widgets

    def _choosers(self) -> list[Widget]:
        rows = self._rows()
        columns = _OPTIONS.columns(1 if len(rows) <= 4 else 2, 30, 1100)
        boxes = [box for column in columns for box in column.rows(-(-len(rows) // len(columns)), 14, 84)]
        widgets: list[Widget] = []
        for row, box in zip(rows, boxes, strict=False):
            value, choices = row.value(self.options), row.choices
            if not row.offers(self.options):
                choices = (Choice(value, _("As given")), *choices)
            widgets.append(
                Chooser(
                    box, row.label, choices, value, partial(self._set, row.key), key=row.key, hint=row.hint
                )
            )
        return widgets

    def _actions(self) -> list[Widget]:
        links = scenes_of(self.mode).links
        if self.mode.name in contests():
            links = (*links, RIVALS)
        play, rules, *rest = _ACTIONS.columns(2 + len(links) + bool(self.table), 24, 420)
        room = partial(self.context.launcher.open_room, self.line_up, self)
        return [
            Button(play, _("Play"), self._play, "play", primary=True, key="play", hint=_(self.mode.tagline)),
            Button(rules, _("Rules"), self._show_rules, "book", key="rules card"),
            *([Button(rest.pop(0), _("Use phones"), room, "phone", key="phones")] if self.table else []),
            *(link.button(self.context, box) for box, link in zip(rest, links, strict=True)),
        ]

    def handle(self, given: Input) -> None:
        pad = pad_of(given.control) if isinstance(given, Press) else None
        if isinstance(given, Press) and pad is not None and not self.line_up.has_pad(pad):
            starting = given.command == "accept" and self.menu.focused and self.menu.focused.key == "play"
            if given.command == "pause" or starting:
                self.line_up.seat_pad(pad)
                self.sound("join")
                self.build()
        if isinstance(given, Press) and given.command in ("previous", "next"):
            step = 1 if given.command == "next" else -1
            self._switch(self._family[(self._family.index(self.mode) + step) % len(self._family)])
        else:
            super().handle(given)

    def exit(self) -> None:
        self._remember()

    def _remember(self) -> None:
        self.line_up.remember()
        stored = self.context.settings.options
        before = stored.get(self.mode.name, {})
        values: dict[str, Json] = {row.key: encode(row.value(self.options)) for row in self._rows()}
        for key in self.mode.junior_choices if self._junior_seated else ():
            values[key] = before.get(key, encode(getattr(self.mode.defaults, key)))
        stored[self.mode.name] = values
        self.context.store.save_settings()

    def _switch(self, mode: AnyMode) -> None:
        if mode is not self.mode:
            self._remember()
            self._open(mode, None)
            self.build()

    def _set(self, key: str, value: object) -> None:
        self._given.clear()
        self.options = with_option(self.options, key, value)
        if self._junior_seated and key in self.mode.junior_choices:
            self.context.settings.options.setdefault(self._junior_entry, {})[key] = encode(value)
        self.build()

    def _add(self, bot: bool) -> None:
        (self.line_up.add_bot if bot else self.line_up.add_person)()
        self.build()

    def _change_rival(self) -> None:
        self._add(bot=not self.line_up.seats.pop().bot)

    def _edit(self, index: int) -> None:
        seats = self.line_up.seats

        def edited(seat: Seat | None) -> None:
            seats[index : index + 1] = [seat] if seat else []

        others = seats[:index] + seats[index + 1 :]
        self.push(
            SeatEditor(
                self.context, seats[index], others, self.mode.has_handicaps, len(others) in self.mode.seats
            ),
            edited,
        )

    def _play(self) -> None:
        self._remember()
        self.context.default_keys = False
        try:
            self.context.launcher.play(self._setup())
        except Refusal as refusal:
            self.push(Dialog(self.context, _("This cannot be played"), str(refusal)))

    def _show_rules(self) -> None:
        try:
            self.context.launcher.show_rules(self._setup())
        except Refusal as refusal:
            self.context.tell(str(refusal))

    def _setup(self) -> AnySetup:
        return self.context.setup(self.mode, self.line_up.seats, self.options)

    def paint(self, canvas: Canvas) -> None:
        if self.loader.lengthy:
            self.loader.draw(canvas, _PROGRESS)
        if self.menu.focused:
            canvas.text(self.menu.focused.hint, _HINT, 32, wrap=True, outline=theme.NIGHT)

    def _paint_tab(self, mode: AnyMode, canvas: Canvas, box: Box, focused: bool) -> None:
        current = mode is self.mode
        if current and not focused:
            canvas.panel(box, theme.PAPER, 26, border=theme.GOLD, width=5, shadow=6)
        colour = theme.INK if current and not focused else plate(canvas, box, focused)
        canvas.text(_(mode.title), box.inset(20, 0), 48 if current else 38, colour, bold=True)


def _paint_seat(seat: Seat, handicaps: bool, canvas: Canvas, box: Box, focused: bool) -> None:
    if focused:
        plate(canvas, box, True)
    else:
        canvas.panel(box, theme.PANEL, 26, border=parts.colour_of(seat), shadow=6)
    parts.avatar(canvas, seat, Box(box.x, box.y + 10, box.w, 124))
    name, role = box.trimmed(12, 132, 12, 48), box.trimmed(12, 202, 12, 10)
    canvas.text(seat.name, name, 38, theme.INK if focused else parts.colour_of(seat), bold=True, wrap=True)
    detail = f"+{seat.handicap_ms} ms" if seat.handicap_ms and handicaps else role_of(seat)
    canvas.text(detail, role, 28, theme.INK if focused else theme.MUTED)
