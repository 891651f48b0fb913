"""A runner's history as a LiveSplit file (.lss)."""

import hashlib
import re
from datetime import UTC, datetime
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.errors import Refusal
from game.core.language import _
from game.games.obake.content import run_words
from game.games.obake.runs.history import RunHistory, segments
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
            _add_time(entry, attempt.time_ms)
        for past, spent in zip(pasts, segments(attempt.counted), strict=False):
            _add_time(_add(past, "Time", id=str(number)), spent)
    indent(run)
    content: bytes = tostring(run, "UTF-8", xml_declaration=True)
    return content + b"\n"


def _add_segments(parent: Element, history: RunHistory) -> list[Element]:
    """Returns each segment's history, still empty."""
    pasts = []
    for index, title in enumerate(run_words.split_titles(history.board.category)):
        segment = _add(parent, "Segment")
        _add(segment, "Name", _("Cards {numbers}").format(numbers=title))
        _add(segment, "Icon")
        best = _add(_add(segment, "SplitTimes"), "SplitTime", name="Personal Best")
        _add_time(best, history.best.splits[index] if history.best else None)
        _add_time(_add(segment, "BestSegmentTime"), history.golds[index])
        pasts.append(_add(segment, "SegmentHistory"))
    return pasts


def _add(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = _NOT_XML.sub("\ufffd", text)
    return element


def _add_time(parent: Element, ms: int | None) -> None:
    """As both of LiveSplit's timing methods, so that it shows whichever a layout compares."""
    if ms is not None:
        text = f"{ms // 3_600_000:02}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02}.{ms % 1000:03}0000"
        SubElement(parent, "RealTime").text = SubElement(parent, "GameTime").text = text


def _moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(max(0, seconds), UTC):%m/%d/%Y %H:%M:%S}"
