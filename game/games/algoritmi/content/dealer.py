"""Picks each round's card and gamemaster."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from game.core.chance import Stream
from game.core.match import Seat, Setup
from game.core.mode import Thinking
from game.core.record import PlayerData
from game.games.algoritmi.content import deck, progress
from game.games.algoritmi.rules.card import Answer, Card, Trace
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.round import DealtRound, Make, MakeCard
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.rules.together import MakeOffers


def deal(setup: Setup[AlgoritmiOptions], player_data: PlayerData) -> list[DealtRound]:
    options, seats, rotating = setup.options, setup.seats, setup.options.rotating
    if options.card is not None:
        card = deck.chosen(options.card, None if setup.seed_chosen else player_data)
        return [round_of(card, seats, 0 if rotating else None)]
    count = options.rounds or options.usual_rounds(len(seats))
    # A show leaves out home-made cards, since an author would have to sit the round out.
    own = {} if setup.seed_chosen or options.tempo != "table" else deck.own(player_data)
    brought = {
        seat: own.pop(name)
        for seat, name in enumerate(options.brought[: min(count, len(seats))] if rotating else ())
        if name in own and author_of(own[name], seats) in (None, seat)
    }
    pile = _pile(setup, player_data, list(own.values()), count - len(brought))
    rounds = []
    for index in range(count):
        gamemaster = index % len(seats) if rotating else None
        if index in brought:
            rounds.append(round_of(brought[index], seats, gamemaster))
            continue
        # While the role rotates, a home-made card waits for its author's turn.
        fits = (each for each in pile if not rotating or author_of(each[0], seats) in (None, gamemaster))
        if drawn := next(fits, None):
            pile.remove(drawn)
            rounds.append(round_of(drawn[0], seats, gamemaster, make=drawn[1]))
        else:
            make: Make = "invented"
            difficulty = Stream(setup.seed, "difficulty", index).choice(options.difficulties)
            if options.pile == "pictures":  # they grow harder
                make, difficulty = "picture", options.difficulties[min(index, len(options.difficulties) - 1)]
            rule = None if options.first_rule is None else options.first_rule + index
            rounds.append(DealtRound(make, None, gamemaster, difficulty=difficulty, rule=rule))
    return rounds


def round_of(card: Card, seats: Sequence[Seat], gamemaster: int | None, make: Make = None) -> DealtRound:
    """An author who is at the table is the gamemaster of their own card."""
    author = author_of(card, seats) if len(seats) > 1 else None
    return DealtRound(make, deck.key_of(card), gamemaster if author is None else author, StoredCard.of(card))


def author_of(card: Card, seats: Sequence[Seat]) -> int | None:
    people = ((index, seat) for index, seat in enumerate(seats) if not seat.bot)
    return next((index for index, seat in people if progress.same_name(card.author, seat.name)), None)


def _pile(
    setup: Setup[AlgoritmiOptions], player_data: PlayerData, own: list[Card], count: int
) -> list[tuple[Card, Make]]:
    """The cards that nobody here has met, then fresh instances of those met once. The rest is invented."""
    options, stream = setup.options, Stream(setup.seed, "cards")
    if options.pile in ("endless", "pictures"):
        return []
    met: Counter[str] = Counter()
    if not setup.seed_chosen:
        met = progress.times_met(player_data, (seat.name for seat in setup.seats if not seat.bot))
    if len(setup.seats) == 1:  # nobody would be left to guess
        own = [card for card in own if author_of(card, setup.seats) is None]
    printed = [card for card in deck.printed(player_data.warn) if card.difficulty in options.difficulties]
    printed = [card for card in printed if card.number not in options.skip]
    printed = [card for card in printed if not options.only or card.number in options.only]
    own = [card for card in own if card.difficulty in options.difficulties]
    if options.pile == "fresh":
        return [(card, "fresh") for card in stream.shuffled(printed)]
    cards = [*own, *printed]
    if options.pile != "own":
        cards = sorted([*printed, *own], key=lambda card: card.number)
    unmet = {key: card for card in cards if not met[key := deck.key_of(card)]}
    new = list(unmet.values())
    again = [card for card in printed if met[deck.key_of(card)] == 1]
    if options.pile == "shuffled":
        new, again = stream.shuffled(new), stream.shuffled(again)
    elif setup.seed_chosen:  # with no records to go by, every seed would get the same first cards
        new = sorted(stream.sample(new, count), key=lambda card: card.number)
    return [*((card, None) for card in new), *((card, "fresh") for card in again)]


def maker(seed: int, dealt: Sequence[DealtRound], junior: bool = False) -> MakeCard:
    """Makes the fresh or invented card of a round."""

    def make(index: int) -> Thinking[Card]:
        from game.games.algoritmi.content.endless import invent_in_slices
        from game.games.algoritmi.content.fresh import fresh_in_slices
        from game.games.algoritmi.content.picture_cards import picture_card

        planned, stream = dealt[index], Stream(seed, "made", index)
        if planned.card:
            return (yield from fresh_in_slices(planned.card.to_card(), stream))
        assert planned.difficulty
        if planned.make == "picture":
            return picture_card(stream, planned.difficulty, planned.rule, junior)
        return (yield from invent_in_slices(stream, planned.difficulty))

    return make


@lru_cache(maxsize=4)  # every view asks
def traces(card: Card) -> tuple[Trace, ...]:
    from game.games.algoritmi.content.traces import traces_of

    return traces_of(card)


def offer_maker(seed: int, count: int) -> MakeOffers:
    def make(round_index: int, card: Card, test: int) -> Thinking[tuple[Answer, ...]]:
        from game.games.algoritmi.content.offers import draw_offers

        return draw_offers(card, test, count, Stream(seed, "offers", round_index, test))

    return make
