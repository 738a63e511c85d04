"""What the docs promise of the commands.

Other people rely on it: add to it, and change it only with a step in CHANGELOG.md.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from clock_solitaire import Deal

BUILD = Path(__file__).parents[2] / "build.py"
LANGUAGES = ("es", "fr", "de", "pt", "ru", "ja", "zh", "zh-Hant", "ar", "hi")


def flags(usage):
    return set(re.findall(r"--[a-z-]+", usage))


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("", "--version"),
        ("serve", "--port"),
        ("export", "--origin"),
        ("play", "--deal --decks --bottom-first --variant --json"),
        ("simulate", "--games --seed --jobs --variant --json --strategy"),
        ("solve", "--deal --decks --bottom-first --variant --limit --jobs --json"),
    ],
)
def test_flags_of_the_command(command, name, released):
    assert flags(released) <= flags(command(*name.split(), "--help")[1])


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("", "--out --origin --runtime"),
        ("serve", "--port --runtime"),
        ("test", "--all --all-browsers"),
        ("bench", "--rounds --solver"),
        ("words", "--help"),
    ],
)
def test_flags_of_the_build(name, released):
    usage = subprocess.check_output([sys.executable, BUILD, *name.split(), "--help"], text=True)
    assert flags(released) <= flags(usage)


def test_a_played_deal_as_json(command):
    told = json.loads(command("play", "--deal", 617, "--variant", "watch", "--json")[1])
    fields = {"deal": 617, "variant": "watch", "won": False, "placed": 51}
    assert told.items() >= (fields | {"last": "KD", "picked": 1}).items()


def test_a_seed_always_means_the_same_simulation(command):
    report = json.loads(command("simulate", "--games", 3000, "--seed", 1, "--json")[1])
    assert report.items() >= {"variant": "clock", "seed": 1, "games": 3000, "wins": 234}.items()
    assert set(report) >= {"win_rate", "interval_95", "exact", "histogram", "games_per_second"}


@pytest.mark.parametrize(
    ("variant", "won", "placed", "last", "count", "opening"),
    [
        ("german-clock", True, 52, "KC", 124, "deal 7D deal AD"),
        ("four-seasons", False, 13, "4H", 72, "2D>3S deal AH>2D"),
        ("perpetual-motion", True, 52, "7S", 234, "deal " * 8 + "9H>9C"),
        ("aces-up", False, 31, "4H", 46, "7D deal deal TD 5S QD>1"),
        ("pyramid", True, 28, "7D", 59, "KD TC>3D 8D>5H"),
        ("accordion", False, 49, "KC", 49, "KD>8D 3C>TC JS>8S"),
    ],
)
def test_a_game_with_choices_as_json(command, variant, won, placed, last, count, opening):
    told = json.loads(command("play", "--deal", 617, "--variant", variant, "--json")[1])
    fields = {"deal": 617, "variant": variant, "won": won, "placed": placed}
    assert told.items() >= (fields | {"last": last, "picked": None}).items()
    assert (len(told["moves"]), told["moves"][: len(opening.split())]) == (count, opening.split())


def test_a_game_with_choices_is_simulated_over_a_thousand_deals(command):
    report = json.loads(command("simulate", "--variant", "aces-up", "--seed", 1, "--json")[1])
    fields = {"variant": "aces-up", "games": 1000, "wins": 29, "win_rate": 0.029, "exact": None}
    assert report.items() >= fields.items()
    assert report["histogram"][40:] == [58, 76, 67, 45, 38, 39, 36, 22, 29]


def test_a_file_of_decks_may_have_headers_labels_and_notes(command):
    lost, won = (str(Deal.numbered(number)).replace(" ", ",") for number in (617, 12))
    header = ",".join(["name", *map(str, range(1, 53))])
    lines = ["sep=,", "Our decks", header, f"Zoë,{lost},lost", "Bob was away", f"#12 {won}"]
    lines.append(f"Deck 2: {won}")
    status, out, err = command("play", "--decks", "-", "--json", stdin="\n".join(lines).encode())
    assert (status, [json.loads(line)["placed"] for line in out.splitlines()]) == (0, [34, 52])
    assert re.findall(r"warning.*line (\d+)", err) == ["5", "6"]


def test_a_site_has_each_languages_pages_and_tells_their_addresses(tmp_path):
    home = "https://example.org/clock/"
    options = ["--out", tmp_path, "--origin", home, "--runtime", "micropython"]
    subprocess.run([sys.executable, BUILD, *options], check=True)
    sitemap = (tmp_path / "sitemap.xml").read_text()
    for folder, code in {"": "en", **{f"{code}/": code for code in LANGUAGES}}.items():
        for name in ("", "rules.html", "lab.html"):
            page = (tmp_path / folder / (name or "index.html")).read_text(encoding="utf-8")
            address = home + folder + name
            assert re.search(r'<html[^>]* lang="?([\w-]+)', page)[1] == code
            assert f'rel="canonical" href="{address}"' in page
            assert f'property="og:url" content="{address}"' in page
            assert f'hreflang="ja" href="{home}ja/{name}"' in page
            assert f"<loc>{address}</loc>" in sitemap


def test_a_solved_deal_as_json(command):
    told = json.loads(command("solve", "--deal", 22, "--variant", "pyramid", "--json")[1])
    fields = {"deal": 22, "variant": "pyramid", "verdict": "unwinnable", "moves": []}
    assert (told.items() >= fields.items(), "searched" in told) == (True, True)
