"""Algoritmi as the menus, the command line and the party know it: the game and the puzzle book."""

from collections.abc import Sequence

from game.core import layouts
from game.core.chance import Stream
from game.core.language import N_
from game.core.match import MAX_SEATS, Json, Options, Seat, Setup
from game.core.mode import Flag, KeyBindings, Lesson, Mode, Option
from game.core.record import PlayerData
from game.games.algoritmi.bots.guesser import Guesser
from game.games.algoritmi.content import dealer, deck, lessons, progress
from game.games.algoritmi.content.card_json import card_json
from game.games.algoritmi.rules import options as choices
from game.games.algoritmi.rules.match import CLAIM, Algoritmi


class AlgoritmiMode(Mode):
    name = progress.GAME
    title = N_("Algoritmi")
    tagline = N_("Guess the machine's secret rule")
    place = "laboratory"
    seats = range(1, MAX_SEATS + 1)
    defaults = choices.DEFAULTS
    flags: tuple[Flag, ...] = choices.FLAGS
    keeps_attempts = True  # a card that was half seen has been met

    def menu(self, options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
        return choices.menu({**self.defaults, **options}, seats, player_data)

    def validate(self, options: Options, seats: Sequence[Seat]) -> dict[str, Json]:
        checked = super().validate(options, seats)
        choices.check(checked, len(seats))
        return checked

    def deal(self, setup: Setup, player_data: PlayerData) -> Json:
        return dealer.deal(setup, player_data)

    def start(self, setup: Setup, dealt: Json, player_data: PlayerData | None) -> Algoritmi:
        make = None if player_data is None else dealer.maker(setup.seed, dealt)
        return Algoritmi(setup, dealer.lots(dealt, len(setup.seats)), make)

    def bot(self, setup: Setup, seat: int, stream: Stream, player_data: PlayerData) -> Guesser:
        return Guesser(seat, setup.seats[seat].bot or "normal", stream)

    def lessons(self, options: Options) -> list[Lesson]:
        return lessons.lessons(options)

    def hand(self, options: Options) -> KeyBindings | None:
        return KeyBindings(layouts.ONE, (CLAIM,)) if options.get("race") else None

    def trial(self, options: Options) -> Options:
        return {**options, "card": card_json(lessons.PRACTICE)}


class PuzzleMode(AlgoritmiMode):
    name = progress.PUZZLE
    title = N_("Puzzle book")
    tagline = N_("Forty cards to solve alone")
    seats = range(1, 2)
    usual_seats = 1
    defaults = {**choices.DEFAULTS, "wait": True}  # noqa: RUF012
    flags = (choices.CARD_FLAG,)

    def menu(self, options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
        return []

    def deal(self, setup: Setup, player_data: PlayerData) -> Json:
        """Without a `card`, the player's next page."""
        name = setup.seats[0].name
        if setup.options["card"] is not None:
            (entry,) = dealer.deal(setup, player_data)
        elif setup.seed_chosen:
            entry = dealer.entry(Stream(setup.seed, "cards").choice(deck.printed()), setup.seats, None)
        else:
            entry = dealer.entry(progress.next_page(progress.book(player_data, name)).card, setup.seats, None)
        return [entry | {"first_try": not progress.times_met(player_data, [name])[entry["key"]]}]

    def lessons(self, options: Options) -> list[Lesson]:
        return [*super().lessons(options), lessons.puzzle_lesson()]


MODE = AlgoritmiMode()
PUZZLE = PuzzleMode()
