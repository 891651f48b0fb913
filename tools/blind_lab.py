"""The lab's side of `tools.blind_play`. A level is played again from its log at every call."""

import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from game.core.codec import decode, encode
from game.core.errors import Refusal
from game.core.match import Seat
from game.core.mode import run_to_end
from game.games.algoritmi.content import lab_levels, ladder
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.card import Column
from game.games.algoritmi.rules.lab.level import Level
from game.games.algoritmi.rules.lab.match import Lab
from game.games.algoritmi.rules.lab.types import (
    EXAM_TESTS,
    HINT_COSTS,
    MAX_LEVEL,
    AskExam,
    AskHint,
    Experiment,
    GiveUp,
    LabAction,
    LabPhase,
    Predict,
    SetTests,
)
from tools.blind_log import LETTERS, Entries, letters

LEGEND = (
    "K black, R red, Y yellow, G green, B blue, V violet, . empty (in an answer, a white ball).\n"
    "A pair is COLUMN1/COLUMN2 > ANSWER, each from top to bottom. The columns stand side by side."
)
_SLOTS = {letter: ball for ball, letter in LETTERS.items()}
_FOUR = "([KWRGBVY.]{4})"


def _column(text: str) -> Column:
    return tuple(_SLOTS[letter] for letter in text.upper())


def _answer(answer: Column) -> str:
    return letters(answer).replace("W", ".")


class Sitting:
    """One solver at one level."""

    def __init__(self, log: Entries, level: Level) -> None:
        self._log, self.level = log, level
        self._edition = hashlib.sha256(repr((level.rule, level.opening)).encode()).hexdigest()[:12]
        mine = [entry for entry in log.entries if entry.get("edition") == self._edition]
        self.rating = next((entry for entry in reversed(mine) if "fun" in entry), None)
        self.match = Lab(LAB.setup(0, [Seat("Solver")], LAB.defaults), level)
        for entry in mine:
            if "action" in entry:
                self.match.apply(0, decode(entry["action"], LabAction))  # type: ignore[arg-type]

    def act(self, action: LabAction) -> None:
        self.match.apply(0, action)
        self.note(action=encode(action))
        if self.match.phase in (LabPhase.FINDING_HINT, LabPhase.SETTING_EXAM):
            self.act(SetTests(run_to_end(lab_levels.exam(self.level, self.match.view(0).pairs))))

    def note(self, **fields: object) -> None:
        self._log.append(level=self.level.number, edition=self._edition, **fields)

    def __str__(self) -> str:
        view = self.match.view(0)
        result = view.summary
        lines = [f"=== Level {result.level}: {result.experiments} experiments, par {result.par}"]
        lines += [f"{title}: {text}" for title, text in (("Type", view.type), ("Name", view.name)) if text]
        for entry in view.entries:
            (one, two), answer = entry.pair
            said = f", WRONG: you said {_answer(entry.guess or ())}" if entry.missed else ""
            lines.append(f"  {letters(one)}/{letters(two)} > {_answer(answer)}  ({entry.source}{said})")
        if view.asked:
            asked = "/".join(map(letters, view.asked))
            lines.append(f"Exam, test {view.passed + 1} of {EXAM_TESTS}: {asked} > ????")
        elif view.solution:
            lines.append(f"Solved, {result.stars} stars." if result.solved else "Given up.")
            lines.append(f"Explanation: {view.solution.explain()}")
            if not self.rating:
                lines.append(f'Now rate it: lab-rate LOG "{result.level}=FUN comment", with FUN from 1 to 5.')
        else:
            lines.append(f"Next hint: {view.next_hint}, for {HINT_COSTS[view.next_hint]}.")
        return "\n".join(lines)


def _level(number: str) -> Level:
    if not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= MAX_LEVEL):
        raise Refusal(f"there is no level {number!r}; they run from 1 to {MAX_LEVEL}")
    return ladder.level(int(number))


def _command(
    pattern: str, example: str, do: Callable[[Sitting, re.Match[str]], object]
) -> Callable[[Entries, Sequence[str]], None]:
    def run(log: Entries, words: Sequence[str]) -> None:
        moves = []
        for word in words:
            if not (found := re.fullmatch(rf"(\d+){pattern}", word.strip(), re.IGNORECASE | re.DOTALL)):
                raise Refusal(f"{word!r} should look like {example}; nothing was recorded")
            moves.append((_level(found[1]), found))
        sittings = {level: Sitting(log, level) for level, _found in moves}
        try:
            for level, found in moves:
                try:
                    do(sittings[level], found)
                except Refusal as refusal:
                    raise Refusal(f"{found[0]}: {refusal}; it and the rest were not recorded") from None
        finally:
            print(*sittings.values(), sep="\n")

    return run


def show(log: Entries, words: Sequence[str]) -> None:
    print(LEGEND)
    for word in words:
        first, _dash, last = word.partition("-")
        for number in range(_level(first).number, _level(last or first).number + 1):
            print(Sitting(log, ladder.level(number)))


def _rate(sitting: Sitting, found: re.Match[str]) -> None:
    if not sitting.match.over:
        raise Refusal("the level has not ended")
    sitting.rating = {"fun": int(found[2]), "comment": found[3] or ""}
    sitting.note(**sitting.rating)


def _predict(sitting: Sitting, found: re.Match[str]) -> None:
    sitting.act(Predict(0, tuple(ball or "white" for ball in _column(found[2]))))


COMMANDS = {
    "lab-show": show,
    "lab-try": _command(
        f"={_FOUR}/{_FOUR}",
        "1=R.G./..BB",
        lambda sitting, found: sitting.act(Experiment(0, (_column(found[2]), _column(found[3])))),
    ),
    "lab-exam": _command("", "1", lambda sitting, _found: sitting.act(AskExam(0))),
    "lab-answer": _command(f"={_FOUR}", "1=..RG", _predict),
    "lab-hint": _command("", "1", lambda sitting, _found: sitting.act(AskHint(0))),
    "lab-give-up": _command("", "1", lambda sitting, _found: sitting.act(GiveUp(0))),
    "lab-rate": _command(r"=([1-5])(?:\s+(.*))?", '"1=4 A comment"', _rate),
}


def summary(paths: Sequence[Path]) -> None:
    logs = [Entries.existing(path) for path in paths]
    for number in sorted({entry["level"] for log in logs for entry in log.entries if "level" in entry}):
        level = ladder.level(number)
        done = [(log, each) for log in logs if (each := Sitting(log, level)).match.over]
        if not done:
            continue
        results = [each.match.summary() for _log, each in done]
        fun = [each.rating["fun"] for _log, each in done if each.rating]
        line = f"{number:2}: solved by {sum(each.solved for each in results)} of {len(done)}"
        line += f", {fmean(each.experiments for each in results):.1f} experiments, par {level.par}"
        print(line + (f", fun {fmean(fun):.1f}" if fun else ""))
        for (log, each), result in zip(done, results, strict=True):
            said = f", fun {each.rating['fun']} {each.rating['comment']}" if each.rating else ""
            costs = (
                f"{result.experiments} experiments, {result.hints} hints, {result.failed_exams} failed exams"
            )
            print(f"     {log.path.stem}: {costs}{said}".rstrip())
