import re

RANKS = re.findall(r"\w+", "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King")


def test_a_whole_game_from_the_keyboard_and_the_live_region_alone(browser):
    tab = browser.open(deal="16", variant="watch", learn=True).key("ArrowRight")
    at, heard = 13, [tab["voice"]]
    while "You win!" not in heard[-1]:
        if hand := re.search(r"In hand: (\w+) of", heard[-1]):
            pile = RANKS.index(hand[1]) + 1
        else:
            pile = at = int(re.search(r"Pick a pile to take the King: (\d+)", heard[-1])[1])
        steps = (pile - at + 6) % 13 - 6
        for key in ["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps) + ["Enter"]:
            tab.key(key, pile=tab.stage.piles.tab_stop)
        at = pile
        heard.append(tab["voice"])
        assert len(heard) < 60
    assert len(re.findall(r"of \w+ to (?:\d+ o’clock|the centre)\.", " ".join(heard))) == 53
    assert re.findall(r"Kings: (\d) of 4", " ".join(heard[:-1])) == ["1", "2", "3", "4"]


def test_the_keys_work_on_a_russian_keyboard(browser):
    tab = browser.open(deal="617").advance(5)
    assert (tab.key("я", code="KeyZ", ctrl=True).placed, tab.key("к", code="KeyR").placed) == (4, 0)
