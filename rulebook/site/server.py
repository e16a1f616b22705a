"""Serves a built site on this machine alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from rulebook.project import Failure


class Handler(SimpleHTTPRequestHandler):
    """Static files, with the types that modules and WebAssembly need on every system."""

    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        """Have the browser ask whether a file has changed before it uses its copy."""
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet."""


def listen(site: Path, port: int, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    """A server for the folder, bound to the port and ready to `serve_forever`."""
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise Failure(f"Cannot listen on port {port}: {error}. Choose another --port.") from None
