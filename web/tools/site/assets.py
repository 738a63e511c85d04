"""Files whose address holds their content's hash, so that builds cannot mix."""

import gzip
import json

from clock_solitaire.cli.site import Site

from ..programs import digest
from .page import integrity


def add_asset(site: Site, name: str, content: bytes) -> str:
    stem, _, suffix = name.partition(".")
    path = f"assets/{stem}-{digest(content)}.{suffix}"
    site[path] = content
    return path


def add_folder(site: Site, name: str, files: dict[str, bytes]) -> list[str]:
    """These files name each other, so the hash goes on their folder."""
    folder = f"{name}-{digest(*files.values())}"
    site |= {f"{folder}/{file}": content for file, content in files.items()}
    return [f"{folder}/{file}" for file in files]


def add_archive(site: Site, name: str, files: dict[str, bytes]) -> str:
    """Files for an interpreter's disk: a line of JSON with each path and size, and then the files.

    PyScript can unpack a .zip, but on MicroPython that would take a fifth of a start.
    """
    sizes = json.dumps({path: len(data) for path, data in files.items()}, separators=(",", ":"))
    together = b"".join([sizes.encode(), b"\n", *files.values()])
    return add_asset(site, f"{name}.files.gz", gzip.compress(together, mtime=0))


def described(site: Site, path: str) -> dict[str, object]:
    """What the loader and the service worker check a file against."""
    # Some hosts send a .gz file as gzip-encoded, and the browser then sees it unpacked.
    forms = [site[path], *([gzip.decompress(site[path])] if path.endswith(".gz") else [])]
    hashes = " ".join(integrity(form) for form in forms)
    return {"url": path, "sizes": [len(form) for form in forms], "integrity": hashes}
