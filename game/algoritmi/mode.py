"""Algoritmi as the menus, the command line and the party know it: the game and the puzzle book."""

from collections.abc import Sequence

from game.algoritmi import dealer, deck, lessons, progress
from game.algoritmi import options as choices
from game.algoritmi.bot import Guesser
from game.algoritmi.card_json import card_json
from game.algoritmi.match import CLAIM, Algoritmi
from game.core import layouts
from game.core.chance import Stream
from game.core.language import N_
from game.core.match import MAX_SEATS, Json, Options, Seat, Setup
from game.core.mode import Flag, Hand, Lesson, Mode, Option
from game.core.record import Shelf


class AlgoritmiMode(Mode):
    name = progress.GAME
    title = N_("Algoritmi")
    tagline = N_("Guess the machine's secret rule")
    place = "laboratory"
    seats = range(1, MAX_SEATS + 1)
    defaults = choices.DEFAULTS
    flags: tuple[Flag, ...] = choices.FLAGS
    keeps_attempts = True  # a card that was half seen has been met

    def menu(self, options: Options, seats: Sequence[Seat], shelf: Shelf) -> list[Option]:
        return choices.menu({**self.defaults, **options}, seats, shelf)

    def settle(self, options: Options, seats: Sequence[Seat]) -> dict[str, Json]:
        settled = super().settle(options, seats)
        choices.check(settled, len(seats))
        return settled

    def deal(self, setup: Setup, shelf: Shelf) -> Json:
        return dealer.deal(setup, shelf)

    def start(self, setup: Setup, dealt: Json, shelf: Shelf | None) -> Algoritmi:
        make = None if shelf is None else dealer.maker(setup.seed, dealt)
        return Algoritmi(setup, dealer.lots(dealt, len(setup.seats)), make)

    def bot(self, setup: Setup, seat: int, stream: Stream, shelf: Shelf) -> Guesser:
        return Guesser(seat, setup.seats[seat].bot or "normal", stream)

    def lessons(self, options: Options) -> list[Lesson]:
        return lessons.lessons(options)

    def hand(self, options: Options) -> Hand | None:
        return Hand(layouts.ONE, (CLAIM,)) if options.get("race") else None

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

    def menu(self, options: Options, seats: Sequence[Seat], shelf: Shelf) -> list[Option]:
        return []

    def deal(self, setup: Setup, shelf: Shelf) -> Json:
        """Without a `card`, the player's next page."""
        name = setup.seats[0].name
        if setup.options["card"] is not None:
            (entry,) = dealer.deal(setup, shelf)
        elif setup.seed_chosen:
            entry = dealer.entry(Stream(setup.seed, "cards").choice(deck.printed()), setup.seats, None)
        else:
            entry = dealer.entry(progress.next_page(progress.book(shelf, name)).card, setup.seats, None)
        return [entry | {"first_try": not progress.times_met(shelf, [name])[entry["key"]]}]

    def lessons(self, options: Options) -> list[Lesson]:
        return [*super().lessons(options), lessons.puzzle_lesson()]


MODE = AlgoritmiMode()
PUZZLE = PuzzleMode()
