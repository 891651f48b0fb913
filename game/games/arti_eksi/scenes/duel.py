"""The duel: a page for each player."""

from dataclasses import replace
from functools import partial

from game.core.controls import Key, us_key
from game.core.language import _
from game.core.match import SECOND
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, Typed
from game.engine.poller import Typing
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.rules import actions, events
from game.games.arti_eksi.rules.actions import DuelAction
from game.games.arti_eksi.rules.events import DuelEvent
from game.games.arti_eksi.rules.options import DuelOptions
from game.games.arti_eksi.rules.views import Check, DuelPhase, DuelView
from game.games.arti_eksi.scenes import buttons, paper, prompts, remarks, secret
from game.games.arti_eksi.scenes.entries import ClueEntry, CodeEntry, GuessEntry, NoteEntry
from game.games.arti_eksi.scenes.keypad import TRAY, Keypad, Tool, is_stray
from game.games.arti_eksi.scenes.notebook import Notebook
from game.games.arti_eksi.scenes.notes import Notes
from game.games.arti_eksi.scenes.review import Attempt
from game.games.arti_eksi.scenes.sheet import Row, Sheet
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession

_MINUS_KEYS = (us_key("-"), Key(86))  # the second is on the numeric keypad
_TYPING_AHEAD = 2 * SECOND


