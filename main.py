"""Starts StatPR. This is also the executable's entry point."""

import sys

from statpr_gui.launcher import main

if __name__ == "__main__":
    sys.exit(main())
