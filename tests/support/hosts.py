"""Ways in which real hosts differ from GitHub Pages."""

import re
from threading import Event

from clock_solitaire.cli.server import Answer, Handler, file_name
from tools.checks.pages_server import SUB_PATH
from tools.site.page import integrity


def with_headers(changes):
    """A fault for `PagesServer.faults`. None removes a header."""

    def change(sent):
        headers = {name: value for name, value in (sent.headers | changes).items() if value}
        return Answer(sent.status, headers, sent.body)

    return change


def hold_back_the_end(server, name, marker):
    """While the event that this returns is clear, that page comes only as far as `marker`."""
    flowing = Event()
    flowing.set()

    class Slow(Handler):
        def do_GET(self):  # noqa: N802
            if file_name(self.path) != SUB_PATH + name:
                return super().do_GET()
            page = server.site[name]
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page[: page.index(marker)])
            flowing.wait()
            return self.wfile.write(page[page.index(marker) :])

    server.RequestHandlerClass = Slow
    return flowing


def nginx(server):
    for ending in (".mjs", ".webmanifest", ".wasm"):  # The last, before version 1.21.
        server.faults[ending] = with_headers({"Content-Type": "application/octet-stream"})


def gzip_encoding(server):
    server.faults[".gz"] = with_headers({"Content-Encoding": "gzip"})


def no_folder_index(server):
    server.has_folder_index = False


def no_cors(server):
    server.faults[""] = with_headers({"Access-Control-Allow-Origin": None, "Cache-Control": None})


def renamed(site, old, new):
    """The site with a folder at a new address, as after an upgrade."""
    moved = {n.replace(old, new): c.replace(old.encode(), new.encode()) for n, c in site.items()}
    loaders = [
        re.findall(rb"<script>(.*?)</script>", s["index.html"], re.S)[-1] for s in (site, moved)
    ]
    before, after = (integrity(loader).encode() for loader in loaders)
    return moved | {"index.html": moved["index.html"].replace(before, after)}
