"""The options of the table game and of the speedrun."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, TypeAlias

from game.core.errors import WrongOption
from game.core.language import N_, _
from game.core.options import Flag, Options, Row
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
RUN_ROW = Row(N_("Run"), RUN_TITLES, order=1)


def rules_title(rules: tuple[str, ...]) -> str:
    return " + ".join(_(RULE_TITLES[rule]) for rule in rules) or _("Basic")


def read_rules(text: str) -> list[str]:
    names = [name.strip() for name in text.lower().split(",")]
    return [] if names == ["none"] else names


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
    layout: Annotated[
        Literal["auto", "direct", "spotlight"],
        Row(
            N_("Keys"),
            {"auto": N_("Automatic"), "direct": N_("A key for each piece"), "spotlight": N_("One key each")},
            N_("With one key each, eight people fit on one keyboard."),
            order=1,
        ),
        Flag("NAME", "auto (the default), direct or spotlight"),
    ] = "auto"
    foreign: Annotated[Literal["auto", "en", "fi", "tr", "ja"], FOREIGN_ROW] = "auto"
    wait_for_key: Annotated[
        bool,
        Row(
            N_("Next card"),
            {False: N_("By itself"), True: N_("After a key")},
            N_("Waiting for a key gives time to see why."),
            order=1,
        ),
    ] = False
    play_off: bool = True
    spotlight: bool = False  # set by the mode: the layout, chosen or automatic, is one key each


@dataclass(frozen=True, kw_only=True)
class RunOptions(DealOptions):
    run: Annotated[Run, RUN_ROW, Flag("NAME", "timed (the default), daily or drill")] = "timed"
    date: str | None = None  # set by the mode: the day of a daily run, which is its seed
