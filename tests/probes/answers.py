import json

from app.scene.compose import compose
from app.session.address import Address
from app.session.backups import Backup
from app.session.dealer import Dealer
from app.session.opening import begin
from app.session.store import MemoryStorage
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
from clock_solitaire.records.envelope import seal, unseal
from clock_solitaire.records.migrations import upgrade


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
    counted = Backup(text).counted()
    number, records = unseal(text)
    return [counted, json.loads(seal(upgrade(records, number)))]


def scenes(text):
    """A whole game in the page's own words."""
    variant, control = text.split()
    address = Address({"deal": "617", "variant": variant, "control": control}, {})
    session = begin(address, MemoryStorage(), Dealer(lambda: 7, lambda: 20261225), "")
    told = []
    while session.event != "why":
        session.explain(True) if session.game.state.is_over else session.play()
        scene = compose(session)
        names = sorted([pile.name + pile.badge for pile in scene.table.piles.values()])
        cards = [list(spot) for spot in scene.table.cards]
        told.append([scene.speech, list(scene.caption), list(scene.meters), names, cards])
    return told


def traceback(text):
    import traceback

    try:
        read_deck(text).no_such_attribute()
    except (ClockError, AttributeError) as error:
        return traceback.format_exception(error)[-1]


PROBES = {
    "game": game,
    "save": save,
    "scenes": scenes,
    "traceback": traceback,
    "deck": lambda text: str(read_deck(text)),
    "number": read_deal_number,
    "curve": lambda text: [int(p * 1e9) for p in placed_distribution(read_variant(text))],
}


def answer(probe, text):
    try:
        return json.dumps({"value": PROBES[probe](text)})
    except ClockError as error:
        return json.dumps({"error": str(error), "code": error.code})
