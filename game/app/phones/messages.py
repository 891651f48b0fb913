"""What the page, the server and the game say to one another."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from game.core.phone_screen import PhoneScreen

MAX_BYTES = 4096

_Milliseconds: TypeAlias = Annotated[float, Meta(ge=0, le=1e12)]  # on the phone's clock
_Word: TypeAlias = Annotated[str, Meta(max_length=64)]


class _FromPage(Struct, frozen=True, forbid_unknown_fields=True):
    """None of these names a seat. The connection's token decides that."""


class Hello(_FromPage, frozen=True, tag="hello"):
    token: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    languages: Annotated[tuple[_Word, ...], Meta(max_length=16)] = ()  # the most wanted first
    name: _Word = ""  # as it was last time, like the avatar
    avatar: int | None = None


class Pong(_FromPage, frozen=True, tag="pong"):
    number: int
    now: _Milliseconds


class Touch(_FromPage, frozen=True, tag="touch"):
    action: _Word
    stamp: _Milliseconds
    text: _Word = ""


FromPage: TypeAlias = Hello | Pong | Touch
_FROM_PAGE: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


class Malformed(Exception):
    pass


def read(message: str | bytes) -> FromPage:
    """Raises `Malformed`."""
    if not isinstance(message, str):
        raise Malformed("not text")
    try:
        return _FROM_PAGE.decode(message)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(str(error)) from None


Refused: TypeAlias = Literal["full", "locked", "removed", "replaced", "closed"]


class Welcome(Struct, frozen=True, tag="welcome"):
    language: str
    languages: dict[str, str]
    words: dict[str, str]  # the page's own texts
    colours: dict[str, str]


class Ping(Struct, frozen=True, tag="ping"):
    number: int


class Art(Struct, frozen=True, tag="art"):
    """Pictures come down the socket, since fetching them would take dozens of connections at once."""

    name: str
    svg: str


class Goodbye(Struct, frozen=True, tag="goodbye"):
    reason: Refused


class Page(Struct, frozen=True, tag="page"):
    """A screen, and what stands round it."""

    screen: PhoneScreen
    name: str
    avatar: int
    colour: str
    place: str
    match: str = ""  # changes with each match, so that the page forgets its drafts and notes
    named: bool = False  # the name was typed, and is worth remembering
    can_pause: bool = False
    colour_aid: bool = False
    left_ms: int | None = None  # until the screen's deadline


class Complaint(Struct, frozen=True, tag="complaint"):
    text: str


ToPage: TypeAlias = Welcome | Ping | Art | Goodbye | Page | Complaint


# From the server to the game. A phone is named by a hash of its token.
class Opened(Struct, frozen=True, tag=True):
    port: int


class Failed(Struct, frozen=True, tag=True):
    cause: str


class Visited(Struct, frozen=True, tag=True):
    """Somebody has fetched the page, so the network lets phones in."""


class Connected(Struct, frozen=True, tag=True):
    phone: str
    language: str
    name: str = ""
    avatar: int | None = None


class Disconnected(Struct, frozen=True, tag=True):
    phone: str


class Reported(Struct, frozen=True, tag=True):
    phone: str
    until_ns: int  # all its touches before this moment have been passed on


class Touched(Struct, frozen=True, tag=True):
    phone: str
    action: str
    text: str
    t_ns: int  # what the phone claims, on the game's clock
    within_ns: int
    arrived_ns: int


News: TypeAlias = Opened | Failed | Visited | Connected | Disconnected | Reported | Touched


# From the game to the server.
class Show(Struct, frozen=True, tag=True):
    phone: str
    message: Page | Complaint


class Remove(Struct, frozen=True, tag=True):
    phone: str


class Lock(Struct, frozen=True, tag=True):
    locked: bool


Order: TypeAlias = Show | Remove | Lock
