"""What a phone shows. A game describes it from a seat's view, so the server and the page name no game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from game.core.match import A, Setup, V
from game.core.options import O


class _Node(Struct, frozen=True, omit_defaults=True):
    pass


class Picture(_Node, frozen=True):
    art: str  # a name under assets/art
    colour: str = ""  # a piece's or a ball's colour, by name. Icons take the colour of the text


Cell: TypeAlias = str | Picture


class Text(_Node, frozen=True, tag="text"):
    text: str
    style: Literal["body", "title", "quiet", "good", "bad"] = "body"


class Hero(_Node, frozen=True, tag="hero"):
    """A large picture."""

    picture: Picture


class SheetRow(_Node, frozen=True):
    """Such as a guess and its clue, or a test and its answer."""

    left: tuple[Cell, ...]
    right: tuple[Cell, ...] = ()


class Sheet(_Node, frozen=True, tag="sheet"):
    """It scrolls, and keeps its last row in sight."""

    rows: tuple[SheetRow, ...]


class Secret(_Node, frozen=True, tag="secret"):
    """It shows only while a finger rests on it, since neighbours can see a phone too."""

    label: str
    lines: tuple[str, ...]


Info: TypeAlias = Text | Hero | Sheet | Secret


class Button(_Node, frozen=True):
    action: str
    label: str = ""
    cells: tuple[Cell, ...] = ()  # above the label
    enabled: bool = True
    look: Literal["plain", "primary", "chosen", "right", "wrong"] = "plain"


class Buttons(_Node, frozen=True, tag="buttons"):
    """A "grid" and a "row" fill the free space. A "row" never wraps, and a "bar" is a low strip."""

    buttons: tuple[Button, ...]
    layout: Literal["grid", "row", "bar"] = "bar"
    timed: bool = False  # a touch that took very long to arrive is dropped


class Symbol(_Node, frozen=True):
    value: str  # one character
    cell: Cell


class Entry(_Node, frozen=True, tag="entry"):
    """A keypad. The page keeps what is typed, and sends it whole with `action`."""

    action: str
    label: str
    symbols: tuple[Symbol, ...]
    length: int
    draft: str  # what is half typed is forgotten when this changes
    enabled: bool = True  # while it is False, the player can type but not send
    notes: str = ""  # if given, symbols can be struck out or ringed, until this changes


class NameField(_Node, frozen=True, tag="name"):
    action: str
    label: str
    value: str
    length: int


Controls: TypeAlias = Buttons | Entry | NameField


class PhoneScreen(_Node, frozen=True):
    """The info stands above the controls, or beside them on a phone that is held sideways."""

    info: tuple[Info, ...] = ()
    controls: tuple[Controls, ...] = ()
    score: str = ""
    deadline_ns: int | None = None  # in the match's time

    def offers(self, action: str) -> bool:
        return any(
            any(button.action == action and button.enabled for button in each.buttons)
            if isinstance(each, Buttons)
            else each.action == action and (isinstance(each, NameField) or each.enabled)
            for each in self.controls
        )

    def times(self, action: str) -> bool:
        """Whether the action belongs to a timed button."""
        timed = (each for each in self.controls if isinstance(each, Buttons) and each.timed)
        return any(button.action == action for each in timed for button in each.buttons)


def notice(title: str, text: str = "", art: str = "host/talk", buttons: Sequence[Button] = ()) -> PhoneScreen:
    info: tuple[Info, ...] = (Hero(Picture(art)), Text(title, "title"), *([Text(text)] if text else []))
    return PhoneScreen(info, (Buttons(tuple(buttons)),) if buttons else ())


class Tap(NamedTuple):
    """A touch on a control that the phone was shown."""

    action: str
    text: str = ""  # of an `Entry` or a `NameField`
    within_ms: float = 0  # how far off its time may be


class PhonePad(ABC, Generic[O, A, V]):
    """A mode's controller for a phone. It gets one seat's view, so it cannot give a secret away."""

    def __init__(self, setup: Setup[O], seat: int) -> None:
        self.setup, self.seat = setup, seat

    @abstractmethod
    def screen(self, view: V) -> PhoneScreen: ...

    @abstractmethod
    def action(self, view: V, tap: Tap) -> A | None:
        """What the tap means. The rules then judge it as they would a key's action."""


AnyPhonePad: TypeAlias = PhonePad[Any, Any, Any]
