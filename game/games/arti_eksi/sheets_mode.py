"""Own sheets, the round for a table of phones."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.chance import Stream
from game.core.language import N_, _
from game.core.match import MAX_SEATS, Seat, Setup
from game.core.mode import Lesson
from game.core.record import PlayerData
from game.core.seating import require_phones
from game.games.arti_eksi.bots.players import SheetsBot
from game.games.arti_eksi.content import lessons, variant
from game.games.arti_eksi.mode import CodeMode
from game.games.arti_eksi.rules.options import SheetsOptions
from game.games.arti_eksi.rules.sheets import Sheets, SheetsAction, SheetsDeal, SheetsEvent, SheetsView

MARKS_LESSON = "code-sheets-marks"


class SheetsMode(CodeMode[SheetsOptions, SheetsDeal, SheetsAction, SheetsEvent, SheetsView]):
    name = "code-sheets"
    title = N_("Own sheets")
    tagline = N_("One secret, and a sheet on every phone")
    seats = range(1, MAX_SEATS + 1)
    needs_phones = True
    digits = range(3, 6)
    defaults = SheetsOptions()
    deal_type = SheetsDeal
    action_type = SheetsAction

    def validate(self, options: SheetsOptions, seats: Sequence[Seat]) -> SheetsOptions:
        require_phones(seats)
        if options.words or options.length > 4:
            options = replace(options, marked=False)
        return super().validate(options, seats)

    def deal(self, setup: Setup[SheetsOptions], player_data: PlayerData) -> SheetsDeal:
        codes = variant.codes_for(setup.options)
        return SheetsDeal(codes.language, codes.draw(Stream(setup.seed, "secrets")))

    def start(self, setup: Setup[SheetsOptions], dealt: SheetsDeal, player_data: PlayerData | None) -> Sheets:
        return Sheets(setup, variant.rules_for(setup.options, dealt.language, player_data), dealt)

    def bot(self, setup: Setup[SheetsOptions], seat: int, stream: Stream) -> SheetsBot:
        return SheetsBot(setup, seat, variant.codes_for(setup.options), stream)

    def lessons(self, options: SheetsOptions) -> list[Lesson]:
        lines = (
            _("You all crack the same secret, each on your own phone."),
            _("The big screen shows everyone's clues, but not their guesses."),
            _("You have ten guesses. The fewer you need, the more you score."),
            _("The first to crack it gets 2 more, and the next 1 more."),
        )
        marks = Lesson(
            MARKS_LESSON, _("Crack the safe"), (_("The safe has a secret code. These marks are your clues."),)
        )
        clues = [marks] if options.marked else lessons.clues(options)
        return [*clues, Lesson(self.name, _(self.title), lines)]

    def advice(self, options: SheetsOptions, on_pad: bool) -> str:
        return _("Guess on your phone")


SHEETS = SheetsMode()
