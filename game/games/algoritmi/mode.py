"""Algoritmi as the menus, the command line and the party know it: the game and the puzzle book."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType

from msgspec import structs

from game.core.chance import Stream
from game.core.choosing import offer_bindings, offer_count
from game.core.codec import Json, encode
from game.core.errors import WrongOption
from game.core.game import MatchPlan
from game.core.language import N_, _
from game.core.layouts import ONE, KeyBindings
from game.core.match import MAX_SEATS, Seat, Setup
from game.core.mode import Lesson, Mode, Thinking
from game.core.options import Choice, Declared, Flag, OptionRow
from game.core.record import PlayerData
from game.core.seating import all_on_phones, has_junior, require_phones
from game.games.algoritmi import GAME
from game.games.algoritmi.bots.guesser import Guesser
from game.games.algoritmi.content import dealer, deck, lessons, progress
from game.games.algoritmi.content.card_file import read_card
from game.games.algoritmi.content.card_folder import CardFolder, Filed
from game.games.algoritmi.rules.actions import AlgoritmiAction
from game.games.algoritmi.rules.card import Card, Pair
from game.games.algoritmi.rules.events import AlgoritmiEvent
from game.games.algoritmi.rules.match import Algoritmi
from game.games.algoritmi.rules.options import (
    BRING_ROW,
    CARD_FLAG,
    PILE_ROW,
    ROUNDS_ROW,
    TABLE_SEATS,
    TIMER_ROW,
    AlgoritmiOptions,
)
from game.games.algoritmi.rules.puzzle import Puzzle
from game.games.algoritmi.rules.round import DealtRound
from game.games.algoritmi.rules.secret_building import SecretBuilding
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.rules.together import Together
from game.games.algoritmi.rules.view import TableView

CLAIM_KEY = "claim"  # a player's one key in a race


class AlgoritmiMode(Mode[AlgoritmiOptions, list[DealtRound], AlgoritmiAction, AlgoritmiEvent, TableView]):
    name = progress.GAME
    title = GAME.title
    tagline = GAME.tagline
    place = "laboratory"
    seats = range(1, MAX_SEATS + 1)
    defaults = AlgoritmiOptions()
    junior_choices: Mapping[str, Json] = MappingProxyType(
        {"pile": "pictures", "difficulties": ["easy"], "turns": "together"}
    )
    deal_type = list[DealtRound]
    action_type = AlgoritmiAction
    keeps_attempts = True  # a card that was half seen has been met

    def validate(self, options: AlgoritmiOptions, seats: Sequence[Seat]) -> AlgoritmiOptions:
        options = super().validate(options, seats)
        if options.race:
            options = replace(options, turns="race", race=False)
        if options.tempo == "table":  # outside a show, the large machine is for a junior
            options = replace(options, staged=has_junior(seats) and not options.rotating)
        if options.pile != "pictures" or options.turns != "together" or options.card:
            options = replace(options, staged=False)
        options = replace(options, offers=3 if offer_count(seats) == 3 else 2)
        if len(seats) > TABLE_SEATS and options.turns == "clockwise":
            raise WrongOption(_("Algoritmi seats 1–7. An eighth can play only in a race or all together"))
        if options.turns == "secret":
            require_phones(seats)
        if len(seats) < 2 and options.rotating:
            raise WrongOption(_("Taking turns as gamemaster needs two players or more"))
        return options

    def upgrade(self, stored: Mapping[str, Json]) -> Mapping[str, Json]:
        return {"turns": "race", **stored} if stored.get("race") is True else stored

    def adapt(
        self, offered: OptionRow, options: AlgoritmiOptions, seats: Sequence[Seat], player_data: PlayerData
    ) -> OptionRow | None:
        if offered.row is PILE_ROW:
            own = deck.own_folder(player_data).names(player_data.warn)
            hidden = {"own": not own, "pictures": not has_junior(seats)}
            choices = tuple(c for c in offered.choices if not hidden.get(str(c.value)))
            hint = _("Simple rules that a child can see at work, with nothing to read.")
            return replace(
                offered, choices=choices, hint=hint if options.pile == "pictures" else offered.hint
            )
        if offered.row is ROUNDS_ROW:
            usual = options.usual_rounds(max(1, len(seats)))
            others = (2 * usual, 3 * usual) if options.rotating else (*range(1, 9), 10, 12, 20)
            counts = (
                Choice(0 if count == usual else count, str(count)) for count in sorted({usual, *others})
            )
            return replace(offered, choices=tuple(counts))
        if offered.key == "turns" and not all_on_phones(seats):
            return replace(offered, choices=tuple(c for c in offered.choices if c.value != "secret"))
        if offered.row is BRING_ROW:
            return _bring_row(offered, seats, player_data) if options.rotating else None
        if offered.row is TIMER_ROW:
            limits = (Choice(count, _("{seconds} s").format(seconds=count)) for count in (15, 30, 60))
            return (
                replace(offered, choices=(*offered.choices, *limits))
                if options.turns == "clockwise"
                else None
            )
        return offered

    def read_flag(self, flag: Flag, text: str) -> object:
        if flag is not CARD_FLAG:
            return super().read_flag(flag, text)
        text = text.strip()
        if not text or text.removeprefix("-").isdecimal():
            return int(text)
        return encode(StoredCard.of(read_card(Path(text))))

    def load_collection(self, options: AlgoritmiOptions, player_data: PlayerData) -> Iterable[float]:
        return deck.load(player_data) if options.card is None and options.tempo == "table" else ()

    def deal(self, setup: Setup[AlgoritmiOptions], player_data: PlayerData) -> list[DealtRound]:
        return dealer.deal(setup, player_data)

    def start(
        self, setup: Setup[AlgoritmiOptions], dealt: list[DealtRound], player_data: PlayerData | None
    ) -> Algoritmi:
        live = player_data is not None
        make = dealer.maker(setup.seed, dealt, has_junior(setup.seats)) if live else None
        if setup.options.turns == "secret":
            return SecretBuilding(setup, dealt, make)
        if setup.options.turns != "together":
            return Algoritmi(setup, dealt, make)
        make_offers = dealer.offer_maker(setup.seed, setup.options.offers) if live else None
        return Together(setup, dealt, make, make_offers, dealer.traces)

    def bot(self, setup: Setup[AlgoritmiOptions], seat: int, stream: Stream) -> Guesser:
        return Guesser(seat, setup.seats[seat].bot or "normal", stream)

    def lessons(self, options: AlgoritmiOptions) -> list[Lesson]:
        return lessons.lessons(options)

    def brief_lessons(self, setup: Setup[AlgoritmiOptions]) -> list[Lesson]:
        return [lessons.brief(each) for each in self.lessons(setup.options)]

    def bindings(self, options: AlgoritmiOptions) -> KeyBindings | None:
        if options.turns == "together":
            return offer_bindings(options.offers)
        return KeyBindings(ONE, (CLAIM_KEY,)) if options.turns == "race" else None

    def advice(self, options: AlgoritmiOptions, on_pad: bool) -> str:
        return _("To place your pawn next") if options.turns == "race" else ""

    def trial(self, options: AlgoritmiOptions) -> AlgoritmiOptions:
        return replace(options, card=StoredCard.of(lessons.PRACTICE))


def _bring_row(offered: OptionRow, seats: Sequence[Seat], player_data: PlayerData) -> OptionRow | None:
    """A person may bring any home-made card but one that another player wrote."""
    index = int(offered.key.removeprefix("bring_"))
    if index >= len(seats) or seats[index].bot:
        return None
    others = {progress.name_key(seat.name) for seat in (*seats[:index], *seats[index + 1 :])}
    cards = [choice for author, choice in _own_choices(player_data) if author not in others]
    label = offered.label.format(name=seats[index].name)
    return replace(offered, label=label, choices=(*offered.choices, *cards)) if cards else None


def _own_choices(player_data: PlayerData) -> Sequence[tuple[str | None, Choice[str]]]:
    folder = deck.own_folder(player_data)
    return _choices_of(folder, tuple(folder.names(player_data.warn)), folder.reads)


@lru_cache(maxsize=1)  # the set-up screen asks for each seat, many times over
def _choices_of(
    folder: CardFolder, names: tuple[str, ...], _reads: int
) -> Sequence[tuple[str | None, Choice[str]]]:
    """Each card with its author. One that has not been read yet goes by its file's name."""
    known = {name: folder.known(name) for name in names}
    cards = {name: each.card for name, each in known.items() if isinstance(each, Filed)}
    return [
        *(
            (card.author and progress.name_key(card.author), Choice(name, card.name))
            for name, card in sorted(cards.items(), key=lambda entry: entry[1].number)
        ),
        *((None, Choice(name, Path(name).stem)) for name, each in known.items() if each is None),
    ]


