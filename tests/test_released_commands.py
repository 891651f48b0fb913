"""Seeded commands give what version 1 gave. The samples were recorded from it, and are never rewritten."""

import io
import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.app.cli import main
from game.core.language import set_language
from game.games.algoritmi.content import deck
from tests.released import within

SAMPLES = sorted((Path(__file__).parent / "samples" / "version-1" / "commands").glob("*.jsonl"))


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(autouse=True)
def card_12_with_its_released_points(monkeypatch):
    """The one correction since: version 1 gave card 12 other points than the published ones."""
    cards, faults = deck._printed()
    cards = tuple(
        replace(card, points=(1, 1, 1, 1, 1, 1, 7)) if card.number == 12 else card for card in cards
    )
    monkeypatch.setattr(deck, "_printed", lambda: (cards, faults))


def test_every_mode_and_command_has_a_sample():
    commands = {" ".join(read_lines(path)[0]["command"].split()[:2]) for path in SAMPLES}
    modes = ("obake", "speedrun", "arti-eksi", "arti-eksi-solo", "code-race", "algoritmi", "puzzle", "party")
    assert commands >= {f"play {mode}" for mode in modes} | {
        "deal obake",
        "deal algoritmi",
        "solve arti-eksi",
    }


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_seeded_command_gives_its_released_output_and_events(sample, tmp_path, capsys, monkeypatch):
    head, *events = read_lines(sample)
    log = tmp_path / "events.jsonl"
    monkeypatch.setattr("sys.stdin", io.StringIO(head["input"]))
    monkeypatch.setenv("LANGUAGE", "en")
    try:
        status = main(["--data-dir", str(tmp_path), "--events", str(log), *head["command"].split()])
    finally:
        set_language("en")
    assert (status, capsys.readouterr().out) == (head["status"], head["output"])
    names = {event["event"] for event in events}
    logged = [event for event in read_lines(log) if event["event"] in names] if events else []
    assert len(logged) == len(events)
    for released, now in zip(events, logged, strict=True):
        assert within(released, now), (released, now)
