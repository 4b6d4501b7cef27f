"""`python -m sweeper_tui`."""

import sys

from sweeper_tui.cli import main

if __name__ == "__main__":
    sys.exit(main())
