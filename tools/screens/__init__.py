"""Tours of every screen. Each module's `tour(driver)` yields a name whenever there is something to see."""

import pkgutil
import tempfile
from collections.abc import Generator
from contextlib import closing
from importlib import import_module
from pathlib import Path

from tools.driver import Driver

AREAS = sorted(module.name for module in pkgutil.iter_modules(__path__) if module.name != "__main__")


def visit(area: str, size: tuple[int, int], language: str) -> Generator[tuple[str, Driver], None, None]:
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), size, language)) as driver:
        for name in import_module(f"{__name__}.{area}").tour(driver):
            yield name, driver
