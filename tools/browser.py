"""Finds a Chromium for the tests, and installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def system_chromium() -> str | None:
    """Set CHROMIUM to choose one. None means that Playwright's own is to be used."""
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def lightest_chromium() -> str | None:
    """The headless shell draws pages as Chromium does, but opens no window round each one."""
    shell = None if "CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    return shell or system_chromium()


def _playwright_has_one() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, check=False).returncode == 0


def _install_with_apt() -> bool:
    """Only as root, and only on Debian: Ubuntu's package of that name needs snap."""
    if not shutil.which("apt-get") or os.geteuid() != 0 or shutil.which("snap"):
        return False
    return _succeeds("apt-get", "update", "-qq") and _succeeds(
        "apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium"
    )


def main() -> None:
    if system_chromium() or _playwright_has_one() or _install_with_apt():
        return
    if not _succeeds(sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"):
        sys.exit("The tests need Chromium. Install it, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
