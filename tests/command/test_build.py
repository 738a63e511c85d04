import json
import re
import socket
import struct
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from support.checkout import copy_ready_to_build
from support.serving import serving
from tools.assemble import assemble
from tools.programs import ROOT

BUILD = [sys.executable, ROOT / "build.py"]


def test_the_site_is_whole_and_the_same_every_time(site):
    assert assemble() == site
    assert ".nojekyll" in site
    for name in ("Pyodide", "CPython", "MicroPython", "@pyscript/core", "young-serif"):
        assert name in site["NOTICES.txt"].decode()
    assert struct.unpack(">II", site["preview.png"][16:24]) == (1200, 630)
    for icon in json.loads(site["manifest.webmanifest"])["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", site[icon["src"]][16:24])) == icon["sizes"]
        assert "maskable" in icon["purpose"]


def test_the_policy_is_strict(site):
    page = site["index.html"].decode()
    policy = re.search(r'Content-Security-Policy" content="(.+?)"', page)[1]
    assert policy.startswith("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';")
    assert "'unsafe-" not in policy
    assert re.findall(r"<script[^>]*>(.*?)</script>", page, re.DOTALL) == [""]


def test_a_light_build_has_no_pyodide_and_plays(visitor, server, tmp_path):
    subprocess.run([*BUILD, "--runtime", "micropython", "--out", tmp_path], check=True)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    server.site = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in files}
    assert not [name for name in server.site if "pyodide" in name or "stdlib" in name]
    guest = visitor()
    guest.runtime = None
    assert guest.open("deal=12").advance().state == "won"


@pytest.mark.parametrize(("node", "cause"), [(None, "not on the PATH"), ("v18.2.0", "is v18.2.0")])
def test_a_missing_or_old_node_is_named(tmp_path, node, cause):
    for name in ("node", "npm") if node else ():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {node}")
        (tmp_path / name).chmod(0o755)
    done = subprocess.run(BUILD, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(rf"build.py: Building needs Node.js 20 .*{cause}\.\n", done.stderr)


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
            guest.url, guest.runtime = address, None
            player = guest.open("deal=12").advance()
            assert (player.data("runtime"), player.state) == ("pyodide", "won")
            player.page.wait_for_selector("[data-offline=ready]")
            words = checkout / "web/app/words.py"
            words.write_text(words.read_text().replace("You win!", "Hooray!"))
            expect(player.reload()["#headline"]).to_have_text("Hooray!")
