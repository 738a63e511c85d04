"""Finds the browsers that the tests drive, and installs them where it may."""

import os
import shutil
from pathlib import Path

from ..programs import CACHE, BuildError, run

SETTING = "CLOCK_SOLITAIRE_BROWSER"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
CHROMIUM_FLAGS = ["--disable-quic", "--disable-component-update", "--disable-sync"]
GECKODRIVER = CACHE / "geckodriver"
# The Debian package that provides each program.
OTHER_BROWSERS = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "dbus-launch": "dbus-x11",
}


def chromium() -> str | None:
    """The browser to launch. None means Playwright's own."""
    if setting := os.environ.get(SETTING):
        if not shutil.which(setting):
            raise BuildError(f"{SETTING} is {setting!r}, which is not a program.")
        return shutil.which(setting)
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def lightest_chromium() -> str | None:
    """Without its windows, Chromium opens a page in half the processor time."""
    return (SETTING not in os.environ and shutil.which(SHELL)) or chromium()


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def geckodriver() -> str | None:
    """None leaves Selenium to download it."""
    return shutil.which("geckodriver") or shutil.which(GECKODRIVER / "bin" / "geckodriver")


def install_chromium(python: Path) -> None:
    # Playwright's build needs libraries that a bare Debian lacks, and the packages bring them.
    wants_packages = _may_install_packages() and SETTING not in os.environ
    try:
        if wants_packages and not (chromium() and shutil.which(SHELL)):
            _install_packages(["chromium", SHELL, "fonts-liberation"])
        elif not chromium():
            print("Getting a browser for the tests…", flush=True)
            run(python, "-m", "playwright", "install", "chromium")
    except BuildError as error:
        advice = f"Install Chromium or Chrome, or set {SETTING} to its path."
        raise BuildError(f"The tests need a browser. {advice}\n{error}") from None


def install_firefox_and_webkit() -> None:
    missing = [package for name, package in OTHER_BROWSERS.items() if not shutil.which(name)]
    if firefox() and "firefox-esr" in missing:
        missing.remove("firefox-esr")
    if missing and not _may_install_packages():
        raise BuildError(f"--all needs these Debian packages: {' '.join(missing)}")
    if missing:
        _install_packages(missing)
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and not geckodriver():
        print("Installing geckodriver from conda-forge…", flush=True)
        channel = ["--override-channels", "-c", "conda-forge"]
        run(conda, "create", "-y", "-p", GECKODRIVER, *channel, "geckodriver")


def _may_install_packages() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0 and Path("/etc/debian_version").exists()


def _install_packages(packages: list[str]) -> None:
    print("Installing", *packages, flush=True)
    run("apt-get", "update")
    run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", *packages)
