"""Winning deals, the first move, sound and Learn."""

import pytest

from app.session import next_game
from app.settings.options import FOR_A_CHILD
from support.decks import DECK_617


def place(tab):
    return tab.tap(next(n for n, p in tab.stage.scene.table.piles.items() if "live" in p.marks))


def credited(tab):
    while not tab.state.is_over:
        place(tab)
    return len(tab.session.sitting.unaided)


def test_winning_deals_last_and_stay_out_of_the_statistics(browser):
    tab = browser.open()
    next_game.change_deals(tab.session, "winning")
    for variant in ("clock", "watch", "twelve", "clock"):
        tab.choose(variant)
        assert tab.advance().state.status == "won"
        tab = tab.press("new-deal").reload()
        assert (tab.advance().state.status, tab.played(tab.state.variant)) == ("won", 0)
        tab.press("new-deal")


def test_a_link_to_winning_deals_gives_one_and_keeps_the_players_game(browser):
    browser.open(deal="617").advance(5).close()
    assert browser.open(deals="winning").advance().state.status == "won"
    assert browser.open(deal="617").placed == 5


def test_the_first_move_is_pointed_at_for_a_newcomer_and_a_child(browser):
    def pointing(tab):
        return tab.page.root.get("data-pointing") is not None

    tab = browser.open()
    assert (pointing(tab), pointing(tab.advance(1))) == (True, False)
    assert not pointing(tab.advance().press("new-deal"))
    assert pointing(browser.open(deals="winning"))


def test_sound_is_one_tap_away_and_answers(browser):
    tab = browser.open().press("sound")
    assert (bool(tab.tones), tab.reload().page["sound"].get("aria-pressed")) == (True, "true")
    assert browser.open(embed=True)["sound-label"] == ""


@pytest.mark.parametrize("touch", ["tap", "drag"])
def test_touching_the_card_in_hand_is_no_mistake(browser, touch):
    tab = browser.open(deal="134", learn=True)
    while not tab.state.is_over:
        held = tab.state.live
        if "live" not in tab.stage.scene.table.piles[held].marks:
            tab.tap(held) if touch == "tap" else tab.drag(held, held)
        place(tab)
    assert credited(tab) == 9


def test_restart_gives_a_fresh_chance_at_every_card(browser):
    assert credited(browser.open(deal="134", learn=True).advance(3).press("restart")) == 9


@pytest.mark.parametrize("undos", [1, 2, 3])
def test_undo_neither_hides_a_hint_nor_loses_a_credit(browser, undos):
    tab = place(place(browser.open(deal="134", learn=True)))
    assert credited(place(tab.wait(6000)).press(*["undo"] * undos).reload()) == 8


def test_a_friends_pack_is_not_called_your_own(browser):
    assert browser.open(deck=DECK_617).name == "A shared pack"


def test_watchs_king_is_credited_once_and_a_reload_hides_no_mistake(browser):
    assert credited(browser.open(deal="8", variant="watch", learn=True)) == 52
    tab = browser.open(deal="134", learn=True)
    wrong = min(set(tab.piles) - set(tab.marked("live")) - {tab.state.live})
    assert credited(tab.tap(wrong).reload()) == 8


def test_the_voice_says_each_card_and_its_hour_but_gives_a_learner_no_answer(browser):
    tab = browser.open(deal="617").advance(1)
    tab.session.change_setting("voice", True)
    assert [text for text in tab.advance(1).said if text] == ["Two of hearts to 2 o’clock."]
    tab.session.change_setting("control", "learn")
    assert tab.advance(1).said[-1] == tab["headline"]
    assert tab.wait(7000).said[-1] == tab["detail"]


@pytest.mark.parametrize("variant", ["clock", "watch", "twelve"])
def test_a_sure_win_does_not_claim_a_shuffles_odds(browser, variant):
    tab = browser.open(deals="winning", variant=variant).advance(3).key("t")
    assert (tab["chance"], "Win chance 100%" in tab["voice"]) == ("Win chance 100%", True)


def for_a_child(tab):
    for name, value in FOR_A_CHILD:
        tab.session.change_setting(name, value)
    return tab


def test_a_child_is_shown_no_odds_and_no_autoplay(browser):
    tab = for_a_child(browser.open()).press("new-deal")
    marks = [tab.page.root.get("data-" + name) for name in ("odds", "quiet")]
    assert (tab["chance"], tab["autoplay-label"], marks) == ("", "", ["hidden", ""])
    assert tab.page["hand"].declarations.endswith("scale(0)")
    assert not tab.key("a").session.autoplaying


def test_restart_and_the_way_back_lead_a_child_to_no_losing_deal(browser):
    tab = for_a_child(browser.open(deal="617").advance(5))
    assert tab.press("restart").placed == 5
    assert (tab.press("new-deal").session.is_sure_win, tab["secondary-label"]) == (True, "")
    assert tab.advance(3).press("restart").placed == 0
