"""Finds the browser for tests and benchmarks. As a script, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys

# The headless shell comes first: it opens a page in a third of the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
ADVICE = (
    "The browser tests need Chromium. Install it (on Debian: apt-get install chromium), "
    "or set CHROMIUM to the path of a Chrome or Chromium."
)


def system_chromium() -> str | None:
    """The path in CHROMIUM, or a browser on PATH; None leaves it to Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def install() -> None:
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", NAMES[0]], check=False)
    fetch = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not system_chromium() and subprocess.call(fetch):
        sys.exit(ADVICE)


if __name__ == "__main__" and not system_chromium():
    install()
