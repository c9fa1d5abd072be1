"""`python -m statpr_gui` is the `statpr` command."""

import sys

from statpr_gui.launcher import main

if __name__ == "__main__":
    sys.exit(main())
