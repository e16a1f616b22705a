"""Build the site if it needs it, and serve it on this machine."""

import argparse

from rulebook.commands import build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The build's flags, and the port."""
    build.add_arguments(parser)
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="0 picks a free one")


def run(args: argparse.Namespace) -> None:
    """Serve until interrupted."""
    from rulebook.site.server import listen

    with listen(args.out, args.port) as server:
        build.run(args)
        print(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)")
        server.serve_forever()
