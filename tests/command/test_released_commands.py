"""The commands as released in 1.0.0. Scripts rely on all of this: add to it, and never edit it."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

BUILD = Path(__file__).parents[2] / "build.py"


def flags(usage):
    return set(re.findall(r"--[a-z-]+", usage))


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("", "--version"),
        ("serve", "--port"),
        ("export", "--origin"),
        ("play", "--deal --decks --bottom-first --variant --json"),
        ("simulate", "--games --seed --jobs --variant --json"),
    ],
)
def test_flags_of_the_command(command, name, released):
    assert flags(released) <= flags(command(*name.split(), "--help")[1])


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("", "--out --origin --runtime"),
        ("serve", "--port --runtime"),
        ("test", "--all-browsers"),
        ("bench", "--rounds"),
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
