"""What the machine thinks of the card, and the two rules that disagree when it is not fair."""

from typing import Literal, NamedTuple

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules.card import Answer
from game.games.algoritmi.scenes import balls, machine
from game.games.algoritmi.scenes.workshop.widgets import bubble, excerpt
from game.games.algoritmi.workshop import edits
from game.games.algoritmi.workshop.draft import Draft
from game.ui import theme

_MACHINE = Box(40, 774, 276, 276 * machine.ASPECT)
BUBBLE = Box(370, 772, 1510, 226)
_INKS = {"fair": "#1c7a3e", "unfair": "#b3372c"}
RIMS = {"fair": theme.GOOD, "unfair": theme.BAD}


class Advice(NamedTuple):
    status: Literal["fair", "unfair", "unjudged", "thinking"]
    heading: str
    text: str = ""
    rivals: tuple[tuple[str, Answer], ...] = ()


def advise(draft: Draft) -> Advice:
    card, verdict = draft.card, draft.verdict
    if not card.rule and not card.blocks:
        if edits.BLANK_PAIR in card.pairs:
            text = _("Think of a secret rule. Paint each test, and then the answer that your rule gives.")
            return Advice("unjudged", _("Pick a colour and paint!"), text)
        text = _("I can only tell whether a card is fair when it is built from blocks. Let a friend try it!")
        return Advice("unjudged", _("Only you know this rule"), text)
    if verdict is None:
        return Advice("thinking", _("Let me think…"))
    if verdict.rivals:
        heading = _("Not fair yet: both rules fit the earlier tests, but differ on test {number}.")
        if card.choose_first:
            heading = _("Not fair in every order: two rules can differ on the last test.")
        if draft.found_none:
            heading = _("I found no fair tests, since two rules keep disagreeing. Try adding a test.")
        rivals = tuple((rival.describe(), answer) for rival, answer in verdict.rivals)
        return Advice("unfair", heading.format(number=len(card.pairs)), rivals=rivals)
    if verdict.fair and len({pair.answer for pair in card.pairs}) == 1:
        return Advice(
            "unjudged", _("Every answer is the same"), _("That is fair, but there is little to find out.")
        )
    if verdict.fair:
        text = _("Every rule I know that fits the other tests gives the same last answer.")
        return Advice("fair", _("This card is fair!"), text)
    heading = _("Not fair yet") if verdict.status == "unfair" else _("I cannot tell")
    if draft.found_none:
        heading = _("I found no fair tests for these blocks")
    return Advice(verdict.status, heading, verdict.message)


def draw(canvas: Canvas, draft: Draft, aid: bool, spin: float) -> None:
    """`spin` runs from 0 to 1 as the machine delivers a verdict."""
    advice = advise(draft)
    machine.machine(canvas, _MACHINE, 180 * spin, screen=0, hop=56 * spin * (1 - spin))
    bubble(canvas, BUBBLE, RIMS.get(advice.status, theme.INK))
    room, ink = BUBBLE.inset(36, 12), _INKS.get(advice.status, theme.INK)
    if not advice.rivals:
        canvas.text(advice.heading, room.part(0, 0.04, 1, 0.42) if advice.text else room, 52, ink, bold=True)
        excerpt(canvas, advice.text, room.part(0, 0.46, 1, 0.5), 36, theme.INK)
        return
    canvas.text(advice.heading, room._replace(h=46).inset(30, 0), 34, ink, bold=True)
    corner = (BUBBLE.right - 38, BUBBLE.y + 33)
    canvas.disc(corner, 21, theme.RAISED)
    canvas.art("icons/question", Box.around(corner, 26), theme.PAPER)
    titles = (_("Your rule"), _("Another rule"))
    halves = room.trimmed(top=48, bottom=4).columns(2, 24)
    for title, (text, answer), half in zip(titles, advice.rivals, halves, strict=True):
        canvas.panel(half, theme.CARD, 20)
        canvas.text(title, Box(half.x + 10, half.y + 2, half.w - 90, 36), 28, theme.PENCIL, bold=True)
        excerpt(canvas, text, half.trimmed(12, 38, 72, 4), 32, theme.INK)
        balls.answer_card(canvas, answer, Box(half.right - 58, half.y + 1, 44, half.h - 6), aid)
