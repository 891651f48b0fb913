"""Runs the command line as another program would."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def three_wits(*arguments, given="", folder=None, **environment):
    """An environment variable set to None is taken away."""
    variables = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    return subprocess.run(
        command, input=given, capture_output=True, encoding="utf-8", cwd=folder, env=variables, timeout=300
    )
