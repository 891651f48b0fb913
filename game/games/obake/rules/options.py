"""The options of the table game and of the speedrun."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Meta

from game.core.choosing import RIGHT_POINTS
from game.core.errors import WrongOption
from game.core.language import N_, _
from game.core.options import OFF_ON, Flag, Options, Row, Worth
from game.games.obake.rules.card_rules import RULES
from game.games.obake.rules.decks import DECKS
from game.games.obake.rules.referee import Referee

DeckName: TypeAlias = Literal["bath", "classic", "midnight"]
RuleName: TypeAlias = Literal["frog", "language", "towel", "book", "mirror", "owl"]
Run: TypeAlias = Literal["timed", "daily", "drill"]

RULE_TITLES = {
    "frog": N_("Frog"),
    "language": N_("Languages"),
    "towel": N_("Towel"),
    "book": N_("Book"),
    "mirror": N_("Mirror"),
    "owl": N_("Owl"),
    "clock": N_("Clock"),
}
RUN_TITLES = {"timed": N_("Time trial"), "daily": N_("Daily run"), "drill": N_("Drill")}

# The modes adapt these rows to the other choices.
RULES_ROW = Row(N_("Rules"), hint=N_("Each extra rule is one more way to be fooled."))
FOREIGN_ROW = Row(N_("Foreign language"), {"auto": N_("Automatic")}, N_("The frog's second language."))
CARDS_ROW = Row(
    N_("Cards"),
    {10: "10", 20: "20", 30: "30", 40: "40", None: N_("Whole deck")},
    N_("Thirty cards take about two minutes."),
    order=1,
)
LAYOUT_ROW = Row(
    N_("Keys"),
    {
        "by_seats": N_("Automatic"),
        "direct": N_("A key for each piece"),
        "choice": N_("Choose at once"),
        "spotlight": N_("One key each"),
    },
    N_("When everyone chooses at once, eight people fit on one keyboard."),
    order=1,
)
NEXT_CARD_ROW = Row(
    N_("Next card"),
    {False: N_("By itself"), True: N_("After a key")},
    N_("Waiting for a key gives time to see why."),
    order=1,
)
ALOUD_ROW = Row(N_("Aloud"), OFF_ON, N_("Shout the word for real, and let the room rule on it."), order=1)
KEEP_CLOSE_ROW = Row(
    N_("Keep it close"), OFF_ON, N_("Whoever leads is slowed down a little, openly."), order=1
)
JUNIOR_ROW = Row(
    N_("Pictures"),
    {True: N_("True colours"), False: N_("All kinds")},
    N_("On a true-colour card, a child only has to find the match."),
    order=1,
)
RUN_ROW = Row(N_("Run"), RUN_TITLES, order=1)


def rules_title(rules: tuple[str, ...]) -> str:
    return " + ".join(_(RULE_TITLES[rule]) for rule in rules) or _("Basic")


def read_rules(text: str) -> list[str]:
    names = [name.strip() for name in text.lower().split(",")]
    return [] if names == ["none"] else names


def _switch(meaning: str) -> Flag:
    def read(text: str) -> bool:
        return bool(("off", "on").index(text.strip().lower()))

    return Flag("on|off", f"on or off (the default): {meaning}", read)


@dataclass(frozen=True, kw_only=True)
class DeckOptions(Options):
    deck: Annotated[
        DeckName,
        Row(
            N_("Deck"),
            {deck.name: deck.title for deck in DECKS.values()},
            N_("The clock tower has nine pieces, and is the hardest."),
        ),
        Flag("NAME", "bath (the default), classic or midnight"),
    ] = "bath"
    rules: Annotated[
        tuple[RuleName, ...],
        RULES_ROW,
        Flag(
            "A,B",
            "none (the default), or any of frog, language, towel (bath); book (classic); "
            "mirror, owl (midnight)",
            read_rules,
        ),
    ] = ()

    @property
    def referee(self) -> Referee:
        """Raises `WrongOption` unless the deck and the rules go together."""
        deck = DECKS[self.deck]
        for rule in self.rules:
            if rule not in deck.optional:
                raise WrongOption(
                    _("The {deck} deck has no rule '{rule}'. It has {rules}").format(
                        deck=self.deck, rule=rule, rules=", ".join(deck.optional)
                    )
                )
            if (needed := RULES[rule].needs) and needed not in self.rules:
                raise WrongOption(
                    _("The rule '{rule}' needs '{needed}' too").format(rule=rule, needed=needed)
                )
        return Referee(deck, tuple(rule for rule in deck.optional if rule in self.rules))


@dataclass(frozen=True, kw_only=True)
class DealOptions(DeckOptions):
    # None is the whole deck.
    cards: Annotated[int | None, CARDS_ROW, Flag("N", "a number from 1 to the deck's size", int)] = None

    @property
    def card_count(self) -> int:
        """Raises `WrongOption`."""
        size = DECKS[self.deck].size
        if self.cards is not None and not 1 <= self.cards <= size:
            raise WrongOption(
                _("This deck deals 1 to {size} cards, not {count}").format(
                    size=size, count=str(self.cards)[:20]
                )
            )
        return self.cards or size

    def checked(self) -> Self:
        """With the rules in their usual order. Raises `WrongOption`."""
        order, _count = self.referee.rules, self.card_count
        return replace(self, rules=tuple(sorted(set(self.rules), key=order.index)))


@dataclass(frozen=True, kw_only=True)
class TableOptions(DealOptions):
    # Both "auto" and "by_seats" are direct while the keyboard has room. After that, "auto" is the
    # spotlight, as scripts expect, and "by_seats", which the menus offer, is the choice layout.
    layout: Annotated[
        Literal["auto", "by_seats", "direct", "choice", "spotlight"],
        LAYOUT_ROW,
        Flag("NAME", "auto (the default), direct, choice or spotlight"),
    ] = "auto"
    foreign: Annotated[Literal["auto", "en", "fi", "tr", "ja"], FOREIGN_ROW] = "auto"
    wait_for_key: Annotated[bool, NEXT_CARD_ROW] = False
    blink: Annotated[
        bool,
        Row(N_("Blink"), OFF_ON, N_("The card hides again after half a second."), order=1),
        _switch("the card hides after half a second"),
    ] = False
    aloud: Annotated[bool, ALOUD_ROW, _switch("words are shouted, and the others rule on them")] = False
    keep_close: Annotated[bool, KEEP_CLOSE_ROW, _switch("handicaps follow the score")] = False
    junior_cards: Annotated[bool, JUNIOR_ROW] = True  # a table with a junior gets true-colour cards
    play_off: bool = True
    double_last: Annotated[int, Meta(ge=0)] = 0  # so many cards at the end count double
    practice: Annotated[int, Meta(ge=0)] = 0  # so many cards at the start give no points
    worth: Worth = 1  # of a card, with a key for every piece
    right_points: Worth = RIGHT_POINTS  # for a right pick in the choice layout
    patient: bool = False  # in the choice layout, the slowest get longer
    mostly_shouts: bool = False  # with `aloud`, two cards in three are spoken
    finale: bool = False  # the match is part of a show's finale
    # The mode sets these three from the layout and the seats.
    spotlight: bool = False
    offers: int = 0  # how many the choice layout shows; 0 in any other layout
    shared_keys: bool = False  # in a knock-out, people take turns at the keyboard's places

    @property
    def one_shout_offer(self) -> bool:
        """Whether one offer stands for every word. If most cards are spoken, always taking it would pay."""
        return self.aloud and not self.mostly_shouts


@dataclass(frozen=True, kw_only=True)
class RunOptions(DealOptions):
    run: Annotated[Run, RUN_ROW, Flag("NAME", "timed (the default), daily or drill")] = "timed"
    date: str | None = None  # set by the mode: the day of a daily run, which is its seed
