"""Serves a built site on this machine alone."""

import contextlib
from functools import partial
from http import HTTPStatus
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

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """Answer a missing address with the site's own page, as a host would."""
        page = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.send_page(code, page.read_bytes())
        else:
            super().send_error(code, message, explain)

    def send_page(self, code: int, html: bytes) -> None:
        """Answer with this HTML."""
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(html)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(html)

    def handle(self) -> None:
        """A reader who leaves in mid-download is no error."""
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet."""


def listen(site: Path, port: int, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    """A server for the folder, bound to the port and ready to `serve_forever`."""
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise Failure(f"Cannot listen on port {port}: {error}. Choose another --port.") from None
