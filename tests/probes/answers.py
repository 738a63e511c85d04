import json

from app.dealing.dealer import Dealer
from app.dom.views.card_view import card_style
from app.families import family_of, is_sure_win
from app.main import open_session
from app.saves.backups import read_backup
from app.saves.envelope import seal, unseal
from app.saves.migrations import upgrade
from app.saves.store import MemoryStorage
from app.scene.compose import compose
from app.scene.sizes import CLOCKS_ROOM
from app.settings.address import Address
from app.words import figures
from clock_solitaire import (
    VARIANTS,
    ClockError,
    Deal,
    Game,
    State,
    daily_number,
    find_loop,
    placed_distribution,
    read_deal_number,
    read_deck,
    read_variant,
    review,
    solve,
    win_chance,
)
from clock_solitaire.solver import sure_line, to_the_end


def game(text):
    told = []
    for variant in VARIANTS:
        state = State.dealt(Deal.numbered(int(text)), variant)
        while not state.is_over:
            state = state.play()
            told.append([str(state.last), state.status, int(win_chance(state) * 1e9 + 0.25)])
        told.append(list(find_loop(state)))
    return told


def hints(text):
    """Every legal move, and the hint, all through a game."""
    variant, number = text.split()
    state, told = read_variant(variant).start(int(number)), []
    while not state.is_over:
        told.append([state.playable, state.default_move, state.is_stuck, state.is_obvious])
        state = state.play()
    return [told, repr(state)]


def searches(text):
    """The same verdicts, by the same moves, after the same number of positions."""
    variant, number = text.split()
    played = Game(int(number), variant)
    played.finish()
    return [list(solve(played.state_after(0), 1200)), list(review(played, 300))]


def dailies(variant):
    """The same deal, won by the same line."""
    number = daily_number(2027, 1, 9, variant)
    return [number, to_the_end(sure_line(read_variant(variant).start(number)))]


def move(text):
    return read_variant("pyramid").start(617).legal(text)


def save(text):
    counted = list(read_backup(text).summary(20270109))
    number, records = unseal(text)
    return [counted, json.loads(seal(upgrade(records, number)))]


def scene_of(session):
    return compose(session, family_of(session.game.variant).lay_out(session, CLOCKS_ROOM))


def scenes(text):
    """A whole game in the page's own words."""
    variant, control = text.split()
    address = Address({"deal": "617", "variant": variant, "control": control}, {})
    told = []
    clock = iter(range(0, 10**9, 8))  # Slow, so that a long search soon runs out of time.
    figures.install(lambda value, places, style: f"{int(value * 1e4 + 0.25)} {places} {style}")
    dealer = Dealer(lambda: 7, lambda: 20261225, lambda: next(clock), is_sure_win)
    session = open_session(address, "", MemoryStorage(), dealer)
    is_over = False
    while not is_over:
        if is_over := session.game.state.is_over:
            session.hand.wake()
            offer = scene_of(session).buttons["secondary"]  # In Clock, "Why did it stop?"
            session.act(offer.action)
            while session.job:
                session.job.step()
        else:
            session.hand.hint() if len(told) % 9 == 4 else session.play()
        scene = scene_of(session)
        names = sorted([pile.name + pile.badge for pile in scene.table.piles.values()])
        cards = [card_style(spot) + spot.face + spot.pose for spot in scene.table.cards]
        meters = [list(each) if isinstance(each, tuple) else each for each in scene.meters]
        told.append([scene.heard.speech, list(scene.caption), meters, names, cards])
    return told


def traceback(text):
    import traceback

    try:
        read_deck(text).no_such_attribute()
    except (ClockError, AttributeError) as error:
        return traceback.format_exception(error)[-1]


PROBES = {
    "game": game,
    "dailies": dailies,
    "hints": hints,
    "move": move,
    "save": save,
    "scenes": scenes,
    "searches": searches,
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
