"""What a download runs first."""

import multiprocessing

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a child process starts this same program, and goes no further

    from game.app.cli import main

    raise SystemExit(main())
