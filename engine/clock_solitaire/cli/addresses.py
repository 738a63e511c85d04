"""Telling a built site the address that it will have."""

import hashlib
import re
from urllib.parse import quote, urlsplit

from .site import PAGE, REDIRECTS, Site, versioned
from .usage import UsageError

_HOST_AND_PORT = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:[0-9]{1,5})?")


def with_address(site: Site, address: str) -> Site:
    """Add the site's origin to its policy, and give its pages their addresses."""
    origin, path = read_address(address)
    home = origin + path
    pages = {name: match for name in sorted(site) if (match := PAGE.fullmatch(name))}
    addresses = {name: home + name.removesuffix("index.html") for name in pages}
    placed = site | {"sitemap.xml": _sitemap(list(addresses.values()))}
    placed[REDIRECTS] = _redirects([path + name for name in pages if "index" not in name])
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


def _redirects(paths: list[str]) -> bytes:
    """Has Cloudflare Pages answer at x.html, as other hosts do, and not redirect it to x."""
    return "".join(f"{path} {path.removesuffix('.html')} 200\n" for path in paths).encode()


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
