"""A match waits while one person speaks to the room. A press of their own ends the wait."""

from dataclasses import dataclass

from game.core.choosing import OFFER_ACTIONS, Pick
from game.core.language import _
from game.core.match import SECOND, Cue
from game.core.phone_screen import Button, Buttons, Hero, PhoneScreen, Picture, Text

SPEAKING = "speaking"  # a bot's question while it is the speaker
_SHORTEST = SECOND  # an earlier press was meant for the step before


class SpeechBegan(Cue, frozen=True):
    pass


@dataclass(frozen=True)
class Speech:
    speaker: int
    began_ns: int
    ends_ns: int  # at the latest

    def is_ended_by(self, t_ns: int, pick: Pick) -> bool:
        return pick.seat == self.speaker and t_ns >= self.began_ns + _SHORTEST

    def share_left(self, t_ns: int) -> float:
        return (self.ends_ns - t_ns) / (self.ends_ns - self.began_ns)

    def phone_screen(self, prompt: str, score: str, picture: str | None = None) -> PhoneScreen:
        """The speaker's."""
        info = Hero(Picture(picture or "show/microphone")), Text(prompt, "title")
        return PhoneScreen(info, (Buttons((Button(OFFER_ACTIONS[0], _("Done")),)),), score, self.ends_ns)
