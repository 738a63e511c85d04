"""What the player is shown and told. Deal 617 begins 4♥ from the centre, and ends at 34."""

import subprocess
import sys

import pytest

from tools.programs import ENGINE


def test_the_tests_of_the_engine_and_the_app_need_no_playwright():
    collect = "import pytest, sys; sys.modules['playwright'] = None; sys.exit(pytest.main())"
    command = [sys.executable, "-c", collect, "--collect-only", "tests/engine", "tests/app"]
    assert subprocess.run(command, cwd=ENGINE.parent, capture_output=True).returncode == 0


def test_the_table_tells_where_things_stand(browser):
    tab = browser.open(deal="12")
    assert tab.tap(5)["detail"].startswith("Tap the gold pile.")
    scene = tab.advance(30).stage.scene
    assert scene.caption[:2] == ("Nine of diamonds", "Went to 9 o’clock. Turn the next card there.")
    assert scene.meters[:3] == ("30 of 52", "Win chance 9.1%", (2, "Kings: 2 of 4"))
    assert scene.table.piles[9][:3] == (
        "9 o’clock, Nines: 2 face down, 3 placed. Play here.",
        "••",
        ["live"],
    )
    assert tab.advance(10).stage.scene.table.piles[10].name == "10 o’clock, Tens: finished"


@pytest.mark.parametrize("control", ["turn", "place"])
def test_a_scene_gives_no_face_down_card_away(browser, control):
    tab = browser.open(deal="617", variant="watch", control=control)
    while not tab.state.is_over:
        state = tab.state
        seen = {str(card) for pile in state.face_up for card in pile}
        if control == "place" and state.status == "playing":
            seen.add(str(state.face_down[state.live - 1][-1]))
        assert {spot.face for spot in tab.stage.scene.table.cards} - {""} == seen
        tab.advance(1)


def test_the_mood_follows_the_kings(browser):
    def moods(deal):
        tab = browser.open(deal=deal)
        return list(dict.fromkeys(tab.advance(1).page.root.get("data-mood") for _ in range(52)))

    assert (moods("12"), moods("617")) == (["calm", "brink", "sure"], ["calm", "tense"])


@pytest.mark.parametrize(
    ("variant", "sentence"),
    [
        ("clock", "at 1, 7 and 2 o’clock led only to each other. None led to the centre."),
        ("watch", "led back to its own pile. None led to 1 o’clock, where the King lay."),
        ("twelve", "None led to 12 o’clock."),
    ],
)
def test_why_it_stopped(browser, variant, sentence):
    tab = browser.open(deal="617", variant=variant).advance().wait(2000).press("secondary")
    assert (sentence in tab["detail"], tab["voice"]) == (True, tab["detail"])
    assert sum(bool(spot.face) for spot in tab.stage.scene.table.cards) == tab.state.variant.cards
    assert tab.press("undo").page.root.get("data-why") is None


@pytest.mark.parametrize(
    ("variant", "control", "placed"), [("watch", "turn", 51), ("twelve", "place", 38)]
)
def test_the_watches_by_taps(browser, variant, control, placed):
    tab = browser.open(deal="617", variant=variant, control=control)
    while not tab.state.is_over:
        if (before := tab.state).status == "second-chance":
            assert (tab.piles[1]["data-badge"], tab.tap(3).state) == ("22%", before)
            assert (tab.tap(9).state, tab.press("undo").state) == (before.play(9), before)
        assert tab.tap(tab.marked("live")[0]).state == before.play()
    assert (tab.placed, 13 in tab.piles) == (placed, variant == "watch")


def test_placing_on_the_right_and_the_wrong_pile(browser):
    tab = browser.open(deal="617", control="place")
    assert (tab["detail"], tab["chance"]) == ("Place on 4 o’clock", "Win chance 7.8%")
    assert (tab.tap(7)["detail"], tab.placed) == ("Fours go to 4 o’clock.", 0)
    assert tab.tap(4)["voice"] == (
        "Four of hearts to 4 o’clock. In hand: Two of hearts. Place on 2 o’clock."
    )


def test_learn_hides_hints_until_a_mistake_or_a_pause(browser):
    tab = browser.open(deal="5329", learn=True)

    def hinted():
        return tab["primary-label"] != "Place it for me"

    def place():
        tab.tap(next(n for n, p in tab.stage.scene.table.piles.items() if "live" in p.marks))

    assert (hinted(), tab.tap(1) and hinted()) == (False, True)
    place()
    assert (tab.wait(5999) and hinted(), tab.wait(1) and hinted()) == (False, True)
    place()
    tab.press("undo")
    while not tab.state.is_over:
        place()
    assert tab["detail"].endswith("You placed 4 cards unaided.")


def test_sound_is_off_until_asked_for(browser):
    tab = browser.open(deal="12").advance(1)
    assert tab.tones == []
    tab.session.change_setting("sound", True)
    tick = len(tab.advance(1).tones)
    tab.advance(49).tones.clear()
    assert 0 < tick < len(tab.advance(1).tones)


@pytest.mark.parametrize("asked", [{}, {"deals": "winning"}, {"variant": "pyramid"}])
def test_a_shuffles_number_is_for_sharing_and_is_neither_shown_nor_said(browser, asked):
    tab = browser.open(**asked).wait(1000)
    number = str(tab.session.sitting.deal)
    assert (tab["deal-name"], number in tab["voice"]) == ("", False)
    assert f"deal {number}" in tab.menu("share").page["share-text"].value


def test_the_tab_is_named_after_the_game(browser):
    tab = browser.open(variant="watch")
    assert (tab.title, tab.choose("pyramid").title) == ("Watch", "Pyramid")
    assert tab.choose("clock").title == "Clock Solitaire"
