"""What the duel's slip says: whose turn it is, or how the game ended."""

from collections.abc import Sequence

from game.core.language import _, ngettext
from game.core.match import Seat
from game.games.arti_eksi.rules.events import Ending
from game.games.arti_eksi.rules.views import Check, DuelPhase, DuelView


def duel_prompt(view: DuelView, seats: Sequence[Seat]) -> str:
    actor, other = seats[view.actor], seats[1 - view.actor]
    if view.check and view.phase is DuelPhase.VOTING:
        text = _("{erred} gave a wrong clue. {name}, void or forfeit?")
        return text.format(erred=seats[view.check.erred()[0]].name, name=actor.name)
    if view.check:
        return _verdict(view, view.check, seats)
    if view.phase is DuelPhase.SECRETS:
        text = _("Game {number}") if other.bot else _("{other}, look away!")
    elif view.phase is DuelPhase.ANSWERING:
        text = _("{name}, give the clue: pluses, then minuses")
    elif view.found[1 - view.actor]:
        text = _("{other} found it! {name} has one guess to draw")
    else:
        text = _("{name} is thinking…") if actor.bot else _("{name}, your guess")
    return text.format(name=actor.name, other=other.name, number=view.game_number)


def _verdict(view: DuelView, check: Check, seats: Sequence[Seat]) -> str:
    if view.ending is Ending.VOID:
        both = len(check.erred()) == 2
        return _("You both gave wrong clues, so the game is void") if both else _("The game is void")
    if view.winner is None:
        return _("You both found it: a draw") if view.found[0] else _("The sheet is full: a draw")
    count = len(view.lines[view.winner])
    texts: dict[Ending | None, str] = {
        Ending.RESIGNED: _("{loser} resigns, and {winner} wins"),
        Ending.TIMED_OUT: _("{loser} ran out of time, and {winner} wins"),
        Ending.FALSE_ALARM: _("Every clue was true, so {loser} loses for calling the check"),
        Ending.FORFEIT: _("{loser} gave a wrong clue, and {winner} wins"),
    }
    found = ngettext("{winner} found it in {count} guess!", "{winner} found it in {count} guesses!", count)
    text = texts.get(view.ending, found)
    return text.format(winner=seats[view.winner].name, loser=seats[1 - view.winner].name, count=count)


def tie_break(view: DuelView, seats: Sequence[Seat]) -> str:
    """Why a sheet at one game each goes the way it does. Empty for any other score."""
    if set(view.game_winners) != {0, 1}:
        return ""
    if len(view.leaders) == 2:
        return _("One game each, in as many guesses: the sheet is drawn")
    return _("One game each: {name} takes the sheet with fewer guesses").format(
        name=seats[view.leaders[0]].name
    )


def time_up(view: DuelView, seat: Seat, on_secret: bool) -> str:
    if on_secret:
        return _("Time is up, so the computer picked a secret for {name}").format(name=seat.name)
    if view.check:
        return _("{name} ran out of time").format(name=seat.name)
    return _("Time is up, and the turn passes")
