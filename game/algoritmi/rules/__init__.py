"""The rules behind the printed cards. Reading on spoils them."""

from game.algoritmi.rules import arithmetic, colour, hidden_facts, logic, position
from game.algoritmi.rules.rule import Rule

RULES: dict[str, Rule] = {
    rule.id: rule for family in (arithmetic, position, hidden_facts, colour, logic) for rule in family.RULES
}
