"""Writes the lab's ladder, with each level's opening test and par. Reading on spoils it.

python -m tools.make_ladder
"""

import msgspec

from game.core.chance import Stream
from game.core.mode import run_to_end
from game.games.algoritmi.content import deck, lab_levels, ladder
from game.games.algoritmi.rules.lab.level import RULES, Level

# Ten to a rung. Players' stars are kept by level number, so a released order must stay.
ORDER = """
bat car_park gaps torch paintbox drip shoelace not tape tug_of_war
stamp pond twins guest_list newton corners candles roll_call full_house traffic_lights
banana_skins collector big_wheel pirates wormhole dragons photocopier chickenpox eeny islands
tide snap trend election queue cipher understudies roman records knight
switches tunnel cannonballs dance times roadworks hats sandwich chandelier reunion
typist electrician alchemist safe sushi drift mines bubbles phrase_book computer
""".split()  # noqa: SIM905
# These open with a pair that needs the whole rule. The others open with one that fits a half-rule too.
_FRANK = (*ORDER[:5], "newton")
_LEAST_PAR = 5
_PAR_RUNS = 3


def make(number: int) -> Level:
    rule = RULES[ORDER[number - 1]]
    card = next((card for card in deck.printed() if card.rule == rule.key), None)
    opening = lab_levels.opening_for(rule, Stream("opening", rule.key), misleading=rule.key not in _FRANK)
    kind = card.type if card else rule.type
    assert kind
    return Level(
        number=number,
        rule=rule.key,
        opening=opening,
        par=max(_LEAST_PAR, run_to_end(lab_levels.par_for(rule, opening, 2 + (number - 1) // 10, _PAR_RUNS))),
        type=kind,
        name=card.name if card else rule.name,
        explanation=rule.explanation or (card.explanation if card else ""),
    )


def main() -> None:
    lines = (msgspec.json.encode(make(number)).decode() for number in range(1, len(ORDER) + 1))
    ladder.FILE.parent.mkdir(exist_ok=True)
    ladder.FILE.write_text('{"version": 1, "levels": [\n' + ",\n".join(lines) + "\n]}\n", "utf-8")


if __name__ == "__main__":
    main()
