"""The lab as the menus and the command line know it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from msgspec import structs

from game.core.chance import Stream
from game.core.errors import WrongOption
from game.core.language import N_, _
from game.core.match import Seat, Setup
from game.core.mode import Bot, Lesson, Mode, Thinking, run_to_end
from game.core.record import PlayerData
from game.games.algoritmi.content import ladder
from game.games.algoritmi.rules.card import Pair, Test
from game.games.algoritmi.rules.lab.level import Level
from game.games.algoritmi.rules.lab.match import Lab
from game.games.algoritmi.rules.lab.types import LabAction, LabEvent, LabOptions, LabView


class LabMode(Mode[LabOptions, Level, LabAction, LabEvent, LabView]):
    name = ladder.LAB
    title = N_("The lab")
    tagline = N_("Build your own tests, and find the rule")
    place = "laboratory"
    seats = range(1, 2)
    usual_seats = 1
    defaults = LabOptions()
    deal_type = Level
    action_type = LabAction
    one_try_days = 365

    def validate(self, options: LabOptions, seats: Sequence[Seat]) -> LabOptions:
        options = super().validate(options, seats)
        if options.day is None:
            return options
        if options.level:
            raise WrongOption(_("Choose a level or a day, not both"))
        try:
            return replace(options, day=date.fromisoformat(options.day).isoformat())
        except ValueError:
            raise WrongOption(_('"{field}" is missing or wrong').format(field="day")) from None

    def load(self, options: LabOptions) -> Iterable[float]:
        """An invented level's par takes a search of unknown length."""
        slices = ladder.find_level(options) if options.level or options.day else ()
        return (done / (done + 300) for done, _slice in enumerate(slices))

    def deal(self, setup: Setup[LabOptions], player_data: PlayerData) -> Level:
        options, name = setup.options, setup.seats[0].name
        if not (options.level or options.day):
            drawn = Stream(setup.seed, "level").between(1, len(ladder.levels()))
            options = LabOptions(level=drawn if setup.seed_chosen else ladder.next_level(player_data, name))
        level = run_to_end(ladder.find_level(options))
        earlier = () if setup.seed_chosen else ladder.results(player_data, name)
        met = any((each.level, each.day) == (level.number, options.day) for each in earlier)
        return structs.replace(level, first_try=not (met or setup.rival))

    def start(self, setup: Setup[LabOptions], dealt: Level, player_data: PlayerData | None) -> Lab:
        def examiner(pairs: Sequence[Pair]) -> Thinking[tuple[Test, ...]]:
            from game.games.algoritmi.content.lab_levels import exam  # slow to import

            return exam(dealt, pairs)

        return Lab(setup, dealt, None if player_data is None else examiner)

    def bot(self, setup: Setup[LabOptions], seat: int, stream: Stream) -> Bot[LabView, LabAction]:
        from game.games.algoritmi.bots.experimenter import Experimenter  # slow to import

        return Experimenter(seat, setup.seats[seat].bot or "normal", stream)

    def lessons(self, options: LabOptions) -> list[Lesson]:
        lines = (
            _("Build any test card, and the machine answers it by a secret rule."),
            _("When you know the rule, say “I've got it” and answer three tests yourself."),
            _("The fewer experiments you need, the more stars you earn."),
        )
        return [Lesson("lab", _("Ask the machine"), lines)]

    def board(self, setup: Setup[LabOptions]) -> str:
        return f"daily {setup.options.day}" if setup.options.day else ""

    def again(self, options: LabOptions) -> LabOptions:
        return replace(options, day=None)

    def has_one_try(self, options: LabOptions) -> bool:
        """Starting over would wipe the count, but not what the experiments showed."""
        return True


LAB = LabMode()
