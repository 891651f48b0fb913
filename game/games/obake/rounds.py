"""The rounds that Obake Catch gives a party."""

from collections.abc import Callable
from dataclasses import replace

from game.core.game import MatchPlan, PartyRound, PartyRounds, PartyTable
from game.core.language import N_
from game.core.seating import all_on_phones, at_keyboard
from game.games.obake.bucket_mode import BUCKET
from game.games.obake.content import lessons
from game.games.obake.knock_out_mode import KNOCK_OUT
from game.games.obake.mode import MODE
from game.games.obake.rules.options import DeckName, RuleName, TableOptions

_CLASSIC_CARDS = 32  # two minutes, or over three with the spotlight
_SHOW = TableOptions(cards=16, double_last=3, play_off=False, patient=True)
_LATER_SHOW = replace(_SHOW, junior_cards=False)
_ALOUD = replace(_LATER_SHOW, rules=("frog",), aloud=True, mostly_shouts=True, cards=9, right_points=4)
_PRACTICE_CARDS = 2
_WINNERS_POINTS = 40  # about what any round of a show pays its winner


def _classic(key: str, title: str, deck: DeckName, *rules: RuleName) -> PartyRound:
    options = TableOptions(deck=deck, rules=rules, cards=_CLASSIC_CARDS, play_off=False)
    return PartyRound(key, title, lambda _table: MatchPlan(MODE, options))


def _has_full_keys(table: PartyTable) -> bool:
    """A third person on the full keys would have to reach over somebody's hand."""
    return at_keyboard(table.seats) <= 2


def _has_no_junior(table: PartyTable) -> bool:
    """A child who cannot read plays without further rules."""
    return not table.has_junior


def _has_two_people(table: PartyTable) -> bool:
    return sum(not seat.bot for seat in table.seats) >= 2


def _suits_aloud(table: PartyTable) -> bool:
    return _has_two_people(table) and not table.has_junior


def _card_worth(options: TableOptions, seats: int) -> int:
    """With a key for every piece only one player takes a card, so a larger table needs dearer cards."""
    winners_share = 0.2 + 0.7 / max(1, seats)
    return round(_WINNERS_POINTS / (winners_share * (options.card_count + options.double_last)))


def _plan(options: TableOptions) -> Callable[[PartyTable], MatchPlan[TableOptions]]:
    def plan(table: PartyTable) -> MatchPlan[TableOptions]:
        direct = options.layout != "choice" and _has_full_keys(table)
        first = lessons.PREFIX + lessons.BASIC not in table.taught and not options.finale
        aloud = options.aloud and _has_two_people(table)
        first_shouts = aloud and lessons.PREFIX + lessons.FROG_ALOUD not in table.taught
        return MatchPlan(
            MODE,
            replace(
                options,
                practice=_PRACTICE_CARDS if first else int(first_shouts),
                layout="direct" if direct else "choice",
                worth=_card_worth(options, len(table.seats)) if direct else 1,
                aloud=aloud,
                keep_close=table.keep_close,
                # No handicap makes up for the harder cards.
                junior_cards=options.junior_cards or table.keep_close,
            ),
        )

    return plan


def _knock_out(table: PartyTable) -> MatchPlan[TableOptions]:
    """Two players have nobody to queue, so they get a plain match."""
    if len(table.seats) not in KNOCK_OUT.seats:
        return _plan(_SHOW)(table)
    worth = _card_worth(_SHOW, len(table.seats))
    return MatchPlan(KNOCK_OUT, replace(_SHOW, layout="direct", keep_close=table.keep_close, worth=worth))


