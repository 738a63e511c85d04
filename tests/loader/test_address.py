"""The address, which only the loader takes apart."""

import json
from pathlib import Path

from app.settings.options import PARAMETERS
from tools.programs import run

CLEAN = [{"deal": "617", "variant": "watch"}, {}]
MANGLED = [
    "deal=617&variant=watch",
    *(f"deal=617&variant=watch{end}" for end in [".", ",", ").", "!", "?", "%22", ">", "/", "。"]),
    *(f"variant=watch&deal=617{end}" for end in [".", ")", "%29.", "'", "%20", "）"]),
    *(
        f"deal=617{mark}variant=watch"
        for mark in ["&amp;", "&amp;amp;", "&amp%3B", "&#38;", "&#038;", "%26", "\\u0026", ";", "?"]
    ),
    "deal=617&amp;#38;variant=watch",
    "ref=https%3A%2F%2Fx.example%2F%3Fa%3D1%26deal%3D5&from=/?link=x&deal=617&variant=watch",
    "deal%3D617%26variant%3Dwatch",
    "deal=617&variant=watch?fbclid=abc",
    "deal=617&variant=watch#top",
    "utm_source=x&Deal=617&VARIANT=%20Watch%E2%80%8E&variant=twelve",
    "deal=617&variant=ｗａｔｃｈ",
]


def read(queries, drop=None):
    addresses = [f"https://example.org/?{query}" for query in queries]
    job = json.dumps({"parameters": PARAMETERS, "addresses": addresses, "drop": drop})
    answers = json.loads(run("node", Path(__file__).with_name("read_addresses.mjs"), stdin=job))
    return dict(zip(queries, answers, strict=True))


def test_a_mangled_link_opens_what_the_clean_one_opens():
    assert read(MANGLED) == dict.fromkeys(MANGLED, CLEAN)


def test_a_parameter_can_be_dropped_from_a_mangled_link():
    assert read(MANGLED, "deal") == {query: [{"variant": "watch"}, {}] for query in MANGLED}


def test_switches_choices_and_mistakes():
    expected = {
        "embed=1%E2%80%8F&link=No&learn=true.": [{"embed": True, "link": False, "learn": True}, {}],
        "link=banana&theme=blue&speed=": [{}, {"link": "banana", "theme": "blue", "speed": ""}],
        "embed=constructor&constructor=1&runtime=auto": [
            {},
            {"embed": "constructor", "runtime": "auto"},
        ],
        "deal=#617&variant=watch": [{"deal": "#617", "variant": "watch"}, {}],
        "deal=<b>": [{"deal": "<b>"}, {}],
        "deal=2026…": [{"deal": "2026…"}, {}],
        "deck=AS;KD,2C": [{"deck": "AS;KD,2C"}, {}],
        "felt=#AbC&back=%23102030.": [{"felt": "aabbcc", "back": "102030"}, {}],
        "felt=red&back=fff;}*{": [{}, {"felt": "red", "back": "fff;}*{"}],
        "control=%ff": [{}, {"control": "\ufffd"}],
    }
    assert read(list(expected)) == expected
