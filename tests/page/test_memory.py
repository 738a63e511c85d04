"""Resuming, the way back, and counting each game once."""

import re

from playwright.sync_api import expect

from support.decks import after


def catch_up(tab, other):
    """Storage reaches another tab a moment later."""
    tab.page.wait_for_function(
        "(all) => Object.entries(all).every(([key, text]) => localStorage[key] === text)",
        arg=other.storage(),
    )


def test_a_reload_and_a_later_visit_continue_exactly(visit, runtime):
    player = visit("deal=617").advance(9)
    player.press("u", "u")
    player.reload().check(after(617, 7))
    player.page.close()
    player.visitor.runtime = {"pyodide": "micropython", "micropython": "pyodide"}[runtime]
    player = player.visitor.open()
    player.press("Shift+U", "Shift+U", "u")
    player.check(after(617, 8))


def test_after_a_new_deal_a_reload_does_not_go_back_to_the_link(visit):
    player = visit("deal=617")
    player["#new-deal"].click()
    name = player.name
    assert "deal=" not in player.page.url
    assert player.reload().name == name != "Deal 617"


def test_the_way_back_from_a_slip_or_a_link(visit, runtime):
    player = visit().advance(3)
    name = player.name
    player.press("n", "n")
    assert player.figures() == ["1", "0"]
    player.page.get_by_role("button", name="Back to last game").click()
    assert (player.name, player.placed, player.figures()) == (name, 3, ["0", "0"])
    player.go("deal=12").advance(1)
    expect(player["#secondary"]).to_be_hidden()
    player["#open-menu"].click()
    player["#menu-back"].click()
    assert (player.name, player.placed) == (name, 3)
    assert player.reload().name == name


def test_a_game_counts_once(visit, runtime):
    player = visit().advance()
    name, expected = player.name, ["1", str(int(player.state == "won"))]
    player.press("u", "Shift+U", "r")
    player.advance().reload().press("u", "Space", "u", "n")
    assert player.figures() == expected
    player.menu("statistics")
    expect(player["#statistics-chart"]).to_have_attribute("aria-label", re.compile("over 1 game"))
    player["#recent button"].click()
    player.advance().menu("statistics")
    player.page.get_by_role("button", name=f"Replay: {name}").click()
    assert (player.name, player.placed) == (name, 0)
    assert player.advance().figures() == expected


def test_two_tabs_on_one_game_count_it_once_and_on_two_keep_both(visit, runtime):
    first = visit().advance(2)
    second = first.visitor.open()
    assert (second.name, second.placed) == (first.name, 2)
    catch_up(second, first.advance())
    second.advance()
    assert second.figures("played") == ["1"]
    for tab, other in ((first, second), (second, first)):
        catch_up(tab, other)
        tab.press("n")
        catch_up(other, tab.advance(2))
    name = first.name
    assert (first.reload().name, first.placed) == (name, 2)
    first.advance()
    second.advance()
    for tab in (first, second):
        tab.page.wait_for_function("""() => {
          const { recent } = JSON.parse(localStorage["clock-solitaire:results"]);
          return recent.filter(({ placed }) => placed).length === 3;
        }""")
        assert tab.figures("played") == ["3"]


def test_a_result_overwritten_by_another_tab_is_put_back(visit):
    first = visit().advance()
    second = first.visitor.open()
    second.page.wait_for_function("() => localStorage['clock-solitaire:results']")
    emptied = second.stored("results") | {"recent": []}
    second.page.evaluate(
        "(r) => localStorage.setItem('clock-solitaire:results', JSON.stringify(r))", emptied
    )
    second.page.wait_for_function(
        "() => localStorage['clock-solitaire:results'].includes('random')"
    )
    assert second.figures("played") == ["1"]


def test_a_reload_keeps_this_tabs_ending_when_another_tab_has_moved_on(visit):
    first = visit("deal=617").advance()
    catch_up(first, first.visitor.open("deal=12").advance(3))
    first.reload().check(after(617, 34))
