"""A server with no socket, whose phones live in this process and run on the driver's virtual clock."""

from collections import deque

from game.app.phones.addresses import Listen
from game.app.phones.messages import Complaint, News, Opened, Order, Page, Show


class PretendServer:
    def __init__(self) -> None:
        self.news: deque[News] = deque()
        self.orders: list[Order] = []
        self.closed = False

    def start(self, _listen: Listen, _code: str, _language: str) -> "PretendServer":
        self.news.append(Opened(8642))
        self.closed = False
        return self

    def send(self, order: Order) -> None:
        self.orders.append(order)

    def receive(self, seconds: float = 0) -> News | None:
        return self.news.popleft() if self.news else None

    def close(self) -> None:
        self.closed = True

    def sent_to(self, phone: str) -> list[Page | Complaint]:
        return [each.message for each in self.orders if isinstance(each, Show) and each.phone == phone]
