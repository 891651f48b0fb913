"""A runner's history as a LiveSplit file (.lss)."""

import hashlib
import re
from datetime import UTC, datetime
from itertools import pairwise
from operator import lt
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.errors import Refusal
from game.core.language import _
from game.games.obake.content import run_words
from game.games.obake.runs.history import Attempt, RunHistory, segments
from game.storage import files

_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def file_name(history: RunHistory) -> str:
    """A different one for each board and runner, even where the file system ignores case."""
    runner = history.runner
    name = re.sub(r"\W+", "-", f"{history.board} {runner}").strip("-")
    if not (runner.isalnum() and runner == runner.capitalize()):
        name += "-" + hashlib.sha256(runner.encode(errors="backslashreplace")).hexdigest()[:8]
    return f"{name}.lss"


def export(history: RunHistory, path: Path) -> None:
    """Leaves the whole new file, or the old one and a `Refusal`."""
    try:
        target = path.resolve()  # through a link, which stays a link
        if files.exists(target) and not target.is_file():
            raise Refusal(_("{file}: this is not a file").format(file=path))
        files.write_atomically(target, splits_file(history))
    except (OSError, RuntimeError, ValueError) as error:
        raise Refusal(
            _("{file}: it cannot be written ({cause})").format(file=path, cause=files.cause(error))
        ) from None


def splits_file(history: RunHistory) -> bytes:
    run = Element("Run", version="1.7.0")
    _add(run, "GameIcon")
    _add(run, "GameName", "Three Wits: Obake Catch")
    _add(run, "CategoryName", run_words.board_title(history.board))
    metadata = _add(run, "Metadata")
    _add(metadata, "Run", id="")
    _add(metadata, "Platform", usesEmulator="False")
    _add(metadata, "Region")
    _add(_add(metadata, "Variables"), "Variable", history.runner, name="Runner")
    _add(run, "Offset", "00:00:00")
    _add(run, "AttemptCount", str(len(history.attempts)))
    attempts = _add(run, "AttemptHistory")
    pasts = _add_segments(_add(run, "Segments"), history)
    _add(run, "AutoSplitterSettings")
    for number, attempt in enumerate(history.attempts, 1):
        entry = _add(
            attempts,
            "Attempt",
            id=str(number),
            started=_moment(attempt.ended_at - attempt.took_ms / 1000),
            isStartedSynced="False",
            ended=_moment(attempt.ended_at),
            isEndedSynced="False",
        )
        # LiveSplit would take golds from any time that it is given.
        if not attempt.unranked:
            _add_time(entry, attempt.time_ms, attempt.took_ms if attempt.time_ms else None)
        for past, spent, real in zip(pasts, segments(attempt.counted), _real_segments(attempt), strict=False):
            _add_time(_add(past, "Time", id=str(number)), spent, real)
    indent(run)
    content: bytes = tostring(run, "UTF-8", xml_declaration=True)
    return content + b"\n"


def _add_segments(parent: Element, history: RunHistory) -> list[Element]:
    """Returns each segment's history, still empty."""
    pasts, record = [], history.best
    real_segments = [_real_segments(attempt) for attempt in history.attempts]
    for index, title in enumerate(run_words.split_titles(history.board.category)):
        segment = _add(parent, "Segment")
        _add(segment, "Name", _("Cards {numbers}").format(numbers=title))
        _add(segment, "Icon")
        best = _add(_add(segment, "SplitTimes"), "SplitTime", name="Personal Best")
        if record:
            _add_time(best, record.splits[index], _real_splits(record)[index])
        real_gold = min(
            (each[index] or 0 for each in real_segments if any(each[index : index + 1])), default=None
        )
        _add_time(_add(segment, "BestSegmentTime"), history.golds[index], real_gold)
        pasts.append(_add(segment, "SegmentHistory"))
    return pasts


def _real_splits(attempt: Attempt) -> list[int | None]:
    """By the clock. An older record knows only when its run ended."""
    clock = attempt.clock
    if len(clock) == len(attempt.splits) and all(map(lt, (0, *clock), (*clock, attempt.took_ms + 1))):
        return list(clock)
    return [attempt.took_ms if ms == attempt.time_ms else None for ms in attempt.splits]


def _real_segments(attempt: Attempt) -> list[int | None]:
    """Of the splits that can be golds."""
    ends = _real_splits(attempt)[: len(attempt.counted)]
    return [None if start is None or end is None else end - start for start, end in pairwise([0, *ends])]


def _add(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = _NOT_XML.sub("\ufffd", text)
    return element


def _add_time(parent: Element, game_ms: int | None, real_ms: int | None) -> None:
    for method, ms in (("RealTime", real_ms), ("GameTime", game_ms)):
        if ms is not None:
            text = f"{ms // 3_600_000:02}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02}.{ms % 1000:03}0000"
            SubElement(parent, method).text = text


def _moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(max(0, seconds), UTC):%m/%d/%Y %H:%M:%S}"
