"""Runs Windows' Python under Wine, with the tests' packages: `python -m tools.package.wine -m pytest`."""

import os
import subprocess
import sys

from game.core.errors import Refusal
from tools.package import pythons


def main() -> int:
    try:
        python = pythons.prepare("windows", "tests", "requirements-dev.txt")
    except Refusal as refusal:
        raise SystemExit(str(refusal)) from None
    environment = os.environ | python.environment | {"LC_ALL": "C.UTF-8", "PYTHONUNBUFFERED": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    # Python under Wine cannot start with a file for one of its streams.
    with subprocess.Popen(
        [*python.command, *sys.argv[1:]],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
    ) as program:
        assert program.stdin and program.stdout
        program.stdin.close()
        while output := os.read(program.stdout.fileno(), 4096):
            os.write(sys.stdout.fileno(), output)
    return program.returncode


if __name__ == "__main__":
    raise SystemExit(main())
