"""Whether a card's earlier pairs leave any doubt about its last answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from game.core.errors import Refusal
from game.core.language import _
from game.core.mode import Thinking
from game.games.algoritmi.bots import rivals
from game.games.algoritmi.bots.rivals import Rival
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.blocks import Program
from game.games.algoritmi.rules.card import Answer, Card, Pair


@dataclass(frozen=True)
class Verdict:
    status: Literal["fair", "unfair", "unjudged"]
    message: str  # already translated
    rivals: tuple[tuple[Rival, Answer], ...] = ()  # two that disagree, the card's own rule first

    @property
    def fair(self) -> bool:
        return self.status == "fair"


def own_rules(card: Card) -> Sequence[Rival]:
    """What the card says is behind it, with each value of the parameters. Raises `Refusal`."""
    if card.rule in RULES:
        return rivals.readings(card.rule)
    if card.rule:
        raise Refusal(_("there is no rule named {rule}").format(rule=repr(card.rule)))
    if card.blocks:
        return [rivals.built(blocks.parse(card.blocks))]
    raise Refusal(_("it has no rule or blocks behind it"))


def own_rule(card: Card) -> Rival | None:
    """The one that gives all the card's answers. A home-made card may have none."""
    try:
        return next((rule for rule in own_rules(card) if rule.fits(card.pairs)), None)
    except Refusal:
        return None


def _neighbours(program: Program) -> Iterator[Program]:
    """The program with one step left out, or one block set differently."""
    yield from blocks.shortened(program)
    for place, block in enumerate(program):
        for other in blocks.variants(block.kind):
            if other != block:
                yield (*program[:place], other, *program[place + 1 :])


def fitting_rivals(own: Rival, earlier: Sequence[Pair]) -> Thinking[list[Rival]]:
    """Heaviest first. A program brings its own near misses."""
    found = yield from rivals.fitting(earlier)
    if isinstance(own, rivals.Built):
        found += rivals.with_near_misses(own, earlier)
        for program in _neighbours(own.program):
            if (neighbour := rivals.built(program)).fits(earlier):
                found.append(neighbour)
            yield
        found.sort(key=lambda rival: -rival.weight)
    return found


def judge(card: Card) -> Thinking[Verdict]:
    try:
        candidates = own_rules(card)
    except Refusal as refusal:
        return Verdict("unjudged", _("This card cannot be judged: {reason}.").format(reason=refusal))
    if card.choose_first and card.rule and RULES[card.rule].memory:
        return Verdict("unfair", _("This rule has a memory, so its tests must come in order."))
    if (own := own_rule(card)) is None:
        place = next(
            n for n in range(1, len(card.pairs) + 1) if not any(r.fits(card.pairs[:n]) for r in candidates)
        )
        return Verdict(
            "unfair", _("The answer to test {number} does not follow the rule.").format(number=place)
        )
    for first in range(len(card.pairs) if card.choose_first else 1):
        verdict = yield from judge_opening(own, card.pairs, first)
        if verdict.fair:
            continue
        if first:
            message = _("If test {number} is chosen first: {fault}").format(
                number=first + 1, fault=verdict.message
            )
            return replace(verdict, message=message)
        return verdict
    return verdict


def judge_opening(own: Rival, pairs: Sequence[Pair], first: int) -> Thinking[Verdict]:
    """With the pair at `first` played first. The card's own order must have passed before any other."""
    *earlier, last = pairs[first], *pairs[:first], *pairs[first + 1 :]
    test, answer = last
    if any(pair.test == test for pair in earlier):
        return Verdict("unfair", _("The last test repeats an earlier one."))
    # Where the same pairs lead to the same last test, only a rival with a memory can change its mind.
    reshuffled = 0 < first < len(earlier)
    found = yield from rivals.remembering(earlier) if reshuffled else fitting_rivals(own, earlier)
    dissent = yield from rivals.dissent(found, earlier, last)
    if dissent is None:
        return Verdict("fair", _("Fair: the last answer is unambiguous among our rules."))
    rival, other = dissent
    message = _(
        "Two rules fit the earlier tests and disagree on the last. "
        "“{rule}” gives {answer}. “{rival}” gives {other}."
    ).format(rule=own.describe(), answer=_spoken(answer), rival=rival.describe(), other=_spoken(other))
    return Verdict("unfair", message, ((own, answer), (rival, other)))


def _spoken(answer: Answer) -> str:
    return "–".join(map(blocks.value_label, answer))
