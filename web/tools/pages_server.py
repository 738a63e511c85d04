"""Serves a site as GitHub Pages does, for the tests and the benchmark."""

import gzip
from collections.abc import Callable
from functools import cache
from http.server import BaseHTTPRequestHandler
from threading import Thread
from typing import Any

from clock_solitaire.cli.server import Server, content_type, file_name
from clock_solitaire.cli.site import Site

SUB_PATH = "clock/"
ALREADY_PACKED = (".gz", ".png", ".woff2", ".zip")


@cache
def packed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class PagesServer(Server):
    """`faults` answers for any file whose name ends a certain way. `sent` logs names and sizes."""

    def __init__(self, site: Site) -> None:
        super().__init__(("127.0.0.1", 0), PagesHandler)
        self.site = site
        self.faults: dict[str, Callable[[PagesHandler, str], object]] = {}
        self.sent: list[tuple[str, int]] = []
        self.stopped = False
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}"
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.stopped = True
        self.shutdown()
        self.server_close()


class PagesHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PagesServer

    def do_GET(self) -> None:
        if self.server.stopped:  # A kept-alive connection outlives the listening socket.
            self.close_connection = True
            return
        name = file_name(self.path)
        if not name.startswith(SUB_PATH):
            self.send_error(404)
            return
        name = name.removeprefix(SUB_PATH)
        faults = [fault for end, fault in self.server.faults.items() if name.endswith(end)]
        (faults[0] if faults else PagesHandler.send_file)(self, name)

    def send_file(self, name: str, kind: str | None = None) -> None:
        content = self.server.site.get(name)
        if content is None:
            self.send_error(404)
            return
        self.send_response(200)
        if not name.endswith(ALREADY_PACKED):
            content = packed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", kind or content_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.server.sent.append((name, len(content)))
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
