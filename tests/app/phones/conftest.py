import pytest

from game.app.phones.addresses import LOOPBACK
from game.app.phones.link import ServerProcess
from game.app.phones.room import Room


@pytest.fixture
def open_room():
    rooms = []

    def opened(listen=LOOPBACK):
        rooms.append(Room(listen, ServerProcess))
        rooms[-1].wait_until_open(30)
        return rooms[-1]

    yield opened
    for room in rooms:
        room.close()
