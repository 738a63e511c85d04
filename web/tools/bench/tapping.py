"""The script's cost of a tap: in three games, and late in a very long game against early in it."""

import json
import random
from collections.abc import Iterator

from playwright.sync_api import Browser

from app.saves.envelope import seal
from app.saves.records import GAME, LATEST, latest_record
from app.saves.sitting import RANDOM, Sitting
from app.saves.store import PREFIX
from clock_solitaire import Game
from clock_solitaire.games.moves import DEAL, split_move

from .playing import Table

DEALS = {"clock": 12, "pyramid": 2, "accordion": 6}  # Each outlasts the taps.
SHORT, LONG = 30, 3000
WARMING, TAPS = 5, 40
MOVES_A_PRESS = 6
# What deals just once. Pyramid's stock is a card to play, so it has the big button.
DEALING = {"pyramid": "#primary", "perpetual-motion": '[data-pile="5"]'}


def in_each_game(browser: Browser, url: str) -> dict[str, float]:
    """By variant, the mean milliseconds of a tap that follows the hints."""
    games = [Game(deal, variant) for variant, deal in DEALS.items()]
    for game in games:
        game.finish()
    return dict(zip(DEALS, _measure(browser, url, [(game, 0) for game in games]), strict=True))


def early_and_late(browser: Browser, url: str) -> list[float]:
    """The same in one game of Perpetual Motion, after `SHORT` moves and after `LONG`."""
    game = _long_game()
    return _measure(browser, url, [(game, SHORT), (game, LONG)])


def _measure(browser: Browser, url: str, starts: list[tuple[Game, int]]) -> list[float]:
    """Each game is taken up after so many moves. They take turns, so noise slows all alike."""
    tables = [table_after(browser, url, game, made) for game, made in starts]
    taps = [_taps(table, *start) for table, start in zip(tables, starts, strict=True)]
    rounds = [
        [table.script_of_a_tap(next(each)) for table, each in zip(tables, taps, strict=True)]
        for _round in range(WARMING + TAPS)
    ]
    for table in tables:
        table.page.close()
    return [sum(times) / TAPS for times in zip(*rounds[WARMING:], strict=True)]


def _taps(table: Table, game: Game, made: int) -> Iterator[str]:
    """The selectors to tap. A move's target needs a tap only if the first has not made the move."""
    for move in game.moves[made:]:
        if isinstance(move, int):
            yield "#primary"
        elif move == DEAL:
            yield DEALING[game.variant.id]
        else:
            card, target = split_move(move)
            yield f'[data-top="{card}"]'
            if table.page.query_selector(selector := f'[data-top="{target}"]'):
                yield selector


def _long_game() -> Game:
    """It passes over most pairs and takes no four, so that all 52 cards stay on the table."""
    game, luck = Game(1, "perpetual-motion"), random.Random(0)
    while game.cursor < LONG + WARMING + TAPS:
        state = game.play(DEAL if luck.random() < 0.7 else None)
        if state.placed or state.is_over:
            for _move in range(min(game.cursor, 60)):
                game.undo()
    return game


def table_after(browser: Browser, url: str, game: Game, made: int) -> Table:
    sitting = Sitting.begin("bench", RANDOM, game.variant, game.deal)
    sitting.moves, sitting.cursor = " ".join(map(str, game.moves[:made])), made
    for move in range(made):
        sitting.note_press(move, move % MOVES_A_PRESS > 0)
    records = {GAME + sitting.id: sitting.to_record(), LATEST: latest_record(sitting)}
    saves = {PREFIX + name: seal(record) for name, record in records.items()}
    address = f"{url}&variant={game.variant.id}"
    return Table(browser, address, f"Object.assign(localStorage, {json.dumps(saves)});")
