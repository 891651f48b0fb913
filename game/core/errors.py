"""Errors whose message is fit to show to a player as it stands."""


class Refusal(Exception):
    """Something cannot be done, and the message names the cause."""


class Illegal(Refusal):
    """The rules forbid an action. The match is exactly as it was before."""


class WrongOption(Refusal):
    """A match cannot be set up this way."""
