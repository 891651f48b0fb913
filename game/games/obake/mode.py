"""The table game, as the menus, the command line and the party see it."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from game.core.chance import Stream
from game.core.controls import pad_of
from game.core.errors import Refusal, WrongOption
from game.core.language import LANGUAGES, N_, _
from game.core.layouts import ONE, KeyBindings
from game.core.match import MAX_SEATS, Seat, Setup
from game.core.mode import Lesson, Mode
from game.core.options import Choice, OptionRow
from game.core.record import PlayerData
from game.games.obake.bots import PROFILES, ObakeBot
from game.games.obake.content import dealer, lessons
from game.games.obake.layouts import direct_bindings
from game.games.obake.rules.actions import ObakeAction, keys_of
from game.games.obake.rules.card import Card
from game.games.obake.rules.decks import DECKS
from game.games.obake.rules.events import ObakeEvent
from game.games.obake.rules.match import ObakeMatch
from game.games.obake.rules.options import FOREIGN_ROW, RULES_ROW, DeckOptions, TableOptions, rules_title
from game.games.obake.rules.referee import Referee, rule_sets
from game.games.obake.rules.views import TableView


class Deal(Struct, frozen=True):
    """Each card is a line that `Referee.read` takes."""

    cards: tuple[str, ...]
    spares: tuple[str, ...]


def read_cards(lines: Sequence[str], referee: Referee, allowed: range) -> list[Card]:
    if len(lines) not in allowed:
        raise Refusal("it holds the wrong number of cards")
    cards = [referee.read(line[:200]) for line in lines]
    for card in cards:
        referee.judge(card)
        if card.time not in (None, *referee.deck.times):
            raise Refusal(f"no plinth carries the time {card.time}")
    return cards


def with_rule_sets(offered: OptionRow, options: DeckOptions) -> OptionRow:
    choices = tuple(Choice(rules, rules_title(rules)) for rules in rule_sets(DECKS[options.deck]))
    return replace(offered, choices=choices)


def _uses_spotlight(options: TableOptions) -> bool:
    """It works before `validate` too."""
    return options.spotlight or options.layout == "spotlight"


class ObakeMode(Mode[TableOptions, Deal, ObakeAction, ObakeEvent, TableView]):
    name = "obake"
    title = N_("Obake Catch")
    tagline = N_("See the card. Grab the right piece first!")
    place = "bathhouse"
    seats = range(1, MAX_SEATS + 1)
    defaults = TableOptions()
    deal_type = Deal
    action_type = ObakeAction
    has_handicaps = True

    def adapt(
        self, offered: OptionRow, options: TableOptions, seats: Sequence[Seat], player_data: PlayerData
    ) -> OptionRow | None:
        if offered.row is FOREIGN_ROW:
            choices = (*offered.choices, *(Choice(code, name) for code, name in LANGUAGES.items()))
            return replace(offered, choices=choices) if "language" in options.rules else None
        return with_rule_sets(offered, options) if offered.row is RULES_ROW else offered

    def validate(self, options: TableOptions, seats: Sequence[Seat]) -> TableOptions:
        options = super().validate(options, seats).checked()
        room = len(direct_bindings(options.referee).layout.places)
        crowded = sum(not seat.bot and pad_of(seat.control) is None for seat in seats) > room
        if crowded and options.layout == "direct":
            raise WrongOption(
                _("With a key for each piece, this deck fits {count} people on a keyboard").format(count=room)
            )
        return replace(options, spotlight=crowded or options.layout == "spotlight")

    def deal(self, setup: Setup[TableOptions], player_data: PlayerData) -> Deal:
        cards, spares = dealer.deal(setup.options.referee, setup.options.card_count, setup.seed)
        return Deal(tuple(map(str, cards)), tuple(map(str, spares)))

    def start(self, setup: Setup[TableOptions], dealt: Deal, player_data: PlayerData | None) -> ObakeMatch:
        referee, count = setup.options.referee, setup.options.card_count
        cards = read_cards(dealt.cards, referee, range(count, count + 1))
        return ObakeMatch(setup, cards, read_cards(dealt.spares, referee, range(referee.deck.size)))

    def bot(self, setup: Setup[TableOptions], seat: int, stream: Stream) -> ObakeBot:
        return ObakeBot(PROFILES[setup.seats[seat].bot or "normal"], setup.options.referee, seat, stream)

    def lessons(self, options: TableOptions) -> list[Lesson]:
        spotlight, topics = _uses_spotlight(options), lessons.topics(options.referee)
        if spotlight:
            topics.insert(1, lessons.SPOTLIGHT)
        return [lessons.lesson(topic, spotlight) for topic in topics]

    def bindings(self, options: TableOptions) -> KeyBindings:
        if _uses_spotlight(options):
            return KeyBindings(ONE, keys_of(options.referee, spotlight=True))
        return direct_bindings(options.referee)

    def advice(self, options: TableOptions, on_pad: bool) -> str:
        return _("When the right answer is lit") if _uses_spotlight(options) else ""

    def trial(self, options: TableOptions) -> TableOptions:
        return replace(options, cards=3, play_off=False)


MODE = ObakeMode()
