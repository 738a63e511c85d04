"""Serves a site as GitHub Pages does, for the tests and the benchmark."""

import gzip
from collections.abc import Callable
from functools import cache
from threading import Thread

from clock_solitaire.cli.server import Answer, Request, Server, file_name, found
from clock_solitaire.cli.site import Site

SUB_PATH = "clock/"
ALREADY_PACKED = (".gz", ".png", ".woff2", ".zip")


@cache
def packed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class PagesServer(Server):
    """`faults` alters the answer for files whose names end a certain way.

    `sent` logs names and sizes.
    """

    def __init__(self, site: Site) -> None:
        super().__init__(0, self._answer)
        self.site = site
        self.faults: dict[str, Callable[[Answer], Answer]] = {}
        self.sent: list[tuple[str, int]] = []
        self.has_folder_index = True
        self.redirects: dict[str, str] = {}  # from a part of a path to what replaces it
        self._stopped = False
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}"
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self._stopped = True
        self.shutdown()
        self.server_close()

    def _answer(self, request: Request) -> Answer:
        if self._stopped:  # A kept-alive connection outlives the listening socket.
            raise ConnectionAbortedError
        for old, new in self.redirects.items():
            if old in request.path:
                return Answer(301, {"Location": request.path.replace(old, new)})
        path = file_name(request.path)
        name = path.removeprefix(SUB_PATH)
        is_refused = request.path.split("?")[0].endswith("/") and not self.has_folder_index
        if name == path or name not in self.site or is_refused:
            return Answer(404)
        answer = found(name, self.site[name], "max-age=600")
        if not name.endswith(ALREADY_PACKED):
            answer.headers["Content-Encoding"] = "gzip"
            answer.body = packed(answer.body)
        for ending, fault in list(self.faults.items()):
            if name.endswith(ending):
                answer = fault(answer)
        self.sent.append((name, len(answer.body)))
        return answer
