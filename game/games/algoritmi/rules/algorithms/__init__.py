"""The rules behind the printed cards. Reading on spoils them."""

from game.games.algoritmi.rules.algorithms import arithmetic, colour, hidden_facts, logic, position
from game.games.algoritmi.rules.algorithms.rule import Rule

RULES: dict[str, Rule] = {
    rule.id: rule for family in (arithmetic, position, hidden_facts, colour, logic) for rule in family.RULES
}
