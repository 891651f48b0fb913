"""The duel: a page for each player."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core import layouts
from game.core.language import _
from game.core.match import SECOND, Event
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, Typed
from game.engine.poller import Typing
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.rules.clue import Line
from game.games.arti_eksi.rules.duel import CHECK, CLUE, PEEK, SECRET, VOTE, Duel, Phase
from game.games.arti_eksi.rules.sheet import NEXT, RESIGN
from game.games.arti_eksi.scenes import keypad, paper, secret, spoken, verdicts
from game.games.arti_eksi.scenes.keypad import Tool
from game.games.arti_eksi.scenes.review import Attempt
from game.games.arti_eksi.scenes.sheet import Row
from game.games.arti_eksi.scenes.study import Study
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.menu import Widget
from game.ui.session import MatchSession

_MINUS_KEYS = (layouts.key(layouts.SCANCODES["-"]), layouts.key(86))  # the second is the keypad's
_TYPING_AHEAD = 2 * SECOND
_DOUBLED_ENTER = SECOND // 2


class DuelScene(Study[Duel]):
    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context, play)
        self._people = (
            [] if play.watching else [index for index, seat in enumerate(self.setup.seats) if not seat.bot]
        )
        self._answer = spoken.Answer(self.rules.length)
        self._tie_break = ""
        self._picks_from = 0  # until then, a bare Enter is a bounce of the one that ended a typed secret
        self._turn_page()
        if self._people:
            self.prepare(partial(self.sheets[self._people[-1]].draw_legend, rows=0))
        if any(seat.bot for seat in self.setup.seats) and not play.watching:
            self.prepare(lambda _canvas: guessers.load())  # while the page is still, not under a stamp

    def _turn_page(self) -> None:
        self.sheets = [self.new_sheet(seat, seat in self._people) for seat in (0, 1)]
        self.confetti, self._deaf_until = None, 0

    @property
    def writer(self) -> int | None:
        match = self.match
        if match.phase in (Phase.VOTING, Phase.ENDED) or not self._people:
            return None
        return match.actor if match.actor in self._people else self._people[0]  # typing ahead of a bot

    @property
    def guessing(self) -> bool:
        return self.writer is not None and self.match.phase is Phase.GUESSING

    @property
    def typing(self) -> Typing:
        return "digits" if self.match.phase is Phase.ANSWERING else super().typing

    def lines(self, seat: int) -> Sequence[Line]:
        return self.match.game.lines[seat]

    def attempts(self) -> list[Attempt]:
        order = sorted((0, 1), key=lambda seat: seat not in self._people)
        return [Attempt(self.setup.seats[seat], tuple(self.match.game.true_lines(seat))) for seat in order]

    def time_left(self) -> int | None:
        due = self.match.due()
        return max(0, due.t_ns - self.now) if due and self.match.actor in self._people else None

    def hints(self) -> list[parts.Hint]:
        hints = super().hints()
        if self.match.phase is Phase.ANSWERING and self.writer is not None and not self.context.on_pad:
            return [(f"0–{min(self.rules.length, 9)}", _("Type")), *hints[1:]]  # also in a game of words
        return hints

    def on_event(self, event: Event) -> None:
        seat = event.fields.get("seat")
        if event.name == "peeked":
            return
        if event.name == "clue" and seat is not None:
            self.stamp(self.sheets[seat], len(self.lines(seat)) - 1)
        elif event.name == "game_began":
            self._turn_page()
            self.sound("flip")
        elif event.name == "secret_kept":
            self.sound("accept")
        elif event.name in ("checked", "game_ended"):
            winner = self.match.game.winner
            self.reveal(winner is not None and not self.setup.seats[winner].bot)
            for page, sheet in enumerate(self.sheets):
                if wrong := self.match.game.wrong_rows(page):
                    sheet.scroll_to(wrong[0], len(self.lines(page)))
        if not (event.name == "clue" and self.setup.seats[seat or 0].bot and self.guessing):
            self.wipe()
        if event.name == "missed":
            self.sound("wrong")
            self.complaint = _("Time is up, and the turn passes")
        self._answer = spoken.Answer(self.rules.length)
        self.build()

    def on_over(self) -> None:
        super().on_over()
        self.after(2.5, self._settle_sheet)

    def _settle_sheet(self) -> None:
        self._tie_break = verdicts.tie_break(self.match)

    def on_input(self, given: Input) -> bool:
        match = self.match
        if match.phase is Phase.ANSWERING and isinstance(given, Press) and given.control in _MINUS_KEYS:
            self._answer.side = spoken.MINUS
        # Typing begins the next game, unless it was meant for the one that a bot has just won.
        between = match.phase is Phase.ENDED and not match.over
        stray = self.now < match.since + _TYPING_AHEAD and match.actor not in self._people
        if between and isinstance(given, Typed) and not stray:
            self.act(None, NEXT)
        return super().on_input(given)

    def keys(self) -> list[Widget]:
        return self._answer.keys(self._choose) if self.match.phase is Phase.ANSWERING else super().keys()

    def _choose(self, side: int, count: int) -> None:
        self._answer.choose(side, count)
        self.complaint = ""
        self.build()

    def write(self, text: str) -> None:
        if self.match.phase is not Phase.ANSWERING:
            super().write(text)
        elif text.isdecimal():
            self._choose(self._answer.side, int(text))

    def erase(self) -> None:
        super().erase()
        self._answer = spoken.Answer(self.rules.length)
        self.build()

    def submit(self) -> None:
        match = self.match
        if match.phase is Phase.SECRETS:
            entry, self.entry = self.entry, ""
            if entry:
                self._picks_from = self.now + _DOUBLED_ENTER
                self.act(match.actor, SECRET, {"code": entry})
            elif self.now >= self._picks_from:
                self.act(match.actor, SECRET)
        elif match.phase is Phase.ANSWERING and self._answer.clue:
            self.act(match.actor, CLUE, self._answer.clue._asdict())
        elif match.phase is Phase.ANSWERING:
            self.on_refusal(_("Enter the pluses, then the minuses. 0 is SIFIR."))
        elif self.writer == match.actor or self.noting:
            super().submit()

    def tools(self) -> list[Tool]:
        seat = self.writer
        if seat is None or self.match.phase is Phase.SECRETS:
            return []
        resign = partial(self.confirm, _("Resign this game?"), "", _("Resign"), seat, RESIGN)
        tools = [Tool("peek", _("Peek"), "question", partial(self._peek, seat))]
        if self.guessing:
            tools.insert(0, self.notes_tool())
        if self.setup.options["clues"] == "spoken":
            risk = _("If every clue is true, you lose the game.")
            check = partial(self.confirm, _("Call the check?"), risk, _("Check"), seat, CHECK)
            tools.append(Tool("check", _("Check"), "speech", check))
        return [*tools, Tool("resign", _("Resign"), "exit", resign)]

    def _peek(self, seat: int) -> None:
        if self.act(seat, PEEK):
            seats, kept = self.setup.seats, self.match.game.secrets[seat]
            self.push(secret.Peek(self.context, seats[seat], seats[1 - seat], kept, self.rules.language))

    def other_keys(self) -> list[Widget]:
        match = self.match
        if match.phase is Phase.ENDED and self._people:
            if match.over:
                return self.end_keys(_("Results"), self.leave)
            return self.end_keys(_("Next game"), partial(self.act, None, NEXT))
        if match.phase is Phase.VOTING and match.actor in self._people:
            void, forfeit = (partial(self.act, match.actor, VOTE, {"void": each}) for each in (True, False))
            loses = _("{name} loses").format(name=self.setup.seats[match.game.erred()[0]].name)
            return keypad.buttons(
                [
                    Tool("enter", _("Void the game"), "heart", void),
                    Tool("forfeit", loses, "cross", forfeit),
                ]
            )
        return []

    def prompt(self) -> str:
        match, game, seats = self.match, self.match.game, self.setup.seats
        if self.noting:
            return self.notes_prompt()
        if match.phase is Phase.ENDED:
            return self._tie_break or verdicts.verdict(match)
        if match.phase is Phase.VOTING:
            text = _("{erred} gave a wrong clue. {name}, void or forfeit?")
            return text.format(erred=seats[game.erred()[0]].name, name=seats[match.actor].name)
        if match.phase is Phase.SECRETS:
            text = _("Game {number}") if seats[1 - match.actor].bot else _("{other}, look away!")
        elif match.phase is Phase.ANSWERING:
            text = _("{name}, give the clue: pluses, then minuses")
        elif game.found(1 - match.actor):
            text = _("{other} found it! {name} has one guess to draw")
        else:
            text = _("{name} is thinking…") if seats[match.actor].bot else _("{name}, your guess")
        return text.format(
            name=seats[match.actor].name, other=seats[1 - match.actor].name, number=len(match.games)
        )

    def rows(self, page: int) -> list[Row]:
        match = self.match
        rows = self.written(page, self.lines(page))
        if match.phase in (Phase.VOTING, Phase.ENDED):
            true = match.game.true_lines(page)
            for index in match.game.wrong_rows(page):
                rows[index] = replace(rows[index], ground=paper.CLASH, truth=true[index].clue)
        elif match.phase is Phase.ANSWERING and page != match.actor:
            rows.append(Row(match.pending, self._answer.clue, paper.HIGHLIGHT))
        elif self.guessing and page == self.writer:
            rows.append(replace(self.entry_row(), writing=page == match.actor and not self.noting))
        elif match.phase is Phase.GUESSING and page == match.actor:
            rows.append(Row("", writing=True))
        return rows

    def paint_pages(self, canvas: Canvas) -> None:
        match, seats = self.match, self.setup.seats
        shown = match.phase in (Phase.VOTING, Phase.ENDED)
        for page, sheet in enumerate(self.sheets):
            self._draw_head(canvas, page, sheet.head)
            keeper = seats[1 - page]
            canvas.art(f"avatars/{keeper.avatar}", Box(sheet.target.x + 22, sheet.target.y + 8, 48, 48))
            if match.phase is not Phase.SECRETS:
                whose = _("The secret of {name}").format(name=keeper.name)
                canvas.text(
                    whose, sheet.target.trimmed(484, -4, 30, -4), 28, theme.PENCIL, align="left", wrap=True
                )
            self.draw_sheet(
                canvas, page, parts.colour_of(keeper), match.game.secrets[1 - page] if shown else None
            )
        if match.phase is Phase.SECRETS:
            words = bool(self.setup.options["words"])
            secret.masked_card(canvas, seats[match.actor], self.rules.length, len(self.entry), words)
        elif len(match.games) == 1 and not shown and self._people:
            page = self._people[-1]
            self.sheets[page].draw_legend(canvas, len(self.rows(page)))

    def _draw_head(self, canvas: Canvas, seat: int, head: Box) -> None:
        match = self.match
        lit = match.game.winner == seat if match.phase is Phase.ENDED else match.actor == seat
        parts.name_tag(canvas, self.setup.seats[seat], Box(head.x + 14, head.y, 456, 66), lit=lit)
        for index in range(match.game_count):
            won = index < len(match.games) and match.games[index].winner == seat
            box = Box(head.x + 484 + index * 60, head.y + 6, 54, 54)
            canvas.art("icons/star", box, "#f0a11c" if won else "#ddd3bd")
        if peeks := match.game.peeks[seat]:
            canvas.art("arti_eksi/peek", Box(head.x + 618, head.y + 4, 58, 58))
            canvas.text(
                str(peeks), Box(head.x + 680, head.y, 56, 66), 36, paper.LEAD, align="left", bold=True
            )
