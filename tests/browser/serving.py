"""Serves a site under a sub-path, as GitHub Pages would, and notes what is asked of it."""

import contextlib
import threading
from pathlib import Path

from rulebook.site.server import Handler, listen

SUB_PATH = "/a/b/"


class Server:
    def __init__(self, site):
        self.site, self.served = Path(site), []
        served = self.served

        class UnderSubPath(Handler):
            def translate_path(self, path):
                inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "nowhere"
                return super().translate_path("/" + inside)

            def log_request(self, code="-", size="-"):
                served.append((self.path.partition("?")[0].removeprefix(SUB_PATH), int(code)))

            def handle(self):
                with contextlib.suppress(ConnectionError):
                    super().handle()

        self._server = listen(self.site, 0, UnderSubPath)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def downloads(self):
        """The files sent so far, once for each time that one was sent."""
        return [self.site / name for name, status in self.served if status == 200]
