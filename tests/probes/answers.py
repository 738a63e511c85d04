import json

from clock_solitaire import (
    VARIANTS,
    ClockError,
    Deal,
    State,
    find_loop,
    placed_distribution,
    read_deal_number,
    read_deck,
    read_variant,
    win_chance,
)
from clock_solitaire.results import Results
from clock_solitaire.saves import seal, unseal
from clock_solitaire.sitting import Sitting


def game(text):
    told = []
    for variant in VARIANTS:
        state = State.dealt(Deal.numbered(int(text)), variant)
        while not state.is_over:
            state = state.play()
            told.append([str(state.last), state.status, int(win_chance(state) * 1e9 + 0.25)])
        told.append(list(find_loop(state)))
    return told


def save(text):
    record = unseal(text)
    sitting = Sitting.from_record(record.get("game"))
    results = Results.from_record(record.get("results"))
    for result in results.unfinished():
        Sitting.from_record(result.left_at)
    played = [results.tally(variant).played for variant in VARIANTS]
    return [played, json.loads(seal({"game": sitting.to_record(), "results": results.to_record()}))]


def traceback(text):
    import traceback

    try:
        read_deck(text).no_such_attribute()
    except (ClockError, AttributeError) as error:
        return traceback.format_exception(error)[-1]


PROBES = {
    "game": game,
    "save": save,
    "traceback": traceback,
    "deck": lambda text: str(read_deck(text)),
    "number": read_deal_number,
    "curve": lambda text: [int(p * 1e9) for p in placed_distribution(read_variant(text))],
}


def answer(probe, text):
    try:
        return json.dumps({"value": PROBES[probe](text)})
    except ClockError as error:
        return json.dumps({"error": str(error)})