class DuelScene(MatchScene[DuelOptions, DuelAction, DuelEvent, DuelView]):
    typing_box = TRAY

    def __init__(
        self, context: AppContext, session: MatchSession[DuelOptions, DuelAction, DuelEvent, DuelView]
    ) -> None:
        super().__init__(context, session)
        seats = () if session.watching else self.setup.seats
        self._people = [index for index, seat in enumerate(seats) if not seat.bot]
        self._tie_break = ""
        self.notebook = Notebook(
            self,
            self.view.rules,
            self._rows,
            [seat in self._people for seat in (0, 1)],
            self.setup.options.animals,
        )
        self.keypad = Keypad(self.notebook)
        self.guess_entry = GuessEntry(self.notebook, self.setup.options.hint)
        self.secret_entry = CodeEntry(self.notebook)
        self.clue_entry = ClueEntry(self.notebook)
        self.note_entry = NoteEntry(self.notebook)
        if any(seat.bot for seat in seats):
            self.after(0.3, guessers.load)  # it holds up a frame, so do it while the page is still

    @property
    def _writer(self) -> int | None:
        """The person who may type now. They may type ahead while a bot thinks."""
        if self.view.check or not self._people:
            return None
        return self.view.actor if self.view.actor in self._people else self._people[0]

    @property
    def _guessing_on(self) -> Sheet | None:
        guessing = self.view.phase is DuelPhase.GUESSING
        return self.notebook.sheets[self._writer] if guessing and self._writer is not None else None

    @property
    def typing(self) -> Typing:
        return None if self.session.watching else self.keypad.typing

    def notes(self) -> list[Notes]:
        return self.notebook.notes

    def restore_notes(self) -> None:
        self.notebook.restore_notes(self.session.stored_notes(list[Notes]))

    def build(self) -> None:
        seat, phase = self._writer, self.view.phase
        if seat is None:
            self.keypad.offer(self._end_tools(self.view.check) if self.view.check and self._people else [])
        elif phase is DuelPhase.SECRETS:
            self.keypad.open(self.secret_entry, partial(self._submit_secret, seat))
        elif phase is DuelPhase.ANSWERING:
            self.keypad.open(self.clue_entry, partial(self._submit_clue, seat), self._tools(seat))
        elif sheet := self.note_entry.sheet:
            self.keypad.open(self.note_entry, partial(self.note_entry.toggle, sheet), self._tools(seat))
        else:
            self.keypad.open(self.guess_entry, partial(self._submit_guess, seat), self._tools(seat))

    def _tools(self, seat: int) -> list[Tool]:
        tools = [buttons.notes_tool(self.note_entry, sheet)] if (sheet := self._guessing_on) else []
        tools.append(Tool("peek", _("Peek"), "question", partial(self._peek, seat)))
        if self.setup.options.clues == "spoken":
            check = Tool("check", _("Check"), "speech", partial(self.send, actions.CallCheck(seat)))
            risk = _("If every clue is true, you lose the game.")
            tools.append(buttons.confirmed(self, check, _("Call the check?"), risk))
        resign = Tool("resign", _("Resign"), "exit", partial(self.send, actions.Resign(seat)))
        return [*tools, buttons.confirmed(self, resign, _("Resign this game?"))]

    def _end_tools(self, check: Check) -> list[Tool]:
        view, seats = self.view, self.setup.seats
        if view.phase is DuelPhase.ENDED:
            go_on = Tool("enter", _("Next game"), "play", partial(self.send, actions.NextGame()))
            if view.over:
                go_on = Tool("enter", _("Results"), "play", self.leave)
            people_first = sorted((0, 1), key=lambda seat: seat not in self._people)
            attempts = [Attempt(seats[seat], check.true_lines(seat)) for seat in people_first]
            return [go_on, *buttons.review_tools(self.notebook, attempts)]
        if view.actor not in self._people:
            return []
        loses = _("{name} loses").format(name=seats[check.erred()[0]].name)
        return [
            Tool("enter", _("Void the game"), "heart", partial(self.send, actions.Vote(view.actor, True))),
            Tool("forfeit", loses, "cross", partial(self.send, actions.Vote(view.actor, False))),
        ]

    def _submit_secret(self, seat: int) -> None:
        code = self.secret_entry.text
        if not code and is_stray(self, "accept"):
            return
        self.secret_entry.clear()
        if code:  # a doubled Enter must not let the computer pick the next secret
            self.context.guard.ignore(
                0.5, lambda press: press.command == "accept" and self._secret_is_empty()
            )
        self.send(actions.KeepSecret(seat, code or None))

    def _secret_is_empty(self) -> bool:
        return (
            self.view.phase is DuelPhase.SECRETS and self.menu.focus == "enter" and not self.secret_entry.text
        )

    def _submit_clue(self, seat: int) -> None:
        if clue := self.clue_entry.clue:
            self.send(actions.GiveClue(seat, *clue))
        else:
            self.on_refusal(_("Enter the pluses, then the minuses. 0 is SIFIR."))

    def _submit_guess(self, seat: int) -> None:
        if seat == self.view.actor:
            sheet, lines = self.notebook.sheets[seat], self.view.lines[seat]
            self.guess_entry.submit(sheet, lines, lambda code: self.send(actions.Guess(seat, code)))

    def _peek(self, seat: int) -> None:
        if self.send(actions.Peek(seat)) and (kept := self.session.view(seat).own_secret):
            keeper, rival = self.setup.seats[seat], self.setup.seats[1 - seat]
            self.push(secret.PeekCard(self.context, keeper, rival, kept, self.notebook.symbols))

    def on_input(self, given: Input) -> bool:
        view = self.view
        if isinstance(given, Press) and given.command != "pause" and self.is_rivals(given, self._writer):
            return True
        if view.phase is DuelPhase.ANSWERING and isinstance(given, Press) and given.control in _MINUS_KEYS:
            self.clue_entry.minus_next = True
        if view.phase is DuelPhase.ENDED and not view.over and isinstance(given, Typed):
            # Typing begins the next game, unless it was meant for the one that a bot has just won.
            typed_ahead = view.actor not in self._people and self.now < view.since + _TYPING_AHEAD
            if not typed_ahead and not is_stray(self):
                self.send(actions.NextGame())
        return (
            self.note_entry.handle(given, self._guessing_on)
            or self.notebook.scroll(given)
            or self.keypad.handle(given)
        )

    def on_refusal(self, reason: str) -> None:
        self.guess_entry.refuse(reason, self.notebook.sheets[self._writer or 0])

    def on_event(self, event: DuelEvent) -> None:
        view, seats = self.view, self.setup.seats
        match event:
            case events.ClueWritten(int(seat)):
                self.notebook.stamp(seat, len(view.lines[seat]) - 1)
                self._remark_on(seat)
                if seats[seat].bot and self._guessing_on:
                    self.build()
                    return  # what the person typed ahead stays
            case events.GameBegan():
                self.notebook.turn_page()
                self.sound("flip")
            case events.SecretKept():
                self.sound("accept")
            case events.WrongClueFound() | events.DuelGameEnded():
                self.notebook.reveal(view.winner is not None and not seats[view.winner].bot)
                for seat, sheet in enumerate(self.notebook.sheets):
                    if view.check and (wrong := view.check.wrong_rows(seat)):
                        sheet.scroll_to(wrong[0], len(view.lines[seat]))
            case events.TimeRanOut(seat, on_secret):
                self.notebook.slip.time_ran_out(prompts.time_up(view, seats[seat], on_secret))
        self.guess_entry.clear()
        self.secret_entry.clear()
        self.note_entry.sheet = None
        self.clue_entry = ClueEntry(self.notebook)
        self.build()

    def _remark_on(self, seat: int) -> None:
        """The host sits on the page that no person is about to study, clear of its newest line."""
        view, seats = self.view, self.setup.seats
        side = 1 - self._people[0] if len(self._people) == 1 else seat
        page = paper.PAGES[side]
        box = Box(page.x + 40, page.y + (160 if len(view.lines[side]) > 4 else 446), page.w - 86, 194)
        if view.phase is DuelPhase.GUESSING or view.ending is events.Ending.FOUND:
            self.notebook.remark(remarks.on_clue(view.lines[seat], view.rules.length), seats[seat].name, box)

    def _mood(self, seat: int) -> parts.Mood:
        view = self.view
        if view.check and seat in view.check.erred():
            return "caught"
        if view.phase is DuelPhase.ENDED and view.winner is not None:
            return "winning" if view.winner == seat else "losing"
        if view.actor == seat and view.phase is not DuelPhase.ENDED:
            return "thinking"
        return remarks.mood_after(view.lines[seat]) or "waiting"

    def on_over(self) -> None:
        self.after(2.5, self._explain_tie_break)
        if not self._people and not self.session.watching:
            self.after(4, self.leave)

    def _explain_tie_break(self) -> None:
        self._tie_break = prompts.tie_break(self.view, self.setup.seats)

    def step(self) -> None:
        super().step()
        view = self.view
        close = any(remarks.is_close(lines, view.rules.length) for lines in view.lines)
        self.notebook.play_tune(urgent=close and view.phase is not DuelPhase.ENDED)
        deadline = self.view.deadline if self.view.actor in self._people else None
        self.notebook.slip.count_down(deadline - self.now if deadline else 0)

    def _rows(self, seat: int) -> list[Row]:
        view = self.view
        rows = self.guess_entry.rows(view.lines[seat], own=seat == self._writer)
        if view.check:
            true = view.check.true_lines(seat)
            for index in view.check.wrong_rows(seat):
                rows[index] = replace(rows[index], ground=paper.CLASH, truth=true[index].clue)
        elif view.phase is DuelPhase.ANSWERING and seat != view.actor:
            rows.append(Row(view.pending, self.clue_entry.clue, paper.HIGHLIGHT))
        elif view.phase is DuelPhase.GUESSING and seat == self._writer:
            writing = seat == view.actor and not self.note_entry.sheet
            rows.append(replace(self.guess_entry.row(), writing=writing))
        elif view.phase is DuelPhase.GUESSING and seat == view.actor:
            rows.append(Row("", writing=True))
        return rows

    def upcoming(self) -> list[Paint]:
        return self.notebook.upcoming()

    def paint(self, canvas: Canvas) -> None:
        view, seats = self.view, self.setup.seats
        paper.notebook(canvas)
        for seat, sheet in enumerate(self.notebook.sheets):
            keeper = seats[1 - seat]
            self._draw_head(canvas, seat, sheet.head)
            canvas.art(f"avatars/{keeper.avatar}", Box(sheet.target.x + 22, sheet.target.y + 8, 48, 48))
            if view.phase is not DuelPhase.SECRETS:
                whose, box = _("The secret of {name}").format(name=keeper.name), sheet.target
                canvas.text(whose, box.trimmed(484, -4, 30, -4), 28, theme.PENCIL, align="left", wrap=True)
            shown = view.check.secrets[1 - seat] if view.check else None
            self.note_entry.draw_sheet(canvas, seat, parts.colour_of(keeper), shown)
        if view.phase is DuelPhase.SECRETS:
            secret.masked_card(canvas, seats[view.actor], self.secret_entry.count, self.setup.options)
        elif view.game_number == 1 and not view.check and self._people:
            seat = self._people[-1]
            self.notebook.sheets[seat].draw_legend(canvas, len(self._rows(seat)))
        hints = self.keypad.hints()
        parts.hints(canvas, self.context, self.note_entry.hints(hints) if self._guessing_on else hints)
        prompt = self.note_entry.prompt() if self.note_entry.sheet else prompts.duel_prompt(view, seats)
        self.notebook.draw_front(canvas, self._tie_break or prompt)

    def _draw_head(self, canvas: Canvas, seat: int, head: Box) -> None:
        view = self.view
        lit = view.winner == seat if view.phase is DuelPhase.ENDED else view.actor == seat
        parts.name_tag(
            canvas, self.setup.seats[seat], Box(head.x + 14, head.y, 456, 66), lit=lit, mood=self._mood(seat)
        )
        for index in range(self.setup.options.games):
            won = index < view.game_number and view.game_winners[index] == seat
            box = Box(head.x + 484 + index * 60, head.y + 6, 54, 54)
            canvas.art("icons/star", box, "#f0a11c" if won else "#ddd3bd")
        if peeks := view.peeks[seat]:
            canvas.art("arti_eksi/peek", Box(head.x + 618, head.y + 4, 58, 58))
            canvas.text(
                str(peeks), Box(head.x + 680, head.y, 56, 66), 36, paper.LEAD, align="left", bold=True
            )
