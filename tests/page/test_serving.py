"""What build.py writes and serves, in a browser."""

import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from support.checkout import copy_ready_to_build
from support.serving import serving
from tools.programs import ROOT

BUILD = [sys.executable, ROOT / "build.py"]


@pytest.mark.sweep
def test_a_light_build_has_no_pyodide_and_plays(visitor, server, tmp_path):
    subprocess.run([*BUILD, "--runtime", "micropython", "--out", tmp_path], check=True)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    server.site = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in files}
    assert not [name for name in server.site if "pyodide" in name or "stdlib" in name]
    guest = visitor()
    guest.runtime = None
    assert guest.open("deal=12").advance().state == "won"


@pytest.mark.sweep
def test_serve_moves_off_a_busy_port_and_shows_an_edit_at_the_next_reload(visitor, tmp_path):
    checkout = copy_ready_to_build(tmp_path / "checkout")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serving(sys.executable, checkout / "build.py", "serve", "--port", port) as address:
            assert f":{port}/" not in address
            with urlopen(address) as response:
                assert response.headers["Access-Control-Allow-Origin"] == "*"
                assert f"'self' {address[:-1]} " in response.read().decode()
            with pytest.raises(HTTPError, match="404"):
                urlopen(address + "../build.py")
            guest = visitor(service_workers="allow")
            guest.url, guest.runtime = address, "pyodide"
            player = guest.open("deal=12").advance()
            assert (player.data("runtime"), player.state) == ("pyodide", "won")
            player.page.wait_for_selector("[data-offline=ready]")
            words = checkout / "web/app/clock/endings.py"
            words.write_text(words.read_text().replace("You win!", "Hooray!"))
            expect(player.reload()["#headline"]).to_have_text("Hooray!")
