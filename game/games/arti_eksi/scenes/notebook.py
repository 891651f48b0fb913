"""The open notebook that the scenes write in: its sheets, its slip, the host, and how they move."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Wheel, page_turn_of
from game.games.arti_eksi.rules.codes import Numbers, Rules, Words
from game.games.arti_eksi.scenes import paper
from game.games.arti_eksi.scenes.notes import Notes
from game.games.arti_eksi.scenes.sheet import Row, Sheet
from game.games.arti_eksi.scenes.slip import Slip
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import theme
from game.ui.confetti import Confetti
from game.ui.host import Host
from game.ui.remarks import Pose, Remark
from game.ui.screen import Screen
from game.ui.tween import linear, slowing

_ROWS_A_PAGE_KEY = 4


class Notebook:
    def __init__(
        self,
        screen: Screen,
        rules: Rules,
        rows: Callable[[int], list[Row]],
        with_notes: Sequence[bool],
        animals: bool,
    ) -> None:
        """There is a sheet for each of `with_notes`, and `rows` gives a sheet's rows by its index."""
        self.screen, self.rules, self.rows = screen, rules, rows
        # A replay has no list.
        self.alphabet: Sequence[str] = rules.alphabet if isinstance(rules, Numbers | Words) else ""
        kana = sum("ぁ" <= letter <= "ー" for letter in self.alphabet)
        self.takes_romaji = kana > 0 and not any(map(str.isascii, self.alphabet))
        self.symbols = Symbols(rules.language, animals)
        self._host: tuple[Host, Box] | None = None
        self.slip = Slip(screen)
        self._with_notes = with_notes
        self.turn_page()

    @property
    def scrolls(self) -> bool:
        return any(sheet.scrolls(len(self.rows(index))) for index, sheet in enumerate(self.sheets))

    @property
    def notes(self) -> list[Notes]:
        return [sheet.notes for sheet in self.sheets]

    def restore_notes(self, stored: Sequence[Notes] | None) -> None:
        for sheet, notes in zip(self.sheets, stored or (), strict=False):
            if len(notes.places) == self.rules.length:
                sheet.notes = notes

    def turn_page(self) -> None:
        self.sheets = [
            Sheet(page, self.rules.length, self.symbols, self.alphabet if notes else "")
            for page, notes in zip(paper.PAGES, self._with_notes, strict=False)
        ]
        self._confetti: Confetti | None = None
        self.hush()

    def stamp(self, index: int, row: int) -> None:
        sheet = self.sheets[index]
        sheet.scroll, sheet.stamped_row, sheet.stamped = 0, row, self.screen.tween(0.22, 0.05, slowing)
        self.screen.after(0.15, partial(self.screen.sound, "stamp"))

    def reveal(self, cheer: bool, guard_seconds: float = 0.5) -> None:
        """Turns the secrets over. An Enter that was meant for the game must not skip its end."""
        sheets = self.sheets
        self.screen.context.guard.ignore(
            guard_seconds, lambda press: press.command == "accept" and self.sheets is sheets
        )
        for sheet in sheets:
            sheet.revealed = self.screen.tween(0.7, 0.2, linear)
        self._confetti = Confetti(self.screen, 0.4, 70) if cheer else None
        self.screen.after(0.3, partial(self.screen.sound, "right" if cheer else "reveal"))

    def remark(self, remark: Remark | None, name: str, box: Box, other: str = "") -> bool:
        """Tells whether the host spoke. It pops up in `box`, which should hide nothing needed now."""
        host = Host(self.screen, box)
        if spoke := remark is not None and host.say(remark, 3.5, name=name, other=other):
            self._host = host, box
        return spoke

    def announce(self, text: str, pose: Pose, box: Box, seconds: float) -> None:
        self._host = Host(self.screen, box), box
        self._host[0].announce(text, pose, seconds)

    def hush(self) -> None:
        self._host = None

    def play_tune(self, urgent: bool) -> None:
        self.screen.context.audio.tune("teahouse", urgent)

    def scroll(self, given: Input) -> bool:
        """Tells whether the input was the wheel or a page key."""
        down = given.steps if isinstance(given, Wheel) else page_turn_of(given) * _ROWS_A_PAGE_KEY
        if down:
            for index, sheet in enumerate(self.sheets):
                sheet.scroll_by(-down, len(self.rows(index)))
        return bool(down)

    def upcoming(self) -> list[Paint]:
        """Each sheet with one more row, which may close up all the others."""
        return [
            partial(sheet.draw_rows, rows=[*self.rows(index), Row("")])
            for index, sheet in enumerate(self.sheets)
        ]

    def draw_front(self, canvas: Canvas, prompt: str) -> None:
        """What lies over and below the pages: the slip, the keypad's keys, the host and any confetti."""
        self.slip.draw(canvas, prompt)
        self.screen.menu.draw(canvas)
        self.draw_over(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self._host and self._host[0].speaking:
            host, box = self._host
            ground = box.trimmed(-6, -4, -14, -6)  # the host is as pale as the paper
            canvas.cover(ground)
            canvas.panel(ground, paper.LEATHER, 34, border=theme.INK, width=3)
            host.draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)
