"""A level of the lab: its rule, its opening pair and its par."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.language import _
from game.games.algoritmi.rules.card import CardType, Pair, Test
from game.games.algoritmi.rules.lab import easy_rules, hard_rules, middle_rules, printed_rules, recipes
from game.games.algoritmi.rules.lab.recipes import Recipe
from game.games.algoritmi.rules.lab.rule import LabRule

_FAMILIES = (printed_rules, easy_rules, middle_rules, hard_rules)
RULES = {rule.key: rule for family in _FAMILIES for rule in family.RULES}


class Level(Struct, frozen=True, kw_only=True, omit_defaults=True):
    number: int = 0  # 0 for a day's rule
    rule: str  # a key of `RULES`, or a recipe's text
    opening: Test
    par: Annotated[int, Meta(ge=1, le=99)]
    type: CardType
    name: str  # in English, as is `explanation`
    explanation: str = ""  # a recipe explains itself
    first_try: bool = True

    @property
    def secret(self) -> LabRule | Recipe:
        """Raises `Refusal`."""
        return RULES.get(self.rule) or recipes.parse(self.rule)

    @property
    def opening_pair(self) -> Pair:
        return Pair(self.opening, self.secret.answer(self.opening))

    def explain(self) -> str:
        secret = self.secret
        return secret.explain() if isinstance(secret, Recipe) else _(self.explanation)
