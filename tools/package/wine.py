"""Runs Windows' Python under Wine, with the tests' packages: `python -m tools.package.wine -m pytest`."""

import os
import sys

from game.core.errors import Refusal
from tools.package import pythons


def main() -> int:
    try:
        python = pythons.prepare("windows", "tests", "requirements-dev.txt")
        variables = python.environment | {"PYTHONUNBUFFERED": "1"}
        return pythons.follow([*python.command, *sys.argv[1:]], variables, lambda output: os.write(1, output))
    except Refusal as refusal:
        raise SystemExit(str(refusal)) from None


if __name__ == "__main__":
    raise SystemExit(main())
