"""One module per subcommand, with `add_arguments(parser)` and `run(args)`.

All are imported whenever the command starts, so each imports Sphinx or Jupyter only when it runs.
"""

import argparse


def add_only(parser: argparse.ArgumentParser) -> None:
    """Let a subcommand work on part of the book."""
    parser.add_argument(
        "--only", action="append", default=[], metavar="GAME", help="just this game; repeatable"
    )
