"""Hostile and half-right inputs for the readers."""

import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from .decks import DECK_617

SAMPLES = {n: Path(__file__).parents[1] / "samples" / f"format-{n}.json" for n in (1, 2, 3, 4)}

any_text = st.text(max_size=30) | st.text("AKQJT0123456789cdhsCDHS♥♠️ ,#.\n\ufeff１ß²٣", max_size=30)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.integers() | st.floats(-9, 9) | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(any_text) + text[start + draw(st.integers(0, 4)) :]


@st.composite
def altered_saves(draw):
    """A sample with one value, at any depth, replaced."""
    record = parent = json.loads(SAMPLES[draw(st.sampled_from([*SAMPLES]))].read_text())
    while True:
        key = draw(
            st.sampled_from(sorted(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        if not (parent[key] and isinstance(parent[key], dict | list) and draw(st.integers(0, 4))):
            parent[key] = draw(json_values)
            return json.dumps(record)
        parent = parent[key]


def with_a_long_game(moves, games=1):
    """A backup of format 2, with a game on the table in which one card went to and fro."""
    records = json.loads(SAMPLES[2].read_text())
    game = {"source": "random", "variant": "four-seasons", "deal": 3, "over": False, "unaided": []}
    game |= {"moves": " ".join(["6S>7H 6S>4"] * (moves // 2)), "cursor": moves}
    for name in map(str, range(games)):
        records["game:" + name] = game | {"id": name, "order": 99, "revision": 1}
    return json.dumps(records | {"game": {"id": "0", "variant": "four-seasons"}})


deck_texts = any_text | spliced(DECK_617) | spliced(DECK_617.replace(" ", ""))


def examples(strategy, count):
    found = []

    @settings(max_examples=count)
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found
