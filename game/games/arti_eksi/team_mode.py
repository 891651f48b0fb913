"""The team duel as a way to play."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.chance import Stream
from game.core.choosing import offer_count
from game.core.language import N_, _
from game.core.layouts import THREE, TWO, KeyBindings
from game.core.match import Seat, Setup
from game.core.mode import Lesson
from game.core.record import PlayerData
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.bots.team_player import PROFILES, TeamBot
from game.games.arti_eksi.mode import CodeMode
from game.games.arti_eksi.rules.clue import Clue, clue_for
from game.games.arti_eksi.rules.codes import Numbers
from game.games.arti_eksi.rules.options import TeamOptions
from game.games.arti_eksi.rules.team_duel import TeamAction, TeamDeal, TeamDuel, TeamEvent, TeamView

GIVEN_CLUE = Clue(0, 1)
DOWN_KEY, LOCK_KEY, UP_KEY = "down", "lock", "up"


class TeamMode(CodeMode[TeamOptions, TeamDeal, TeamAction, TeamEvent, TeamView]):
    name = "team-duel"
    title = N_("Team duel")
    tagline = N_("Two teams, two secrets, and a wheel for everyone")
    seats = range(2, 9)
    usual_seats = 4
    digits = range(3, 5)
    defaults = TeamOptions()
    deal_type = TeamDeal
    action_type = TeamAction

    def validate(self, options: TeamOptions, seats: Sequence[Seat]) -> TeamOptions:
        options = replace(options, marked=options.marked or options.until_cracked)
        return super().validate(replace(options, keys=2 if offer_count(seats) == 2 else options.keys), seats)

    def deal(self, setup: Setup[TeamOptions], player_data: PlayerData) -> TeamDeal:
        codes, stream = Numbers(setup.options.length), Stream(setup.seed, "secrets")
        drawn: list[str] = []
        while len(drawn) < 4:
            code = codes.draw(stream)
            # A marked duel gives the first guess away, so both teams must get as much from it.
            uneven = setup.options.marked and drawn[1:] and clue_for(drawn[-2], code) != GIVEN_CLUE
            if code not in drawn and not uneven:
                drawn.append(code)
        return TeamDeal((drawn[0], drawn[1]), (drawn[2], drawn[3]))

    def start(self, setup: Setup[TeamOptions], dealt: TeamDeal, player_data: PlayerData | None) -> TeamDuel:
        return TeamDuel(setup, dealt)

    def bot(self, setup: Setup[TeamOptions], seat: int, stream: Stream) -> TeamBot:
        guessers.load()  # it would hold up a frame while the wheels turn
        profile = PROFILES[setup.seats[seat].bot or "normal"]
        if setup.options.marked and setup.seats[seat].junior:  # its wheel skips what a clue rules out
            profile = profile._replace(forget_chance=0)
        return TeamBot(seat, profile, setup.options.keys == 2, stream)

    def lessons(self, options: TeamOptions) -> list[Lesson]:
        lines = (
            _("Agree on a guess with your team."),
            _("Turn your own wheel, then lock it."),
            _("The first team to find its secret wins."),
        )
        return [Lesson(self.name, _("Team duel"), lines)]

    def brief_lessons(self, setup: Setup[TeamOptions]) -> list[Lesson]:
        line = _("Crack your team's code first! Keep green, move orange, swap grey. One wheel each.")
        return [Lesson(self.name, _("Team duel"), (line,))]

    def bindings(self, options: TeamOptions) -> KeyBindings:
        if options.keys == 2:
            return KeyBindings(TWO, (UP_KEY, LOCK_KEY))
        return KeyBindings(THREE, (DOWN_KEY, LOCK_KEY, UP_KEY))

    def trial(self, options: TeamOptions) -> TeamOptions:
        return replace(options, turns=2)


TEAM = TeamMode()
