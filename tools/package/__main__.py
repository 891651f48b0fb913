"""Builds one system's download into dist/. Linux can build for Windows too, through Wine."""

import argparse

from game.core.errors import Refusal
from tools.package.build import PROGRAMS, build


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.package", description=__doc__)
    parser.add_argument("system", choices=PROGRAMS)
    try:
        archive = build(parser.parse_args().system)
    except Refusal as refusal:
        raise SystemExit(f"{parser.prog}: {refusal}") from None
    print(f"{archive} ({archive.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