class PuzzleMode(AlgoritmiMode):
    name = progress.PUZZLE
    title = N_("Puzzle book")
    tagline = N_("Forty cards to solve alone")
    seats = range(1, 2)
    usual_seats = 1
    defaults = AlgoritmiOptions(wait=True)
    one_try_days = 365

    def setup(
        self,
        seed: int,
        seats: Sequence[Seat],
        options: AlgoritmiOptions,
        *,
        seed_chosen: bool = False,
        slow: bool = False,
    ) -> Setup[AlgoritmiOptions]:
        """A chosen seed always starts from the first test."""
        options = replace(options, keep_place=not seed_chosen)
        return super().setup(seed, seats, options, seed_chosen=seed_chosen, slow=slow)

    def plan_for(self, card: Card) -> MatchPlan[AlgoritmiOptions]:
        return MatchPlan(self, replace(self.defaults, card=StoredCard.of(card)))

    def has_one_try(self, options: AlgoritmiOptions) -> bool:
        return options.keep_place

    def identity(self, dealt: list[DealtRound]) -> object:
        """Leaving a card records it as met, so the next deal is no first try."""
        return [each.key for each in dealt]

    def start(
        self, setup: Setup[AlgoritmiOptions], dealt: list[DealtRound], player_data: PlayerData | None
    ) -> Puzzle:
        def examiner(card: Card, shown: Sequence[Pair]) -> Thinking[tuple[Pair, ...]]:
            from game.games.algoritmi.content.card_exam import exam  # slow to import

            return exam(card, shown)

        return Puzzle(setup, dealt, None if player_data is None else examiner)

    def menu(
        self, options: AlgoritmiOptions, seats: Sequence[Seat], player_data: PlayerData
    ) -> list[OptionRow]:
        return []

    def load_collection(self, options: AlgoritmiOptions, player_data: PlayerData) -> Iterable[float]:
        return ()

    def flags(self) -> list[Declared[Flag]]:
        return [each for each in super().flags() if each.mark is CARD_FLAG]

    def deal(self, setup: Setup[AlgoritmiOptions], player_data: PlayerData) -> list[DealtRound]:
        """Without a `card`, the player's next page."""
        name = setup.seats[0].name
        if setup.options.card is not None:
            card = deck.chosen(setup.options.card, None if setup.seed_chosen else player_data)
        elif setup.seed_chosen:
            card = Stream(setup.seed, "cards").choice(deck.printed())
        else:
            card = progress.next_page(progress.book(player_data, name)).card
        first_try = not progress.times_met(player_data, [name])[deck.key_of(card)]
        return [structs.replace(dealer.round_of(card, setup.seats, None), first_try=first_try)]

    def lessons(self, options: AlgoritmiOptions) -> list[Lesson]:
        return [*super().lessons(options), lessons.puzzle_lesson()]


MODE = AlgoritmiMode()
PUZZLE = PuzzleMode()
