"""The Today screen: the day's challenges, the streak and the calendar."""

import secrets
from datetime import date
from functools import partial

from game.app import catalogue, today
from game.app.shell.rivals import copy_for_chat
from game.app.shell.today import pictures
from game.app.shell.today.month import Month
from game.app.today import Diary
from game.core.challenge import Challenge
from game.core.chance import fresh_seed
from game.core.controls import PadButton
from game.core.language import _
from game.core.match import MAX_NAME, Seat
from game.core.options import Choice
from game.engine import export
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.storage import documents, files
from game.storage.journal import Journal
from game.storage.players import Player
from game.ui import layout, parts, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.entry import TextEntry
from game.ui.menu import Widget
from game.ui.screen import Page
from game.ui.session import AnySession
from game.ui.widgets import Button, Chooser, Spot

_CHALLENGES = Box(60, 146, 1200, 690)
_SIDE = Box(1284, 146, 576, 690)
_HINT = Box(60, 844, 1800, 52)
_FOOT = Box(60, 906, 1800, 84)
_PICTURE_SIZE = (1280, 720)


class TodayPage(Page):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        context.store.players.follow_language()
        self._player = context.store.players.last()
        self.day = self._today = today.local_date()
        self._first = self.day.replace(day=1)  # of the month on show

    def heading(self) -> str:
        return _("Today") if self.day == self._today else self.day.isoformat()

    def build(self) -> None:
        store = self.context.store
        # This comes first, since it puts into the records what a kill kept out of them.
        self._unfinished = store.unfinished(catalogue.modes())
        self._player = store.players.named(self._player.name) or self._player
        self.diary = Diary(store, self._player)
        self._lay_out()

    def _lay_out(self, focus: object = None) -> None:
        diary = self.diary
        self._month = Month(_SIDE.trimmed(20, 150, 20, 20), diary, self._first, self.day)
        self._spreads = {each: tuple(diary.spread(each)) for each in diary.challenges}
        self._journals = {each: self._journal(each) for each in diary.challenges}
        rows = _CHALLENGES.rows(len(diary.challenges), 18, 260)
        widgets: list[Widget] = [
            Spot(
                box,
                partial(self._play, each),
                partial(self._paint_challenge, each),
                key=each,
                hint=self._hint(each),
            )
            for each, box in zip(diary.challenges, rows, strict=True)
        ]
        _face, who, new, copy, save = layout.row(_FOOT, [84, 440, 84, layout.FILL, layout.FILL], 20)
        names = dict.fromkeys(sorted(each.name for each in (self._player, *self.context.store.players.known)))
        chooser = Chooser(
            who,
            "",
            [Choice(name, name) for name in names],
            self._player.name,
            self._pick,
            key="player",
            hint=_("Who is playing?"),
        )
        played = any(diary.result(each, self.day) for each in diary.challenges)
        hint = _("Your result, with no answer given away.")
        widgets += [
            chooser,
            Button(new, "", self._add_player, "plus", key="new", hint=_("New player")),
            Button(copy, _("Copy result"), self._copy, "copy", hint=hint, enabled=played),
            Button(save, _("Save picture"), self._save_picture, "brush", hint=hint, enabled=played),
            *self._month.widgets(self._choose_day, self._turn_to),
        ]
        # The focus moves on from a challenge that has just been done.
        if focus is None and (not self.menu.focused or self.menu.focused.key in diary.challenges):
            waiting = [each for each in diary.challenges if self._counts(each)]
            focus = waiting[0] if waiting else copy if self.day == self._today else None
        self.menu.set(widgets, focus)

    def step(self) -> None:
        super().step()
        if (now := today.local_date()) != self._today:
            if self.day == self._today or self.day > now:
                self.day, self._first = now, now.replace(day=1)
            self._today, self.dirty = now, True
            self.build()

    def _journal(self, challenge: Challenge) -> Journal | None:
        """The player's first attempt, if they left it where it can be taken up again."""
        plan, diary = challenge.plan(self.day.isoformat()), self.diary
        if diary.result(challenge, self.day) or not diary.begun(challenge, self.day):
            return None
        wanted = plan.options, self._player.name
        left = self._unfinished if plan.mode.has_one_try(plan.options) else []
        return next(
            (each for each in left if (each.replay.setup.options, each.replay.setup.seats[0].name) == wanted),
            None,
        )

    def _counts(self, challenge: Challenge) -> bool:
        fresh = self.day == self._today and not self.diary.result(challenge, self.day)
        return fresh or self._journals[challenge] is not None

    def _hint(self, challenge: Challenge) -> str:
        if self._journals[challenge]:
            return _("It goes on where you left it.")
        if self._counts(challenge):
            return _("The same for everyone today. Your first attempt counts.")
        return _("Practice: this attempt does not count.")

    def _seat(self) -> Seat:
        pad = PadButton(self.context.loop.poller.pads.last_used) if self.context.on_pad else None
        return self._player.seat(control=pad)

    def _play(self, challenge: Challenge) -> None:
        context, plan = self.context, challenge.plan(self.day.isoformat())
        counts, slow = self._counts(challenge), context.settings.slow_timers
        # A chosen seed sets no record in any game.
        setup = plan.mode.setup(fresh_seed(), [self._seat()], plan.options, seed_chosen=not counts, slow=slow)
        context.default_keys = False
        if journal := self._journals[challenge]:
            context.launcher.resume(journal, self._played, results=challenge.results)
        elif counts:
            context.store.players.note_visit(self._player, self.day, today.visit_now(plan.mode.name))
            context.launcher.play(setup, self._played, results=challenge.results)
        else:
            context.tell(_("Practice: this attempt does not count."))
            context.launcher.play(setup, keep=False)

    def resume_attempt(self, journal: Journal, challenge: Challenge, day: date) -> None:
        """Resumes an attempt from elsewhere, so that it ends here, on its player and its day."""
        self.day, self._first = day, day.replace(day=1)
        self._pick(journal.replay.setup.seats[0].name)
        self.context.launcher.resume(journal, self._played, results=challenge.results)

    def _played(self, session: AnySession | None) -> None:
        if session and session.over:
            self.sound("stamp")
            self.context.guard.ignore(0.5)  # a last grab must not begin the next challenge

    def _pick(self, name: str) -> None:
        players = self.context.store.players
        self._player = players.named(name) or Player(name, players.newcomer(()).avatar)
        players.remember([self._player.seat()])
        self.build()

    def _add_player(self) -> None:
        self.push(
            TextEntry(self.context, _("Your name"), "", MAX_NAME),
            lambda name: self._pick(name) if name else None,
        )

    def _choose_day(self, day: date) -> None:
        self.day = day
        self._lay_out(self.diary.challenges[0])

    def _turn_to(self, first: date) -> None:
        self._first = first
        self._lay_out()

    def _copy(self) -> None:
        self.context.tell(copy_for_chat("\n".join(self.diary.shared_lines(self.day))))

    def _save_picture(self) -> None:
        name = f"three-wits-{self.day.isoformat()}-{secrets.token_hex(2)}.png"
        path = self.context.store.folder / "pictures" / name
        try:
            files.write_atomically(
                path, export.png(partial(pictures.draw_result_card, self.diary, self.day), _PICTURE_SIZE)
            )
        except OSError as error:
            self.context.tell(documents.cannot_save(error))
        else:
            self.push(Dialog(self.context, _("The picture is saved"), str(path)))

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(_SIDE, theme.PANEL, 32, border=theme.EDGE, width=3, shadow=8)
        pictures.draw_streak(canvas, Box(_SIDE.x + 20, _SIDE.y + 20, _SIDE.w - 40, 106), self.diary)
        self._month.draw(canvas)
        parts.avatar(canvas, self._player.seat(), _FOOT._replace(w=84))
        hours, minutes = divmod(-int(-today.seconds_left() // 60), 60)
        left = _("Next in {hours} h {minutes} min").format(hours=hours, minutes=minutes)
        canvas.text(left, Box(1284, 46, 576, 60), 34, align="right", bold=True, outline=theme.NIGHT)
        if self.menu.focused:
            canvas.text(self.menu.focused.hint, _HINT, 32, outline=theme.NIGHT)

    def _paint_challenge(self, challenge: Challenge, canvas: Canvas, box: Box, focused: bool) -> None:
        result = self.diary.result(challenge, self.day)
        if focused:
            canvas.panel(box.inset(-8), theme.GOLD, 40)
        canvas.panel(box, theme.PANEL, 32, border=theme.EDGE, width=3, shadow=0 if focused else 8)
        stall, words, spread = layout.row(box.inset(16, 14), [200, layout.FILL, 350], 18)
        art = Box(stall.x, stall.y + 12, stall.w, stall.w * 460 / 480)
        with canvas.clip(stall._replace(h=12 + stall.w * 0.74)):  # its sign is too small for a name
            canvas.art(catalogue.game_with(challenge).stall, art)
        title, body = layout.column(words, [62, layout.FILL])
        counts = self._counts(challenge)
        label = _("Resume") if self._journals[challenge] else _("Play") if counts else _("Practice")
        label = _("Done") if result and not focused else label
        name, tag = layout.row(title, [layout.FILL, layout.text_width(label, 28, True, 20)], 12)
        canvas.text(_(challenge.title), name, 46, theme.GOLD, align="left", bold=True)
        canvas.panel(tag.inset(0, 8), theme.GOOD if counts else theme.RAISED, 23)
        canvas.text(label, tag, 28, theme.INK if counts else theme.MUTED, bold=True)
        if result:
            score, marks = layout.column(body, [layout.FILL, 44], 4)
            canvas.text(today.result_text(challenge, result), score, 58, align="left", bold=True)
            pictures.draw_marks(canvas, marks, today.shown_marks(result))
            icon, colour = ("check", theme.GOOD) if result.finished else ("minus", theme.MUTED)
            parts.badge(canvas, icon, colour, (stall.right - 22, stall.y + 28), 30)
        else:
            canvas.text(_(challenge.blurb), body, 34, align="left", wrap=True)
        pictures.draw_spread(canvas, spread, challenge, self._spreads[challenge], result)
