"""Checks a friend's replay, and makes a race of it."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.app import catalogue
from game.core.errors import Refusal, naming
from game.core.language import _
from game.core.match import MAX_FIGURE, AnyMatch
from game.core.record import Replay
from game.core.rivals import AnyContest, Race
from game.storage import rivals
from game.storage.store import Store

_OWN_FOLDERS = ("replays", rivals.TO_SEND, rivals.IMPORTED)


def contests() -> dict[str, AnyContest]:
    """By the name of the mode."""
    return {each.contest.mode.name: each.contest for each in catalogue.features() if each.contest}


@dataclass(frozen=True)
class Checked:
    """A replay whose scores follow from its actions."""

    replay: Replay
    match: AnyMatch  # at its end

    @property
    def contest(self) -> AnyContest | None:
        return contests().get(self.replay.setup.game)

    @property
    def suspect(self) -> bool:
        return bool(self.contest and self.contest.is_suspect(self.match))

    def race(self) -> Race:
        """Raises `Refusal` where the deal cannot be dealt again."""
        if (contest := self.contest) is None:
            raise Refusal(_("Only a speedrun, a solo code or a lab game can be raced."))
        rival = contest.rival(self.match)
        if (rival.figure or 0) > MAX_FIGURE:
            raise Refusal(_("This run is too long to be raced."))
        return Race(contest, tuple(contest.pack(self.replay.setup, self.replay.dealt)), rival)


def check(path: Path) -> Checked:
    """Raises `Refusal` for a replay that is damaged or forged."""
    checked = Checked(*catalogue.verified(path))
    if checked.contest:
        with naming(path):
            checked.contest.audit(checked.replay.setup, checked.replay.dealt)
    return checked


def adopt(path: Path, checked: Checked, store: Store) -> None:
    """Keeps a rival for the boards, unless the file is one of this data folder's own."""
    with suppress(OSError):
        if path.resolve().parent.parent == store.folder.resolve() and path.parent.name in _OWN_FOLDERS:
            return
    try:
        rivals.save(checked.replay, store.folder / rivals.IMPORTED)
    except Refusal as refusal:
        store.warn(str(refusal))
