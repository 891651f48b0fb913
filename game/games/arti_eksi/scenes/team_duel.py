"""The team duel: a page for each team, with its wheels below."""

from functools import partial

from game.core.language import _, join_sentences, ngettext
from game.core.match import whole_seconds
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, click_of
from game.games.arti_eksi.rules.clue import contradicted, known_mark
from game.games.arti_eksi.rules.options import TeamOptions
from game.games.arti_eksi.rules.team import Team
from game.games.arti_eksi.rules.team_duel import (
    LockWheel,
    TeamAction,
    TeamClueWritten,
    TeamDuelEnded,
    TeamEvent,
    TeamView,
    TurnWheel,
    WheelLocked,
    WheelTurned,
)
from game.games.arti_eksi.scenes import marked_page, paper, remarks, wheels
from game.games.arti_eksi.scenes.notebook import Notebook
from game.games.arti_eksi.scenes.sheet import Row, Sheet
from game.games.arti_eksi.scenes.team_desk import TeamDesk
from game.games.arti_eksi.team_mode import DOWN_KEY, LOCK_KEY, UP_KEY
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.remarks import Remark
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, linear, overshoot

_CLOCK = Box.around((960, 868), 150)
_HOST = Box(400, 8, 1120, 104)
_ADVICE = Box(260, 1028, 1400, 46)
_LAST_SECONDS = 3
_ROWS = 4  # of a page at first, in a duel that is played until a crack
_PHOTO_FINISH = 2.7  # seconds in which the last marks land, on both pages at once
_PATIENCE = 2.5  # seconds for which a locked team waits before the host teases the other


