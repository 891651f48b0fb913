"""What a phone shows. A game describes it from a seat's view, so the server and the page name no game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from game.core.match import A, Setup, V
from game.core.options import O


class _Node(Struct, frozen=True, omit_defaults=True):
    pass


class Picture(_Node, frozen=True, tag="picture"):
    art: str  # a name under assets/art
    colour: str = ""  # a piece's or a ball's colour, by name. Icons take the colour of the text


class Stamp(_Node, frozen=True, tag="stamp"):
    """A few characters on a coloured badge."""

    text: str
    colour: str  # "#rrggbb"
    solid: bool = True  # or else only its outline is coloured


class Stack(_Node, frozen=True, tag="stack"):
    cells: tuple[str | Picture, ...]  # from the top down


class Token(_Node, frozen=True, tag="token"):
    """An icon on a coloured badge, alone or below what it marks."""

    icon: Picture
    colour: str  # "#rrggbb"
    round: bool = False
    marks: str | Picture = ""


Cell: TypeAlias = str | Picture | Stamp | Stack | Token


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
    layout: Literal["lines", "cards"] = "lines"  # cards stand side by side


class Secret(_Node, frozen=True, tag="secret"):
    """It shows only while a finger rests on it, since neighbours can see a phone too."""

    label: str
    cells: tuple[Cell, ...]
    text: str = ""


Info: TypeAlias = Text | Hero | Sheet | Secret


class Button(_Node, frozen=True):
    action: str
    label: str = ""
    cells: tuple[Cell, ...] = ()  # above the label
    enabled: bool = True
    look: Literal["plain", "primary", "chosen", "right", "wrong"] = "plain"


# A "bar" is a low strip, and the others fill the free space. A "grid" wraps to make its buttons largest.
Layout: TypeAlias = Literal["grid", "row", "column", "bar"]


class Buttons(_Node, frozen=True, tag="buttons"):
    buttons: tuple[Button, ...]
    layout: Layout = "bar"
    timed: bool = False  # a touch that took very long to arrive is dropped


class Symbol(_Node, frozen=True):
    value: str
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
    upright: bool = False  # what is typed stands from the top down
    shortcut: Button | None = None  # a small one beside the keypad, in place of typing


class TextField(_Node, frozen=True, tag="field"):
    action: str
    label: str
    value: str
    length: int
    draft: str = ""  # the field goes back to `value` when this changes
    typing: str = ""  # if given, this action carries the text after each pause in typing


Controls: TypeAlias = Buttons | Entry | TextField


def _actions(controls: Controls) -> list[str]:
    """Those that work now."""
    if isinstance(controls, TextField):
        return [controls.action, *filter(None, [controls.typing])]
    parts = controls.buttons if isinstance(controls, Buttons) else (controls, controls.shortcut)
    return [each.action for each in parts if each and each.enabled]


class PhoneScreen(_Node, frozen=True):
    """The info stands above the controls, or beside them on a phone that is held sideways."""

    info: tuple[Info, ...] = ()
    controls: tuple[Controls, ...] = ()
    score: str = ""
    deadline_ns: int | None = None  # in the match's time

    def offers(self, action: str) -> bool:
        return any(action in _actions(each) for each in self.controls)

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
    text: str = ""  # of an `Entry` or a `TextField`
    within_ms: float = 0  # how far off its time may be


class PhonePad(ABC, Generic[O, A, V]):
    """A mode's controller for a phone. It gets one seat's view, so it cannot give a secret away."""

    is_waited_for = False  # the match pauses while the phone is away

    def __init__(self, setup: Setup[O], seat: int) -> None:
        self.setup, self.seat = setup, seat

    @abstractmethod
    def screen(self, view: V) -> PhoneScreen: ...

    @abstractmethod
    def action(self, view: V, tap: Tap) -> A | None:
        """What the tap means. The rules then judge it as they would a key's action."""


AnyPhonePad: TypeAlias = PhonePad[Any, Any, Any]
