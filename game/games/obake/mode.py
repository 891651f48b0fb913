"""Obake Catch, as the menus, the command line and the party see it."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import layouts
from game.core.chance import Stream
from game.core.errors import Refusal, WrongOption
from game.core.language import LANGUAGES, N_, _
from game.core.match import MAX_SEATS, Json, Options, Seat, Setup
from game.core.mode import Choice, Flag, KeyBindings, Lesson, Mode, Option
from game.core.record import PlayerData
from game.games.obake.bots import PEOPLE, ObakeBot
from game.games.obake.content import dealer, lessons
from game.games.obake.rules.card import Card
from game.games.obake.rules.match import ObakeMatch, actions_of
from game.games.obake.rules.options import (
    CARDS_FLAG,
    DECK_FLAG,
    RULES_FLAG,
    card_count,
    deck_rows,
    referee_for,
    validate_cards,
)
from game.games.obake.rules.referee import Referee

AUTO, DIRECT, SPOTLIGHT = "auto", "direct", "spotlight"
_ALLOWED: dict[str, tuple[Json, ...]] = {
    "layout": (AUTO, DIRECT, SPOTLIGHT),
    "foreign": (AUTO, *LANGUAGES),
    "wait_for_key": (False, True),
    "play_off": (False, True),
}
_LAYOUT_FLAG = Flag(
    "layout", "NAME", "auto (the default), direct or spotlight", lambda text: {"layout": text.lower()}
)


def direct_hand(referee: Referee) -> KeyBindings:
    layout = layouts.FIVE if len(referee.deck.pieces) == 5 else layouts.NINE
    return KeyBindings(layout, actions_of(referee, spotlight=False))


def _uses_spotlight(options: Options) -> bool:
    return bool(options.get("spotlight", options.get("layout") == SPOTLIGHT))


def read_cards(lines: Json, referee: Referee, allowed: range) -> list[Card]:
    if not isinstance(lines, list) or len(lines) not in allowed:
        raise Refusal("it holds the wrong number of cards")
    cards = [referee.read(line[:200]) for line in lines]
    for card in cards:
        referee.judge(card)
        if card.time not in (None, *referee.deck.times):
            raise Refusal(f"no plinth carries the time {card.time}")
    return cards


class ObakeMode(Mode):
    name = "obake"
    title = N_("Obake Catch")
    tagline = N_("See the card. Grab the right piece first!")
    place = "bathhouse"
    seats = range(1, MAX_SEATS + 1)
    flags = (DECK_FLAG, RULES_FLAG, CARDS_FLAG, _LAYOUT_FLAG)
    has_handicaps = True

    def __init__(self) -> None:
        self.defaults = {
            "deck": "bath",
            "rules": [],
            "cards": None,  # the whole deck
            "layout": AUTO,
            "foreign": AUTO,
            "wait_for_key": False,
            "play_off": True,
        }

    def menu(self, options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
        lengths = (*(Choice(count, str(count)) for count in (10, 20, 30, 40)), Choice(None, _("Whole deck")))
        keys = (
            Choice(AUTO, _("Automatic")),
            Choice(DIRECT, _("A key for each piece")),
            Choice(SPOTLIGHT, _("One key each")),
        )
        rows = deck_rows(options)
        if "language" in options.get("rules", ()):
            tongues = (Choice(AUTO, _("Automatic")), *(Choice(*each) for each in LANGUAGES.items()))
            rows.append(Option("foreign", _("Foreign language"), tongues, _("The frog's second language.")))
        return [
            *rows,
            Option("cards", _("Cards"), lengths, _("Thirty cards take about two minutes.")),
            Option("layout", _("Keys"), keys, _("With one key each, eight people fit on one keyboard.")),
            Option(
                "wait_for_key",
                _("Next card"),
                (Choice(False, _("By itself")), Choice(True, _("After a key"))),
                _("Waiting for a key gives time to see why."),
            ),
        ]

    def validate(self, options: Options, seats: Sequence[Seat]) -> dict[str, Json]:
        """Adds "spotlight": whether the layout, chosen or automatic, comes to one key each."""
        checked = validate_cards(super().validate(options, seats))
        for key, allowed in _ALLOWED.items():
            if checked[key] not in allowed:
                raise WrongOption(
                    _("The option '{option}' is one of {allowed}").format(
                        option=key, allowed=", ".join(map(str, allowed))
                    )
                )
        room = layouts.keyboard_places(direct_hand(referee_for(checked)).layout)
        crowded = sum(not seat.bot and layouts.pad_of(seat.control) is None for seat in seats) > room
        if crowded and checked["layout"] == DIRECT:
            raise WrongOption(
                _("With a key for each piece, this deck fits {count} people on a keyboard").format(count=room)
            )
        return {**checked, "spotlight": crowded or checked["layout"] == SPOTLIGHT}

    def deal(self, setup: Setup, player_data: PlayerData) -> Json:
        cards, spares = dealer.deal(referee_for(setup.options), card_count(setup.options), setup.seed)
        return {"cards": list(map(str, cards)), "spares": list(map(str, spares))}

    def start(self, setup: Setup, dealt: Json, player_data: PlayerData | None) -> ObakeMatch:
        options = self.validate(setup.options, setup.seats)
        referee, count = referee_for(options), card_count(options)
        cards = read_cards(dealt["cards"], referee, range(count, count + 1))
        spares = read_cards(dealt["spares"], referee, range(referee.deck.size))
        return ObakeMatch(replace(setup, options=options), referee, cards, spares)

    def bot(self, setup: Setup, seat: int, stream: Stream, player_data: PlayerData) -> ObakeBot:
        return ObakeBot(PEOPLE[setup.seats[seat].bot or "normal"], referee_for(setup.options), seat, stream)

    def lessons(self, options: Options) -> list[Lesson]:
        spotlight, topics = _uses_spotlight(options), lessons.topics(referee_for(options))
        if spotlight:
            topics.insert(1, lessons.SPOTLIGHT)
        return [lessons.lesson(topic, spotlight) for topic in topics]

    def hand(self, options: Options) -> KeyBindings:
        referee = referee_for(options)
        if _uses_spotlight(options):
            return KeyBindings(layouts.ONE, actions_of(referee, spotlight=True))
        return direct_hand(referee)

    def trial(self, options: Options) -> Options:
        return {**options, "cards": 3, "play_off": False}


MODE = ObakeMode()