class TeamScene(MatchScene[TeamOptions, TeamAction, TeamEvent, TeamView]):
    def __init__(
        self, context: AppContext, session: MatchSession[TeamOptions, TeamAction, TeamEvent, TeamView]
    ) -> None:
        super().__init__(context, session)
        self.notebook = Notebook(
            self, self.view.rules, self._rows, [False, False], self.setup.options.animals
        )
        bindings = session.mode.bindings(self.setup.options)
        self._actions = bindings.actions if bindings else ()
        self._desks = [TeamDesk(self, side, self.notebook.symbols, self._actions) for side in (0, 1)]
        self._reacting = False  # the faces show how the last clue went
        self._crown = self._marking = SETTLED
        self._ticked = self._hinted = 0
        self._decided = False  # the end has been shown

    @property
    def _seconds_left(self) -> int:
        return whole_seconds(self.view.deadline - self.now)

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        self._work_wheel(seat, action, press)
        return True

    def _work_wheel(self, seat: int, key: str, press: Press | None = None) -> bool:
        if key != LOCK_KEY and self.setup.seats[seat].junior and self._holds_solved_wheel(seat):
            self.notebook.announce(_("That one is right already. Lock it!"), "cheer", _HOST, 2)
            return True
        if key == LOCK_KEY and self.view.team_of(seat).wheel_helped_by(seat) is not None:
            self._invite_help(seat)
            return True
        return self.send(_action(seat, key, self.setup.seats[seat].junior), press)

    def _invite_help(self, seat: int) -> None:
        if not self.view.over:
            advice = _("Yours is right, {name}! Help turn a friend's wheel.")
            self.notebook.announce(advice.format(name=self.setup.seats[seat].name), "cheer", _HOST, 4)

    def _holds_solved_wheel(self, seat: int) -> bool:
        """Not while a locked wheel shows the same digit, since this one could then neither turn nor lock."""
        team = self.view.team_of(seat)
        if self.view.over or (wheel := team.wheel_of(seat)) is None:
            return False
        digit = team.wheels[wheel]
        taken = any(team.wheels[at] == digit for at in team.locked_wheels - {wheel})
        return not taken and known_mark(digit, wheel, team.marked_guesses) == "here"

    def on_input(self, given: Input) -> bool:
        """A click on a person's key presses it."""
        at = click_of(given)
        for desk in self._desks:
            if at and (key := desk.key_at(at)) and not self.setup.seats[key[0]].bot:
                return self._work_wheel(*key)
        return self.notebook.scroll(given)

    def on_refusal(self, reason: str) -> None:
        self.sound("refuse")
        self.notebook.announce(reason, "gasp", _HOST, 2)

    def on_event(self, event: TeamEvent) -> None:
        match event:
            case WheelTurned(side, wheel, step):
                self._desks[side].spin(wheel, step)
                self.sound("move")
            case WheelLocked(seat):
                self._desks[seat in self.view.teams[1].members].hop(seat)
                self.sound("pick")
                if self.view.team_of(seat).locked:
                    self.after(_PATIENCE, partial(self._tease, self.view.team_of(seat)))
            case TeamClueWritten(team=side):
                self.notebook.stamp(side, self.view.turn - 1)
                self._marking = self.tween(0.6, ease=linear)
                if side and not self.view.over and self.view.turn > self.setup.options.marked:
                    self._react()
                elif side and not self.view.over and self.setup.options.marked:
                    advice = _("The orange one is in your code, but on another wheel. Which? Shout!")
                    self.notebook.announce(advice, "talk", _HOST, 7)
            case TeamDuelEnded() if self.setup.options.marked:
                self._photo_finish()
            case TeamDuelEnded():
                self._decide()

    def _photo_finish(self) -> None:
        length = self.view.rules.length
        self.notebook.announce(_("Photo finish!"), "gasp", _HOST, _PHOTO_FINISH + 1)
        self.sound("drum_roll")
        self._marking = self.tween(_PHOTO_FINISH, ease=linear)
        for place in range(1, length + 1):
            self.after(_PHOTO_FINISH * place / length, partial(self.sound, "stamp"))
        self._marking.when_done(self._decide)

    def _decide(self) -> None:
        won, self._decided = self.view.winner is not None, True
        self.notebook.reveal(won)
        self._crown = self.tween(0.4, 0.2, overshoot)
        self.notebook.announce(self._verdict(), "cheer" if won else "gasp", _HOST, 60)
        self.after(0.3, partial(self.sound, "cheer" if won else "gasp"))

    def _tease(self, ready: Team) -> None:
        """Unless the turn has moved on."""
        teams = self.view.teams
        if ready in teams and not self.view.over and not all(team.locked for team in teams):
            self._taunt(remarks.WAITING, teams.index(ready))

    def _taunt(self, remark: Remark, side: int) -> bool:
        """In favour of one side. A team with a child is never teased."""
        team, other = self.view.teams[side], self.view.teams[1 - side]
        if any(self.setup.seats[seat].junior for seat in other.members):
            return False
        spoke = self.notebook.remark(remark, self._name_of(team), _HOST, other=self._name_of(other))
        if spoke:
            self.after(0.3, partial(self.sound, f"voice{self.setup.seats[team.members[0]].avatar}_win"))
        return spoke

    def _react(self) -> None:
        view = self.view
        self._reacting = True
        self.after(1.8, partial(setattr, self, "_reacting", False))
        if view.turn == self.setup.options.turns - 1:
            self.notebook.announce(_("Last guess! The better clue wins."), "gasp", _HOST, 4)
            return
        hinted, self._hinted = self._hinted, sum(len(team.hint) for team in view.teams)
        if self._hinted > hinted:
            self.sound("pop")
            self.notebook.announce(
                _("Psst! I have struck out more wrong ones on your wheels."), "talk", _HOST, 5
            )
            return
        helpers = [seat for team in view.teams for seat in team.members if team.is_helper(seat)]
        if helpers and view.turn == 2:
            self._invite_help(helpers[0])
            return
        left, right = (team.lines[-1].clue.closeness for team in view.teams)
        if view.turn % 2 == 0 and self._taunt(
            remarks.LEVEL if left == right else remarks.AHEAD, right > left
        ):
            return
        for team in view.teams[:: 1 if view.turn % 2 else -1]:
            remark = remarks.on_clue(team.lines, view.rules.length)
            if remark is remarks.NOTHING and team.marks:
                remark = remarks.NOTHING_MARKED
            if self.notebook.remark(remark, self._name_of(team), _HOST):
                return

    def _verdict(self) -> str:
        view = self.view
        if view.winner is None:
            return _("You both found it: a draw") if view.teams[0].found else _("Equally close: a draw")
        team = view.teams[view.winner]
        found = ngettext(
            "{winner} found it in {count} guess!", "{winner} found it in {count} guesses!", view.turn
        )
        text = found if team.found else _("{winner} came closest!")
        if view.won_by_speed:
            text = _("Both safes are open, but {winner} locked in first!")
        elif all(each.found for each in view.teams):
            text = _("Both safes are open, but {winner} got close sooner!")
        elif view.teams[0].lines[-1].clue == view.teams[1].lines[-1].clue:
            text = _("Neck and neck, but {winner} got close sooner!")
        return text.format(winner=self._name_of(team), count=view.turn)

    def _name_of(self, team: Team) -> str:
        name = self.setup.seats[team.members[0]].name
        return _("Team {name}").format(name=name) if len(team.members) > 1 else name

    def on_over(self) -> None:
        if not self.session.watching:
            self.after(_PHOTO_FINISH + 2.3 if self.setup.options.marked else 2.9, self.leave)

    def step(self) -> None:
        super().step()
        view = self.view
        close = any(remarks.is_close(team.lines, view.rules.length) for team in view.teams)
        self.notebook.play_tune(urgent=close or view.turn >= self.setup.options.turns - 1)
        before, self._ticked = self._ticked, self._seconds_left
        if (
            self._ticked != before
            and 0 < self._ticked <= _LAST_SECONDS
            and not view.over
            and view.turn >= self.setup.options.marked
        ):
            self.sound("tick")

    def _rows(self, side: int) -> list[Row]:
        view, team = self.view, self.view.teams[side]
        if view.over:
            won = view.winner == side or team.found
            last = Row(*team.lines[-1], paper.HIGHLIGHT if won else None)
            return [*(Row(*line) for line in team.lines[:-1]), last]
        broken = contradicted(team.wheels, team.lines)
        rows = [
            Row(*line, fits=index not in broken if self.setup.options.hint else None)
            for index, line in enumerate(team.lines)
        ]
        return [*rows, Row(team.wheels, ink=paper.BLUE, writing=not team.locked)]

    def _mood(self, side: int, seat: int) -> parts.Mood:
        view, team = self.view, self.view.teams[side]
        if view.over and not self._decided:
            return "thinking"
        if view.over:
            return "winning" if view.winner in (side, None) else "losing"
        if self._reacting and (mood := remarks.mood_after(team.lines)):
            return mood
        return "waiting" if team.wheel_of(seat) is None else "thinking"

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        paper.notebook(canvas)
        for side, (team, sheet) in enumerate(zip(view.teams, self.notebook.sheets, strict=True)):
            faces = Box(sheet.head.x + 64, sheet.head.y, 76 * len(team.members), sheet.head.h)
            for seat, box in zip(team.members, faces.columns(len(team.members)), strict=True):
                parts.avatar(canvas, self.setup.seats[seat], box, mood=self._mood(side, seat))
            self._paint_page(canvas, side, team, sheet)
            won = self._decided and view.winner == side
            self._desks[side].draw(canvas, partial(self._mood, side), won, self._marking.done)
            self._paint_points(canvas, side, sheet)
            if won:
                crown = Box(sheet.target.right - 250, sheet.target.y - (48 if team.marks else 8), 170, 80)
                canvas.art("icons/crown", crown, paper.ORANGE, zoom=self._crown.value)
        self._paint_clock(canvas)
        self.notebook.draw_over(canvas)

    def _paint_points(self, canvas: Canvas, side: int, sheet: Sheet) -> None:
        """What each member has earned in the end, on the page's outer edge."""
        team, each = self.view.teams[side], self.setup.options.mark_points
        if not (each and team.lines and self._decided):
            return
        prize = self.setup.options.prize if self.view.winner == side else 0
        coin = Box.around((sheet.page.right + 48 if side else sheet.page.x - 48, 420), 132)
        canvas.disc(coin.centre, coin.w / 2, theme.GOLD, border=theme.INK)
        canvas.text(f"+{team.points(each) + prize}", coin.inset(10), 56, theme.INK, bold=True)

    def _paint_page(self, canvas: Canvas, side: int, team: Team, sheet: Sheet) -> None:
        options, secret = self.setup.options, self.view.secrets[side] if self.view.secrets else None
        if options.marked:
            symbols, landed = self.notebook.symbols, self._marking.value
            rows = (
                max(_ROWS, len(team.lines) + (not self.view.over)) if options.until_cracked else options.turns
            )
            marked_page.draw(canvas, sheet.page, symbols, team, rows, secret, landed, self.sway(1.4))
            if team.marks and not self.view.over and self._marking.done:
                marked_page.draw_next_guess(canvas, sheet.page, symbols, team, rows, self.setup.seats)
            return
        sheet.draw_lock(canvas)
        sheet.draw_secret(canvas, wheels.TEAM_COLOURS[side], secret)
        written = self._rows(side)
        sheet.draw_rows(canvas, written)
        sheet.draw_legend(canvas, len(written))

    def _paint_clock(self, canvas: Canvas) -> None:
        view, turns, seconds = self.view, self.setup.options.turns, self._seconds_left
        canvas.disc(_CLOCK.centre, _CLOCK.w / 2, theme.PANEL, border=theme.INK)
        if view.over or view.turn < self.setup.options.marked:
            canvas.art("arti_eksi/tea", _CLOCK.inset(26))
            return
        canvas.text(
            str(seconds), _CLOCK, 84, theme.BAD if seconds <= _LAST_SECONDS else theme.PAPER, bold=True
        )
        if not self.setup.options.until_cracked:
            count = Box(_CLOCK.x, _CLOCK.bottom + 10, _CLOCK.w, 56)
            canvas.panel(count, theme.NIGHT, 28)
            canvas.text(f"{view.turn + 1}/{turns}", count, 38, theme.GOLD, bold=True)
        if not self.session.watching:
            advice = _("Turn your own wheel, then lock it.")
            if self.setup.options.marked:
                three = DOWN_KEY in self._actions
                keys = _("Left and right turn, middle locks.") if three else _("Left turns, right locks.")
                advice = join_sentences([keys, _("Struck out? It does not go on that wheel.")])
            elif self.setup.options.hint and view.turn:
                advice = _("A tick shows that your wheels fit that clue")
            canvas.panel(_ADVICE, theme.NIGHT, 23, alpha=0.8)
            canvas.text(advice, _ADVICE, 34)


def _action(seat: int, key: str, junior: bool) -> TurnWheel | LockWheel:
    actions: dict[str, TurnWheel | LockWheel] = {
        DOWN_KEY: TurnWheel(seat, -1, junior),
        LOCK_KEY: LockWheel(seat),
        UP_KEY: TurnWheel(seat, 1, junior),
    }
    return actions[key]
