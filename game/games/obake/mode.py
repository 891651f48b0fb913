"""The table game, as the menus, the command line and the party see it."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType

from msgspec import Struct

from game.core.chance import Stream
from game.core.choosing import offer_bindings, offer_count
from game.core.errors import Refusal, WrongOption
from game.core.language import LANGUAGES, _
from game.core.layouts import ONE, KeyBindings
from game.core.match import MAX_SEATS, Seat, Setup
from game.core.mode import Lesson, Mode
from game.core.options import Choice, OptionRow
from game.core.record import PlayerData
from game.core.seating import at_keyboard, has_junior
from game.games.obake import GAME
from game.games.obake.bots import PROFILES, TableBot
from game.games.obake.content import dealer, lessons
from game.games.obake.content.offers import offers_for
from game.games.obake.layouts import direct_bindings
from game.games.obake.rules.actions import ObakeAction, keys_of
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import Answer
from game.games.obake.rules.choice import ChoiceMatch, as_offered
from game.games.obake.rules.decks import DECKS
from game.games.obake.rules.events import ObakeEvent
from game.games.obake.rules.match import ObakeMatch
from game.games.obake.rules.options import (
    ALOUD_ROW,
    FOREIGN_ROW,
    JUNIOR_ROW,
    KEEP_CLOSE_ROW,
    RULES_ROW,
    DeckOptions,
    TableOptions,
    rules_title,
)
from game.games.obake.rules.referee import Referee, rule_sets
from game.games.obake.rules.views import TableView


class Deal(Struct, frozen=True):
    """Each card is a line that `Referee.read` takes."""

    cards: tuple[str, ...]
    spares: tuple[str, ...]


class TableDeal(Deal, frozen=True, omit_defaults=True):
    offers: tuple[tuple[str, ...], ...] = ()  # in the choice layout: for each card, and then each spare


def read_cards(lines: Sequence[str], referee: Referee, allowed: range) -> list[Card]:
    if len(lines) not in allowed:
        raise Refusal("it holds the wrong number of cards")
    cards = [referee.read(line[:200]) for line in lines]
    for card in cards:
        referee.judge(card)
        if card.time not in (None, *referee.deck.times):
            raise Refusal(f"no plinth carries the time {card.time}")
    return cards


def read_deal(dealt: Deal, options: TableOptions) -> tuple[list[Card], list[Card]]:
    """The cards and the spares."""
    referee, count = options.referee, options.card_count
    cards = read_cards(dealt.cards, referee, range(count, count + 1))
    return cards, read_cards(dealt.spares, referee, range(referee.deck.size))


def _read_offers(dealt: TableDeal, cards: Sequence[Card], options: TableOptions) -> dict[Card, list[Answer]]:
    if len(dealt.offers) != len(cards):
        raise Refusal("it does not hold offers for every card")
    referee, offers = options.referee, {}
    known = {
        str(each): each
        for each in (as_offered(answer, options.one_shout_offer) for answer in referee.answers)
    }
    for card, texts in zip(cards, dealt.offers, strict=True):
        right = str(as_offered(referee.judge(card).answer, options.one_shout_offer))
        if not len(texts) == len(known.keys() & texts) == options.offers or right not in texts:
            raise Refusal(f"the offers for '{card}' do not fit it")
        offers[card] = [known[text] for text in texts]
    return offers


def with_rule_sets(offered: OptionRow, options: DeckOptions) -> OptionRow:
    choices = tuple(Choice(rules, rules_title(rules)) for rules in rule_sets(DECKS[options.deck]))
    return replace(offered, choices=choices)


def _uses_spotlight(options: TableOptions) -> bool:
    """It works before `validate` too."""
    return options.spotlight or options.layout == "spotlight"


def _fault_with_aloud(options: TableOptions, seats: Sequence[Seat]) -> str | None:
    if not options.referee.say_keys:
        return _("Aloud needs a rule that makes you speak, such as the frog")
    if sum(not seat.bot for seat in seats) < 2:
        return _("Aloud needs two people, so that one can rule on the other")
    return _("Aloud cannot be played with one key each") if _uses_spotlight(options) else None


def deals_all_true(setup: Setup[TableOptions]) -> bool:
    """Whether every card has an item in its true colour."""
    return setup.options.junior_cards and has_junior(setup.seats)


class ObakeMode(Mode[TableOptions, TableDeal, ObakeAction, ObakeEvent, TableView]):
    name = "obake"
    title = GAME.title
    tagline = GAME.tagline
    place = "bathhouse"
    seats = range(1, MAX_SEATS + 1)
    defaults = TableOptions()
    junior_choices = MappingProxyType({"keep_close": True})
    deal_type = TableDeal
    action_type = ObakeAction
    has_handicaps = True

    def adapt(
        self, offered: OptionRow, options: TableOptions, seats: Sequence[Seat], player_data: PlayerData
    ) -> OptionRow | None:
        if offered.row is FOREIGN_ROW:
            choices = (*offered.choices, *(Choice(code, name) for code, name in LANGUAGES.items()))
            return replace(offered, choices=choices) if "language" in options.rules else None
        if offered.row is ALOUD_ROW:
            # The rules of another deck may be left over until the menu has mended that row.
            rules = options.rules if options.rules in rule_sets(DECKS[options.deck]) else ()
            fault = _fault_with_aloud(replace(options, rules=rules), seats)
            return replace(offered, choices=offered.choices[:1], hint=fault) if fault else offered
        if offered.row is JUNIOR_ROW:
            return offered if has_junior(seats) else None
        if offered.row is KEEP_CLOSE_ROW:
            if has_junior(seats) and not all(seat.junior for seat in seats):
                hint = _("A junior gets a head start: the others are delayed. Then delays follow the score.")
                return replace(offered, hint=hint)
            return offered if len(seats) > 1 else None
        return with_rule_sets(offered, options) if offered.row is RULES_ROW else offered

    def validate(self, options: TableOptions, seats: Sequence[Seat]) -> TableOptions:
        options = self._for_seats(super().validate(options, seats).checked(), seats)
        if options.aloud and (fault := _fault_with_aloud(options, seats)):
            raise WrongOption(fault)
        return options

    def _for_seats(self, options: TableOptions, seats: Sequence[Seat]) -> TableOptions:
        """Sets the options that follow from the layout and the seats."""
        room = len(direct_bindings(options.referee).layout.places)
        layout = options.layout
        if at_keyboard(seats) > room:
            if layout == "direct":
                fault = _("With a key for each piece, this deck fits {count} people on a keyboard")
                raise WrongOption(fault.format(count=room))
            layout = "spotlight" if layout == "auto" else "choice" if layout == "by_seats" else layout
        offers = offer_count(seats) if layout == "choice" else 0
        return replace(options, spotlight=layout == "spotlight", offers=offers, shared_keys=False)

    def deal(self, setup: Setup[TableOptions], player_data: PlayerData) -> TableDeal:
        options, referee = setup.options, setup.options.referee
        all_true = deals_all_true(setup)
        aloud, mostly = options.one_shout_offer, options.mostly_shouts
        cards, spares = dealer.deal(referee, options.card_count, setup.seed, all_true, aloud, mostly)
        if options.practice:
            cards = dealer.with_both_sorts_first(referee, cards)
            if options.aloud:
                cards = dealer.with_a_shout_first(referee, cards)
        stream = Stream(setup.seed, "offers")
        offers = (
            offers_for(
                referee, card, options.offers, stream, aloud=aloud, all_true=all_true, mostly_shouts=mostly
            )
            for card in (cards + spares if options.offers else ())
        )
        return TableDeal(
            tuple(map(str, cards)), tuple(map(str, spares)), tuple(tuple(map(str, each)) for each in offers)
        )

    def start(
        self, setup: Setup[TableOptions], dealt: TableDeal, player_data: PlayerData | None
    ) -> ObakeMatch:
        cards, spares = read_deal(dealt, setup.options)
        if setup.options.offers:
            return ChoiceMatch(setup, cards, spares, _read_offers(dealt, cards + spares, setup.options))
        return ObakeMatch(setup, cards, spares)

    def bot(self, setup: Setup[TableOptions], seat: int, stream: Stream) -> TableBot:
        return TableBot(PROFILES[setup.seats[seat].bot or "normal"], setup.options, seat, stream)

    def lessons(self, options: TableOptions) -> list[Lesson]:
        layout: str = lessons.SPOTLIGHT if _uses_spotlight(options) else options.layout
        if options.offers:
            layout = lessons.CHOICE
        basic, *rules = lessons.topics(options.referee)
        if options.aloud and rules == ["frog"]:
            rules = [lessons.FROG_ALOUD]  # one card tells of both
        topics = [basic, *[layout] * (layout in lessons.LAYOUTS), *rules]
        topics += [lessons.ALOUD] * (options.aloud and lessons.FROG_ALOUD not in rules)
        topics += [lessons.BLINK] * options.blink
        return [lessons.lesson(topic, layout, options.aloud) for topic in topics]

    def brief_lessons(self, setup: Setup[TableOptions]) -> list[Lesson]:
        junior, all_true = has_junior(setup.seats), deals_all_true(setup)
        return [
            card for each in self.lessons(setup.options) for card in lessons.brief(each, junior, all_true)
        ]

    def bindings(self, options: TableOptions) -> KeyBindings | None:
        if _uses_spotlight(options):
            return KeyBindings(ONE, keys_of(options.referee, spotlight=True))
        if options.offers or options.layout == "choice":
            return offer_bindings(options.offers or 3)
        return direct_bindings(options.referee)

    def advice(self, options: TableOptions, on_pad: bool) -> str:
        return _("When the right answer is lit") if _uses_spotlight(options) else ""

    def trial(self, options: TableOptions) -> TableOptions:
        return replace(options, cards=3, play_off=False, double_last=0)


MODE = ObakeMode()
