"""Serves a site from memory, on loopback."""

import errno
import sys
import webbrowser
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import unquote

from .addresses import with_address
from .site import Site, versioned
from .usage import UsageError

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


class Request(NamedTuple):
    path: str
    host: str


@dataclass
class Answer:
    status: int
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""


def found(name: str, content: bytes, caching: str) -> Answer:
    headers = {
        "Content-Type": TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
        "Cache-Control": caching,
        "Access-Control-Allow-Origin": "*",  # Sandboxed frames need it.
    }
    return Answer(200, headers, content)


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, answer: Callable[[Request], Answer]) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.answer = answer

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        answer = self.server.answer(Request(self.path, self.headers.get("Host", "")))
        if answer.status >= 400:
            self.send_error(answer.status)
            return
        self.send_response(answer.status)
        for header in {**answer.headers, "Content-Length": str(len(answer.body))}.items():
            self.send_header(*header)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(answer.body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(current_site: Callable[[], Site], port: int) -> None:
    """Serve until interrupted. `current_site` is asked again for each page."""
    site = current_site()

    def answer(request: Request) -> Answer:
        nonlocal site
        name = file_name(request.path)
        if name in versioned(site):
            site = current_site()
            own = "localhost" if request.host.startswith("localhost:") else "127.0.0.1"
            placed = with_address(site, f"http://{own}:{server.server_port}")
            live = found(name, placed[name], "no-cache")
            live.headers["X-Live"] = "1"  # The service worker then asks before using its copy.
            return live
        if name not in site:
            return Answer(404)
        is_hashed = name.startswith(("assets/", "runtime/"))
        return found(name, site[name], "max-age=600" if is_hashed else "no-cache")

    with _listen(port, answer) as server:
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


def _listen(port: int, answer: Callable[[Request], Answer]) -> Server:
    if not 0 <= port <= 65535:
        raise UsageError(f"--port must be from 0 to 65535, not {port}")
    for candidate in range(port, min(port + PORTS_TRIED, 65536)):
        try:
            return Server(candidate, answer)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise UsageError(f"cannot listen on port {candidate}: {error.strerror}") from None
    return Server(0, answer)
