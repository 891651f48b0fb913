"""Outside programs that some tests need: skipped where they are missing, but never in Linux's CI."""

import os
import shutil

import pytest

from game.core.system import SYSTEM


def linux_only(reason):
    return pytest.mark.skipif(SYSTEM != "linux", reason=reason)


def missing(what):
    if os.environ.get("CI") and SYSTEM == "linux":
        pytest.fail(f"{what} is missing, and CI must have it")
    pytest.skip(f"needs {what}")


def program(name):
    return shutil.which(name) or missing(name)
