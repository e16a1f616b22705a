"""`python -m rulebook` is the `rulebook` command."""

import sys

from rulebook.cli import main

if __name__ == "__main__":
    sys.exit(main())
