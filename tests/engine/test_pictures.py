"""What a notebook draws."""

import random
from xml.etree import ElementTree

import pytest

from clock_solitaire import GAMES, Game, State, Variant, review

SVG = "{http://www.w3.org/2000/svg}"
every_game = pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.id)


def moments(variant):
    """The first, the last, and a few between."""
    game = Game(617, variant)
    states = [game.state]
    while not game.state.is_over:
        states.append(game.play())
    return [*states[:: len(states) // 6 + 1], states[-1]]


def drawn(thing):
    return ElementTree.fromstring(thing._repr_svg_())


def shown(thing):
    return {group.findtext(SVG + "title") for group in drawn(thing).iter(SVG + "g")}


def marks(thing):
    return len(drawn(thing).findall(SVG + "rect[@stroke-width='3']"))


def face_down(state):
    if isinstance(state, State):
        return sum(state.face_down, ())
    return state.stock[:-1] if state.variant.id == "pyramid" else state.stock


def reshuffled(state):
    hidden = face_down(state)
    others = random.Random(1).sample(hidden, len(hidden))
    if isinstance(state, State):
        piles = tuple(tuple(others.pop() for _ in pile) for pile in state.face_down)
        return state._replace(face_down=piles)
    return state._with(stock=(*others, *state.stock[len(hidden) :]))


@every_game
def test_face_down_cards_leave_no_trace(variant):
    for state in moments(variant):
        assert state._repr_svg_() == reshuffled(state)._repr_svg_()
        assert not shown(state) & {card.symbol for card in face_down(state)}


@every_game
def test_the_cards_in_play_are_shown(variant):
    for state in moments(variant):
        piles = state.face_up if isinstance(state, State) else (*state.piles, state.waste)
        assert shown(state) >= {pile[-1].symbol for pile in piles if pile}


@every_game
def test_nothing_reaches_outside_the_picture_or_off_the_table(variant):
    for state in moments(variant):
        picture = drawn(state)
        left, top, width, height = map(float, picture.get("viewBox").split())
        for part in picture.iter():
            assert not {"id", "class", "style", "href"} & set(part.attrib)
            assert part.tag.removeprefix(SVG) not in ("style", "script", "use", "image")
        for box in picture.iter(SVG + "rect"):
            x, y, across, down = (float(box.get(name)) for name in ("x", "y", "width", "height"))
            assert left <= x <= x + across <= left + width
            assert top <= y <= y + down <= top + height


def test_a_game_draws_its_present_state_without_its_deal_number():
    game = Game(617, "pyramid")
    game.finish()
    assert game.undo()._repr_svg_() == game._repr_svg_()


@pytest.mark.parametrize(
    ("variant", "moves", "title", "marked"),
    [
        ("clock", 1, "Clock. Pile 4 is live · 1 of 52 placed", 1),
        ("clock", 34, "Clock. Lost · 34 of 52 placed", 0),
        ("watch", 34, "Watch. Second chance: pick a pile · 34 of 52 placed", 9),
        ("german-clock", 0, "German Clock. 1 legal move · 0 of 52 placed", 1),
        ("perpetual-motion", 16, "Perpetual Motion. 1 legal move · 0 of 52 placed", 1),
        (Variant("<six>", 6, False), 0, "<Six>. Pile 6 is live · 0 of 24 placed", 1),
    ],
)
def test_the_title_and_the_marks_say_how_the_game_stands(variant, moves, title, marked):
    game = Game(617, variant)
    for _ in range(moves):
        game.play()
    assert (drawn(game).findtext(SVG + "title"), marks(game)) == (title, marked)


@pytest.mark.parametrize(
    ("variant", "deal", "title", "gold", "dashed"),
    [
        ("pyramid", 6, "Pyramid. Gold: deal wins · Dashed: JH>2C loses", 1, 2),
        ("watch", 14, "Watch. Gold: 12 wins · Dashed: 8 loses", 1, 1),
    ],
)
def test_a_review_draws_its_turning_point_with_both_moves(variant, deal, title, gold, dashed):
    game = Game(deal, variant)
    game.finish()
    found = review(game)
    assert shown(found) == shown(game.go_to(found.winnable_until))
    dashes = drawn(found).findall(SVG + "rect[@stroke-dasharray]")
    assert (drawn(found).findtext(SVG + "title"), marks(found), len(dashes)) == (
        title,
        gold,
        dashed,
    )


def test_a_review_with_no_turning_point_is_left_as_text():
    assert review(Game(22, "pyramid"))._repr_svg_() is None
