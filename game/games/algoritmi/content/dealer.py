"""Picks each round's card and gamemaster.

A deal is a list with an entry for each round. An entry that says `make` is a recipe: its card is made
when the round begins, so that a long game starts as quickly as a short one.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from game.core.chance import Stream
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import Json, Seat, Setup
from game.core.record import PlayerData
from game.games.algoritmi.content import deck, progress
from game.games.algoritmi.content.card_json import card_from_json, card_json
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.rules.match import Lot
from game.games.algoritmi.rules.options import MAX_ROUNDS, bring_key, round_count

FRESH, INVENTED = "fresh", "invented"


def deal(setup: Setup, player_data: PlayerData) -> list[Json]:
    options, seats = setup.options, setup.seats
    rotating = options["gamemaster"] == "rotate"
    if (given := options["card"]) is not None:
        mine = None if setup.seed_chosen else player_data
        card = deck.numbered(given, mine) if isinstance(given, int) else card_from_json(given)
        return [entry(card, seats, 0 if rotating else None)]
    count = round_count(options, len(seats))
    own = {} if setup.seed_chosen else deck.own(player_data)
    brought = {
        seat: own.pop(name)
        for seat in range(min(count, len(seats)) if rotating else 0)
        if (name := options.get(bring_key(seat))) in own and author_of(own[name], seats) in (None, seat)
    }
    pile = _pile(setup, player_data, list(own.values()), count - len(brought))
    entries = []
    for index in range(count):
        gamemaster = index % len(seats) if rotating else None
        if index in brought:
            entries.append(entry(brought[index], seats, gamemaster))
            continue
        # While the role rotates, a home-made card waits for its author's turn.
        fits = (each for each in pile if not rotating or author_of(each[0], seats) in (None, gamemaster))
        if drawn := next(fits, None):
            pile.remove(drawn)
            entries.append(entry(drawn[0], seats, gamemaster) | {"make": drawn[1]})
        else:
            difficulty = Stream(setup.seed, "difficulty", index).choice(options["difficulties"])
            entries.append(
                {"make": INVENTED, "difficulty": difficulty, "key": None, "gamemaster": gamemaster}
            )
    return entries


def entry(card: Card, seats: Sequence[Seat], gamemaster: int | None) -> dict[str, Json]:
    author = author_of(card, seats) if len(seats) > 1 else None
    return {
        "make": None,
        "card": card_json(card),
        "key": deck.key_of(card),
        "gamemaster": gamemaster if author is None else author,
    }


def author_of(card: Card, seats: Sequence[Seat]) -> int | None:
    people = ((index, seat) for index, seat in enumerate(seats) if not seat.bot)
    return next((index for index, seat in people if progress.same_name(card.author, seat.name)), None)


def _pile(
    setup: Setup, player_data: PlayerData, own: list[Card], count: int
) -> list[tuple[Card, str | None]]:
    """The cards that nobody here has met, then fresh instances of those met once. The rest is invented."""
    options, stream = setup.options, Stream(setup.seed, "cards")
    order = options["pile"]
    if order == "endless":
        return []
    met: Counter[str] = Counter()
    if not setup.seed_chosen:
        met = progress.times_met(player_data, (seat.name for seat in setup.seats if not seat.bot))
    if len(setup.seats) == 1:  # nobody would be left to guess
        own = [card for card in own if author_of(card, setup.seats) is None]
    printed = [card for card in deck.printed(player_data.warn) if card.difficulty in options["difficulties"]]
    printed = [card for card in printed if card.number not in options["skip"]]
    own = [card for card in own if card.difficulty in options["difficulties"]]
    if order == "fresh":
        return [(card, FRESH) for card in stream.shuffled(printed)]
    cards = [*own, *printed] if order == "own" else sorted([*printed, *own], key=lambda card: card.number)
    unmet = {key: card for card in cards if not met[key := deck.key_of(card)]}
    new = list(unmet.values())
    again = [card for card in printed if met[deck.key_of(card)] == 1]
    if order == "shuffled":
        new, again = stream.shuffled(new), stream.shuffled(again)
    elif setup.seed_chosen:  # with no records to go by, every seed would get the same first cards
        new = sorted(stream.sample(new, count), key=lambda card: card.number)
    return [*((card, None) for card in new), *((card, FRESH) for card in again)]


def lots(dealt: Json, seats: int) -> list[Lot]:
    """Checks a deal, which may come from a replay."""
    if not isinstance(dealt, list) or not 0 < len(dealt) <= MAX_ROUNDS:
        raise Refusal(_('"{field}" is missing or wrong').format(field="dealt"))
    found = []
    for each in dealt:
        seat = each["gamemaster"]
        if seat is not None and not (type(seat) is int and 0 <= seat < seats and seats > 1):
            raise Refusal(_('"{field}" is missing or wrong').format(field="gamemaster"))
        found.append(Lot(None if each["make"] else card_from_json(each["card"]), each["key"], seat))
    return found


def maker(seed: int, dealt: Json) -> Callable[[int], Card]:
    @cache
    def make(index: int) -> Card:
        from game.games.algoritmi.content.endless import invent
        from game.games.algoritmi.content.fresh import fresh

        recipe, stream = dealt[index], Stream(seed, "made", index)
        if recipe["make"] == FRESH:
            return fresh(card_from_json(recipe["card"]), stream)
        return invent(stream, recipe["difficulty"])

    return make
