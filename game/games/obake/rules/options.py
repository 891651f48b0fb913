"""The choice of deck, rules and length, which the table game and the speedrun share."""

from game.core.errors import WrongOption
from game.core.language import N_, _
from game.core.match import Json, Options
from game.core.mode import Choice, Flag, Option
from game.games.obake.rules.card_rules import RULES
from game.games.obake.rules.decks import DECKS
from game.games.obake.rules.referee import Referee, rule_sets

RULE_TITLES = {
    "frog": N_("Frog"),
    "language": N_("Languages"),
    "towel": N_("Towel"),
    "book": N_("Book"),
    "mirror": N_("Mirror"),
    "owl": N_("Owl"),
    "clock": N_("Clock"),
}


def _read_rules(text: str) -> Options:
    names = [name.strip() for name in text.lower().split(",")]
    return {"rules": [] if names == ["none"] else names}


DECK_FLAG = Flag(
    "deck", "NAME", "bath (the default), classic or midnight", lambda text: {"deck": text.strip().lower()}
)
RULES_FLAG = Flag(
    "rules",
    "A,B",
    "none (the default), or any of frog, language, towel (bath); book (classic); mirror, owl (midnight)",
    _read_rules,
)
CARDS_FLAG = Flag("cards", "N", "a number from 1 to the deck's size", lambda text: {"cards": int(text)})


def referee_for(options: Options) -> Referee:
    """Raises `WrongOption` unless "deck" and "rules" go together."""
    name, rules = options.get("deck", "bath"), options.get("rules", [])
    if not isinstance(name, str) or name not in DECKS:
        raise WrongOption(
            _("There is no deck '{deck}'. The decks are {decks}").format(
                deck=str(name)[:20], decks=", ".join(DECKS)
            )
        )
    deck = DECKS[name]
    for rule in rules if isinstance(rules, list | tuple) else [None]:
        if rule not in deck.optional:
            raise WrongOption(
                _("The {deck} deck has no rule '{rule}'. It has {rules}").format(
                    deck=name, rule=str(rule)[:20], rules=", ".join(deck.optional)
                )
            )
        if (needed := RULES[rule].needs) and needed not in rules:
            raise WrongOption(_("The rule '{rule}' needs '{needed}' too").format(rule=rule, needed=needed))
    return Referee(deck, tuple(rule for rule in deck.optional if rule in rules))


def card_count(options: Options) -> int:
    """The option "cards", where None stands for the whole deck."""
    size, count = referee_for(options).deck.size, options.get("cards")
    if count is None:
        return size
    if type(count) is not int or not 1 <= count <= size:
        raise WrongOption(
            _("This deck deals 1 to {size} cards, not {count}").format(size=size, count=str(count)[:20])
        )
    return count


def validate_cards(options: Options) -> dict[str, Json]:
    """The options with deck, rules and cards checked, and the rules in their usual order."""
    referee = referee_for(options)
    card_count(options)
    return {**options, "deck": referee.deck.name, "rules": list(referee.rules)}


def rules_title(rules: tuple[str, ...]) -> str:
    return " + ".join(_(RULE_TITLES[rule]) for rule in rules) or _("Basic")


def deck_rows(options: Options) -> list[Option]:
    """The set-up screen's rows for the deck and its rules."""
    deck = DECKS.get(str(options.get("deck")), DECKS["bath"])
    return [
        Option(
            "deck",
            _("Deck"),
            tuple(Choice(each.name, _(each.title)) for each in DECKS.values()),
            _("The clock tower has nine pieces, and is the hardest."),
        ),
        Option(
            "rules",
            _("Rules"),
            tuple(Choice(list(rules), rules_title(rules)) for rules in rule_sets(deck)),
            _("Each extra rule is one more way to be fooled."),
        ),
    ]
