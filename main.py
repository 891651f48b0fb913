"""Starts Three Wits."""

import gc

if __name__ == "__main__":
    gc.set_threshold(50_000)  # importing makes many objects and no garbage
    from game.app.cli import main

    raise SystemExit(main())
