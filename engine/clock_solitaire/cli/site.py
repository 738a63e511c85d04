"""A built site: reading it, telling it its address, and writing it to a folder."""

import hashlib
import re
import shutil
from pathlib import Path
from urllib.parse import quote, urlsplit

from .usage import UsageError

Site = dict[str, bytes]

# Lists the files that we wrote, which are the only ones that we ever remove.
LEDGER = ".clock-solitaire"
PAGES = ("index.html", "rules.html", "lab.html")
# At the root, or in a language's folder.
_PAGE = re.compile(rf"(?:([a-z]{{2,3}})/)?({'|'.join(PAGES)})")
# Where a new site waits until all of it is written.
STAGING = ".clock-solitaire-new"
# What git, file managers and an export that was killed leave in a folder that looks empty.
_UNSEEN = {".git", ".DS_Store", ".localized", ".directory", "Thumbs.db", "desktop.ini", STAGING}
_HOST_AND_PORT = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:[0-9]{1,5})?")


def installed_site() -> Site:
    folder = Path(__file__).parents[1] / "site"
    if not (folder / LEDGER).is_file():
        raise UsageError("this copy has no built site: in a checkout, use `python3 build.py`")
    return read_site(folder)


def read_site(folder: Path) -> Site:
    return {name: (folder / name).read_bytes() for name in _ledger(folder)}


def versioned(site: Site) -> list[str]:
    """The files that name their build, so that the service worker can tell them from another's."""
    return [name for name in site if name == "sw.js" or _PAGE.fullmatch(name)]


def with_address(site: Site, address: str) -> Site:
    """Add the site's origin to its policy, and give its pages their addresses and a sitemap."""
    origin, path = read_address(address)
    home = origin + path
    pages = {name: match for name in sorted(site) if (match := _PAGE.fullmatch(name))}
    addresses = {name: home + name.removesuffix("index.html") for name in pages}
    placed = site | {"sitemap.xml": _sitemap(list(addresses.values()))}
    for name, own in addresses.items():
        links = [
            f'<link rel="canonical" href="{own}">',
            f'<meta property="og:url" content="{own}">',
        ]
        links += [
            f'<link rel="alternate" hreflang="{twin[1] or "x-default"}" href="{addresses[other]}">'
            for other, twin in pages.items()
            if twin[2] == pages[name][2]
        ]
        page = site[name].decode().replace("'self'", f"'self' {origin}")
        page = re.sub(r'content="(\.\./)?preview.png"', f'content="{home}preview.png"', page)
        placed[name] = page.replace("</title>", "\n".join(["</title>", *links]), 1).encode()
    # The pages have changed, so the service worker must see a new build.
    built = re.findall(rb'name="build" content="(.+?)"', site["index.html"])[0]
    version = b"build-" + hashlib.sha256(placed["index.html"]).hexdigest()[:10].encode()
    return placed | {name: placed[name].replace(built, version) for name in versioned(site)}


def _sitemap(addresses: list[str]) -> bytes:
    entries = "".join(f"<url><loc>{address}</loc></url>\n" for address in addresses)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()


def read_address(address: str) -> tuple[str, str]:
    """The origin, and the path with its final slash."""
    try:
        parts = urlsplit(address.strip())
        host = parts.netloc.encode("idna").decode().lower()
    except ValueError:
        parts, host = urlsplit(""), ""
    if parts.scheme not in ("http", "https") or not _HOST_AND_PORT.fullmatch(host):
        raise UsageError(f"--origin {address!r} is not an address like https://example.org/clock/")
    host = host.removesuffix(":443" if parts.scheme == "https" else ":80")
    path = quote(parts.path.removesuffix("index.html").rstrip("/"), "/%~")
    return f"{parts.scheme}://{host}", path + "/"


def write_site(site: Site, folder: Path) -> None:
    """Write to a new or empty folder, or update one that we wrote before."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, not a folder")
    ours = (folder / LEDGER).is_file()
    if not ours and folder.exists() and any(p.name not in _UNSEEN for p in folder.iterdir()):
        raise UsageError(f"{folder} has other files in it: choose a new or empty folder")
    stale = set(_ledger(folder)) - set(site) if ours else set()
    folder.mkdir(parents=True, exist_ok=True)
    _replace_files({LEDGER: "".join(f"{name}\n" for name in sorted(site)).encode()} | site, folder)
    for name in stale:
        path = folder / name
        if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()


def _replace_files(files: Site, folder: Path) -> None:
    """Write every file aside before moving any in, so that a full disk damages nothing."""
    staging = folder / STAGING
    try:
        for name, content in files.items():
            if (folder / name).is_dir():
                raise UsageError(f"{folder / name} is a folder, where the site needs a file")
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(content)
        # The pages go last, when all that they link to is there.
        for name in sorted(files, key=versioned(files).__contains__):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).replace(folder / name)
    except OSError as error:
        raise UsageError(f"cannot write {folder / name}: {error.strerror}") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _ledger(folder: Path) -> list[str]:
    return (folder / LEDGER).read_text("utf-8").splitlines()
