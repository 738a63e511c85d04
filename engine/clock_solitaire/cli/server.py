"""Serves a site from memory, on loopback."""

import errno
import sys
import webbrowser
from collections.abc import Callable
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Thread
from typing import Any
from urllib.parse import unquote

from .errors import UsageError
from .site import Site, with_address

DEFAULT_PORT = 8000
PORTS_TRIED = 20
# Not `mimetypes`, which takes wrong answers from some systems.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gz": "application/gzip",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def file_name(path: str) -> str:
    """The file that a request's path asks for, without the leading slash."""
    name = unquote(path.split("?")[0])
    return (name + "index.html" if name.endswith("/") else name).lstrip("/")


def content_type(name: str) -> str:
    return TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, find: Callable[[str, str], bytes | None], *arguments: Any) -> None:
        self._find = find
        super().__init__(*arguments)

    def do_GET(self) -> None:
        name = file_name(self.path)
        content = self._find(name, self.headers.get("Host", ""))
        if content is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(content)))
        hashed = name.startswith(("assets/", "runtime/"))
        self.send_header("Cache-Control", "max-age=600" if hashed else "no-cache")
        self.send_header("Access-Control-Allow-Origin", "*")  # Sandboxed frames need it.
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(current_site: Callable[[], Site], port: int) -> None:
    """Serve until interrupted. `current_site` is asked again for each page."""
    site = current_site()

    def find(name: str, host: str) -> bytes | None:
        nonlocal site
        if name not in ("index.html", "sw.js"):
            return site.get(name)
        site = current_site()
        own = "localhost" if host.startswith("localhost:") else "127.0.0.1"
        return with_address(site, f"http://{own}:{server.server_port}")[name]

    with _listen(port, partial(Handler, find)) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        if port not in (0, server.server_port):
            print(f"Port {port} is busy, so using {server.server_port}.")
        print(f"Clock Solitaire is at {address} (Ctrl-C stops it)", flush=True)
        if sys.stdout.isatty():
            _open_browser(address)
        server.serve_forever()


def _open_browser(address: str) -> None:
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return
    # A text browser would take over the terminal, and cannot play.
    if type(browser) not in (webbrowser.GenericBrowser, webbrowser.Elinks):
        Thread(target=browser.open, args=(address,), daemon=True).start()


def _listen(port: int, handler: Callable[..., Handler]) -> Server:
    if not 0 <= port <= 65535:
        raise UsageError(f"--port must be from 0 to 65535, not {port}")
    for candidate in range(port, min(port + PORTS_TRIED, 65536)):
        try:
            return Server(("127.0.0.1", candidate), handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise UsageError(f"cannot listen on port {candidate}: {error.strerror}") from None
    return Server(("127.0.0.1", 0), handler)
