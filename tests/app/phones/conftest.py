import pytest

from game.app.phones.addresses import LOOPBACK
from game.app.phones.link import ServerProcess
from game.app.phones.room import Room
from tools.phones import pretend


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


@pytest.fixture
def server(driver):
    """A room of pretend phones, opened from the party's join screen."""
    driver.choose("Party")
    return pretend.open_room(driver)
