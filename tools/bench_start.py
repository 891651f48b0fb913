"""How soon a download shows its title and answers a key, on a machine with no sound device."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from PIL import ImageChops, ImageStat

from tools.package.desk import DownloadDesk, unpack
from tools.xvfb import wait_for


def start_once(desk: DownloadDesk) -> tuple[float, float]:
    """Seconds from the launch to the title, and from a key half a second later to the next screen."""
    desk.start()
    time.sleep(0.5)
    title, pressed = desk.picture().reduce(8), time.monotonic()
    desk.tap("Enter", gap=0)

    def has_changed() -> bool:
        return max(ImageStat.Stat(ImageChops.difference(title, desk.picture().reduce(8))).mean) > 15

    wait_for(has_changed, "the next screen")
    return desk.took, time.monotonic() - pressed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=("windows", "linux"))
    parser.add_argument("--starts", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with DownloadDesk(folder, unpack(arguments.system, folder / "game")) as desk:
            del desk.environment["SDL_AUDIODRIVER"]
            if arguments.system == "windows":
                desk.environment["WINEDLLOVERRIDES"] += ";winepulse.drv,winealsa.drv,wineoss.drv=d"
            titles, answers = zip(*(start_once(desk) for _start in range(arguments.starts)), strict=True)
    for what, seconds in (("title", titles), ("answer to a key", answers)):
        print(f"{what}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
