"""Times, kinds and categories in words."""

from game.core.language import N_, _, ngettext
from game.games.obake.rules import laps
from game.games.obake.rules.card_rules import ABSENT, TRUE, basis
from game.games.obake.rules.category import BOT, DRILL, TIMED, Board, Category
from game.games.obake.rules.confusion import Confusion
from game.games.obake.rules.options import RULE_TITLES, RUN_TITLES, rules_title
from game.games.obake.rules.run import PAUSED, RACE, REPEAT, SEED, SLOW

NO_TIME = "–"
_RUNS = {**RUN_TITLES, BOT: N_("Bot")}
_BASES = {TRUE: N_("True colour"), ABSENT: N_("Missing piece")}
_MISTAKES = {laps.WRONG: N_("Wrong!"), laps.BLIND: N_("Blind guess!"), laps.TIMED_OUT: N_("Too slow!")}
_UNRANKED = {
    BOT: N_("No record: a bot's run"),
    DRILL: N_("No record: a drill"),
    RACE: N_("No record: a race"),
    SEED: N_("No record: the seed was chosen"),
    REPEAT: N_("No record: not today's first attempt"),
    SLOW: N_("No record: slower timers are on"),
    PAUSED: N_("No record: paused or lost focus"),
}


def time_text(ms: int | None) -> str:
    """7.412, or 1:07.412."""
    if ms is None:
        return NO_TIME
    minutes, rest = divmod(ms, 60_000)
    return f"{minutes}:{rest / 1000:06.3f}" if minutes else f"{rest / 1000:.3f}"


def delta_text(ms: int) -> str:
    return ("−" if ms < 0 else "+") + time_text(abs(ms))


def run_title(run: str) -> str:
    return _(_RUNS[run])


def basis_title(kind: str) -> str:
    return _(_BASES[basis(kind)])


def kind_title(kind: str) -> str:
    # The languages fire exactly when the frog does.
    rules = [_(RULE_TITLES[rule]) for rule in kind.split("+")[1:] if rule != "language"]
    return " + ".join((basis_title(kind), *rules))


def confusion_title(confusion: Confusion) -> str:
    """It stands beside a picture of the piece or the colour."""
    if confusion.piece:
        return _("You press the wrong key") if confusion.slip else _("When it is the answer")
    if confusion.colour and confusion.shape:
        return _("This piece in this colour")
    return _("Anything in this colour") if confusion.colour else _("This piece in any colour")


def average_title(count: int) -> str:
    return _("Average of {count}").format(count=count)


def cards_text(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def category_title(category: Category) -> str:
    referee = category.referee
    return f"{_(referee.deck.title)} · {rules_title(referee.rules)} · {cards_text(category.cards)}"


def board_lines(board: Board) -> tuple[str, str]:
    """The title in two short lines."""
    referee = board.category.referee
    name = _(referee.deck.title) if board.run == TIMED else run_title(board.run)
    rules = rules_title((*referee.deck.standing, *referee.rules))
    return f"{name} · {cards_text(board.category.cards)}", rules


def board_title(board: Board) -> str:
    title = category_title(board.category)
    return title if board.run == TIMED else f"{run_title(board.run)} · {title}"


def split_titles(category: Category) -> list[str]:
    return [
        f"{end - size + 1}–{end}" if size > 1 else str(end)
        for size, end in zip(category.sizes, category.ends, strict=True)
    ]


def mistake_text(lap: laps.Lap) -> str:
    return _(_MISTAKES[lap.result])


def unranked_text(reason: str) -> str:
    return _(_UNRANKED.get(reason, N_("No record")))