_OPENING = (
    _classic("bath", N_("Just grab"), "bath"),
    _classic("frog", N_("The frog"), "bath", "frog"),
    _classic("language", N_("Two languages"), "bath", "frog", "language"),
)
_LATER = (
    _classic("towel", N_("The towel"), "bath", "frog", "language", "towel"),
    _classic("book", N_("The cellar"), "classic", "book"),
    _classic("clock", N_("The clock tower"), "midnight"),
    _classic("mirror", N_("The mirror"), "midnight", "mirror"),
    _classic("owl", N_("The owl"), "midnight", "mirror", "owl"),
)
# None brings more than one new rules card. So Aloud, which comes early, keeps the first round's layout.
_SHOW_ROUNDS = (
    PartyRound(
        "obake-choice",
        N_("Paws at the ready"),
        _plan(replace(_SHOW, layout="choice", cards=14)),
        N_("One card, and everybody pounces. Mind my bath things!"),
        seconds=86,
        suits=lambda table: not all_on_phones(table.seats),
    ),
    PartyRound(
        "obake-bucket",
        BUCKET.title,
        lambda _table: MatchPlan(BUCKET, BUCKET.defaults),
        N_("One bucket of water, and your dearest friends. Whom do you trust?"),
        seconds=90,
        social=True,
    ),
    PartyRound(
        "obake-aloud",
        N_("Aloud"),
        _plan(replace(_ALOUD, layout="choice")),
        N_("Time to shout for real. My apologies to the neighbours."),
        seconds=92,
        suits=lambda table: _suits_aloud(table) and not all_on_phones(table.seats),
    ),
    PartyRound(
        "obake-keys",
        N_("The real thing"),
        _plan(_SHOW),
        N_("A key for every piece, and only the quickest paw is paid."),
        seconds=70,
        suits=_has_full_keys,
    ),
    PartyRound(
        "obake-aloud-keys",
        N_("The real thing, aloud"),
        _plan(_ALOUD),
        N_("Time to shout for real. My apologies to the neighbours."),
        seconds=100,
        suits=lambda table: _suits_aloud(table) and all_on_phones(table.seats),
    ),
    PartyRound(
        "obake-cellar-colours",
        N_("Treasures in the cellar"),
        _plan(replace(_SHOW, deck="classic", cards=14)),
        N_("The same game, with new things to grab. Mind the mouse!"),
        seconds=95,
        suits=lambda table: table.has_junior,
    ),
    PartyRound(
        "obake-blink",
        N_("Blink"),
        _plan(replace(_SHOW, blink=True)),
        N_("Now you see it, now you don't. I taught the cards that."),
        seconds=90,
        suits=_has_no_junior,
    ),
    PartyRound(
        "obake-frog",
        N_("The frog speaks"),
        _plan(replace(_LATER_SHOW, rules=("frog",))),
        N_("The frog hates grabbing. When you see it, go for the speech bubble."),
        seconds=95,
        suits=_has_no_junior,
    ),
    PartyRound(
        "obake-knock-out",
        N_("Knock-out"),
        _knock_out,
        N_("The winner stays on. Everyone else, form an orderly queue."),
        seconds=80,
        suits=lambda table: (
            _has_full_keys(table) and 3 <= len(table.seats) <= 5 and not all_on_phones(table.seats)
        ),
    ),
    PartyRound(
        "obake-towel",
        N_("Throw in the towel"),
        _plan(replace(_LATER_SHOW, rules=("frog", "towel"))),
        N_("The towel has a mind of its own. Follow its colour."),
        seconds=95,
        suits=_has_no_junior,
    ),
    PartyRound(
        "obake-cellar",
        N_("Down to the cellar"),
        _plan(replace(_LATER_SHOW, deck="classic", rules=("book",))),
        N_("New things to grab, and a book that wants to be read out."),
        seconds=95,
        suits=_has_no_junior,
    ),
    PartyRound(
        "obake-clock",
        N_("Five to midnight"),
        _plan(replace(_LATER_SHOW, deck="midnight")),
        N_("Nine pieces and one clock. This is where I go to relax."),
        seconds=105,
        suits=_has_no_junior,
    ),
    PartyRound(
        "obake-mirror",
        N_("Mirror, mirror"),
        _plan(replace(_LATER_SHOW, deck="midnight", rules=("mirror",))),
        N_("Look in the mirror. I never see a thing in it myself."),
        seconds=105,
        suits=_has_no_junior,
    ),
)
_BURST = PartyRound(
    "obake-burst",
    N_("Last grabs"),
    _plan(replace(_SHOW, layout="choice", cards=5, double_last=0, finale=True)),
    N_("Five cards. Grab as if the bath were running over!"),
    seconds=28,
)
_LAST_DOOR = PartyRound(
    "obake-last-door", N_("The last door"), lambda _table: MatchPlan(BUCKET, BUCKET.defaults), seconds=26
)
ROUNDS = PartyRounds(
    (*_OPENING, *_LATER), _OPENING, _LATER, show=_SHOW_ROUNDS, burst=_BURST, last_leg=_LAST_DOOR
)
