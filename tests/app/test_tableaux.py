"""Each game with choices fills a table of any shape, and has a win of its own."""

import itertools

import pytest

from app.patience.games import tableau_of
from app.patience.spreading import centres
from app.scene.sizes import CARD_HEIGHT, CARD_WIDTH, CLOCKS_ROOM, room_for
from clock_solitaire import Game
from support.decks import WINS, dealing_first
from support.fake_page import TABLE

STAGES = [(304, 325), (374, 470), (374, 560), (374, 900), (440, 380), (520, 370), (900, 300)]


def edges(pile):
    ys = [y for _x, y in centres(pile)] or [pile.y]
    across, down = pile.size * CARD_WIDTH / 2, pile.size * CARD_HEIGHT / 2
    return pile.x - across, min(ys) - down, pile.x + across, max(ys) + down


@pytest.mark.parametrize("name", WINS)
def test_piles_stay_on_the_table_and_off_each_other(name):
    game, states = Game(617, name), []
    while not game.state.is_over:
        states.append(game.play(dealing_first(game.state) if game.cursor < 12 else None))
    for state, stage in itertools.product(states[::7], STAGES):
        tableau = tableau_of(state, room_for(*stage))
        room, boxes = tableau.room, {n: edges(pile) for n, pile in tableau.piles().items()}
        for left, top, right, bottom in boxes.values():
            assert max(-left, right) <= room.width / 2
            assert max(-top, bottom) <= room.height / 2 + 9
        for (m, a), (n, b) in itertools.combinations(boxes.items(), 2):
            overlap = min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
            assert overlap <= 0 or (name == "pyramid" and n <= 28), (stage, m, n)


@pytest.mark.parametrize("name", WINS)
def test_a_taller_or_wider_screen_gives_larger_cards(browser, name):
    tab = browser.open(variant=name, deal="617").advance(12)

    def largest(*stage):
        tab.resize(*stage)
        scene = tab.stage.scene
        scale = min(stage[0] / scene.room.width, stage[1] / scene.room.height)
        return scale * sum(spot.size for spot in scene.table.cards)

    assert largest(374, 560) > largest(374, 400) <= largest(560, 400)
    assert tab.choose("clock").stage.scene.room == CLOCKS_ROOM


def test_a_drop_lands_on_a_table_of_another_shape(browser):
    tab = browser.open(variant="accordion", deal="617")
    tab.resize(560, 400)
    spots, move = tab.stage.scene.table.cards, tab.state.playable[0]
    scale = TABLE[2] / tab.stage.scene.room.width
    start, end = [
        next((TABLE[0] + s.x * scale, TABLE[1] + s.y * scale) for s in spots if s.face == card)
        for card in move.split(">")
    ]
    tab.finger.press(start, on=tab.holding(move[:2])).slip(30).move(end).release()
    assert tab.session.game.moves == (move,)


def test_every_win_is_a_picture_of_its_own_with_every_card_in_it(browser):
    pictures = set()
    for name, deal in WINS.items():
        table = browser.open(variant=name, deal=str(deal)).advance(999).stage.scene.table
        places = {(spot.x, spot.y) for spot in table.cards if spot.face}
        assert (len(places), bool(table.dial)) == (52, name == "german-clock")
        pictures.add(frozenset(places))
    assert len(pictures) == len(WINS)


def test_accordion_reads_like_text_and_shows_a_cards_two_places(browser):
    tab = browser.open(variant="accordion", deal="617")
    boxes = [pile.box for _number, pile in sorted(tab.stage.scene.table.piles.items())]
    assert boxes == sorted(boxes, key=lambda box: (box.y, box.x))
    assert tab.key("Enter", shift=True, pile=20).marked("reach") == [17, 19]
    assert tab.key("Escape").marked("reach") == []
    assert (tab["primary-label"], tab.page.root.get("data-quiet")) == ("Hint", "")


def test_a_pile_too_tall_to_read_shows_its_count(browser):
    tab = browser.open(variant="four-seasons", deal="24").advance(60)
    counts = [tab.piles[number]["data-badge"] for number in range(1, 6)]
    assert (counts, [len(pile) for pile in tab.state.piles]) == (
        ["", "6", "", "11", ""],
        [2, 6, 2, 11, 3],
    )


@pytest.mark.parametrize("stage", STAGES)
def test_german_clocks_waste_is_beside_its_stock(stage):
    piles = tableau_of(Game(1, "german-clock").state, room_for(*stage)).piles()
    apart = abs(piles[14].x - piles[15].x) + abs(piles[14].y - piles[15].y)
    assert apart < 1.2 * CARD_HEIGHT * piles[14].size


def test_a_lost_accordion_shows_what_each_pile_gathered(browser):
    tab = browser.open(variant="accordion", deal="1").advance(99)
    assert len({(spot.x, spot.y) for spot in tab.stage.scene.table.cards}) > 30


@pytest.mark.parametrize(
    ("game", "deal", "result"), [("clock", "617", "34 / 52"), ("pyramid", "3", "28 / 28")]
)
def test_an_ending_shows_its_score_large(browser, game, deal, result):
    tab = browser.open(variant=game, deal=deal).advance(3)
    assert tab["score"] == ""
    assert f"{tab.advance(999)['score']} {tab['goal']}" == result
