"""Years of random play on two devices, against the four rules of docs/storage.md, kept by hand."""

import copy
import datetime
import itertools
import random

import pytest

from app.saves.sitting import has_result
from app.session import next_game
from clock_solitaire import CLOCK, read_variant
from support.fake_browser import Browser
from support.saves import days_in_a_row, scores_by_day

GAMES = [CLOCK, read_variant("watch"), read_variant("pyramid")]
DAY = datetime.timedelta(1)


def number(date):
    return int(f"{date:%Y%m%d}")


def date_of(number):
    return datetime.date.fromisoformat(str(number))


class Notebook:
    """What one device should show."""

    def __init__(self):
        self.games = []  # id, variant and cards placed, or None if it was given up
        self.days = {}  # by variant and date, the first result
        self.punctual = set()  # variants and dates

    def figures(self, variant):
        scores = [placed for _id, game, placed in self.games if game == variant.id]
        wins = [placed == variant.goal for placed in scores]
        runs = [(won, len(list(run))) for won, run in itertools.groupby(wins)]
        return {
            "scores": [scores.count(placed) for placed in range(variant.goal + 1)],
            "given up": scores.count(None),
            "most wins": max([0] + [length for won, length in runs if won]),
            "most losses": max([0] + [length for won, length in runs if not won]),
            "calendar": {
                str(number(date)): placed
                for (game, date), placed in self.days.items()
                if game == variant.id
            },
        }

    def streak(self, today):
        dates = {date for _game, date in self.punctual}
        day = today if today in dates else today - DAY
        count = int({today, today + DAY} <= dates)
        while day in dates:
            day, count = day - DAY, count + 1
        return count


def shown(tab, variant):
    tally = tab.session.saves.tally(variant)
    return {
        "scores": tally.placed,
        "given up": tally.given_up,
        "most wins": tally.longest_wins,
        "most losses": tally.longest_losses,
        "calendar": scores_by_day(tally),
    }


class Device:
    def __init__(self, seed):
        self.browser, self.notebook = Browser(seed), Notebook()
        self.clock_error = 0  # in days, from travel or from a wrong clock
        self.before_change = None  # the notebook, while a Restore or a Reset can be undone
        self.browser.open()

    @property
    def today(self):
        return date_of(self.browser.today)

    def taking_up(self, tab, act):
        """A game that was given up no longer is, unless it has gone into the totals."""
        tab = act() or tab
        sitting = tab.session.sitting
        if not sitting.given_up:
            games = self.notebook.games
            games[:] = [each for each in games if each != (sitting.id, sitting.variant.id, None)]
        return tab

    def moving(self, tab, act):
        if tab.state.is_over:
            return
        had_ended = tab.session.sitting.placed is not None
        self.taking_up(tab, act)
        self.before_change = None
        sitting, notebook = tab.session.sitting, self.notebook
        if not has_result(tab.state):
            return
        line = (sitting.id, sitting.variant.id, tab.state.placed)
        if sitting.date:
            day = (sitting.variant.id, date_of(sitting.date))
            notebook.games += [line] * (day not in notebook.days)
            notebook.days.setdefault(day, tab.state.placed)
            if abs(day[1] - self.today) <= DAY:  # Rule 1
                notebook.punctual.add(day)
        elif sitting.source == "random" and not (had_ended or sitting.given_up):
            notebook.games.append(line)

    def changing_all(self, tab, notebook, *buttons):
        for other in [each for each in self.browser.tabs if each is not tab]:
            other.close()
        tab.press(*buttons)
        self.before_change, self.notebook = (tab, self.notebook), notebook


class Life:
    def __init__(self, seed):
        self.luck, self.devices = random.Random(seed), [Device(seed), Device(seed + 100)]
        self.date, self.files, self.undone = datetime.date(2026, 12, 25), [], 0

    def step(self):
        device = self.luck.choice(self.devices)
        (habit,) = self.luck.choices(list(HABITS), HABITS.values())
        getattr(self, habit)(device, self.luck.choice(device.browser.tabs))
        device.browser.settle()
        return habit

    def set_clocks(self):
        for device in self.devices:
            device.browser.today = number(self.date + DAY * device.clock_error)

    # What the player may do next

    def finish(self, device, tab):
        device.moving(tab, tab.session.play_out)

    def play_a_little(self, device, tab):
        device.moving(tab, lambda: tab.advance(1))

    def try_again(self, device, tab):
        if tab.session.game.can_undo:
            device.taking_up(tab, tab.session.restart)
            device.before_change = None

    def new_deal(self, device, tab):
        left = tab.session.sitting.copy()
        tab.press("new-deal")
        if left.source == "random" and left.moves and not left.is_decided:  # Rule 2
            device.notebook.games.append((left.id, left.variant.id, None))

    def go_back(self, device, tab):
        if unfinished := [each for each in tab.session.saves.recent() if each.in_progress]:
            game = self.luck.choice(unfinished).id
            device.taking_up(tab, lambda: next_game.resume(tab.session, game))

    def evening(self, device, tab):
        for _ in range(20):
            self.new_deal(device, tab)
            device.browser.settle()
            self.finish(device, tab)

    def switch(self, device, tab):
        game = self.luck.choice(GAMES)
        if game != tab.state.variant:
            device.taking_up(tab, lambda: next_game.choose_game(tab.session, game))

    def daily(self, device, tab):
        next_game.open_day(tab.session)
        self.finish(device, tab)

    def other_day(self, device, tab):
        date = device.today + DAY * self.luck.choice([1, -1, -1, -2, -3, -400])
        next_game.open_day(tab.session, number(date))
        self.luck.choice([self.finish, self.finish, self.play_a_little])(device, tab)

    def next_day(self, device, tab):
        self.date += DAY
        self.set_clocks()
        self.daily(device, tab)

    def holiday(self, device, tab):
        self.date += DAY * self.luck.choice([2, 30, 400])
        self.next_day(device, tab)

    def travel(self, device, _tab):
        device.clock_error = self.luck.choice([0, 0, 0, 1, -1, 2, -3, 40])
        self.set_clocks()

    def new_tab(self, device, _tab):
        if len(device.browser.tabs) < 3:
            link = {"deal": str(self.luck.randrange(1, 999)), "variant": "clock"}
            device.taking_up(None, lambda: device.browser.open(**self.luck.choice([link, {}])))

    def close_tab(self, device, tab):
        if len(device.browser.tabs) > 1:
            tab.close()
            device.before_change = None

    def back_up(self, device, tab):
        text = tab.menu("statistics").press("backup").downloads.popitem()[1]
        self.files.append((text, copy.deepcopy(device.notebook)))

    def restore(self, device, tab):
        if self.files:  # Rule 3
            text, notebook = copy.deepcopy(self.luck.choice(self.files[-3:]))
            notebook.days |= device.notebook.days
            notebook.punctual |= device.notebook.punctual
            device.changing_all(tab.menu("statistics").pick_file(text), notebook, "confirm-yes")
            self.luck.choice([self.undo, self.daily])(device, tab)

    def reset(self, device, tab):
        device.changing_all(tab.menu("statistics"), Notebook(), "reset", "confirm-yes")
        self.luck.choice([self.undo, self.undo, self.new_deal])(device, tab)

    def undo(self, device, tab):
        if device.before_change:  # Rule 4
            tab, notebook = device.before_change
            device.changing_all(tab, notebook, "undo-change")
            device.before_change, self.undone = None, self.undone + 1
        else:
            assert tab.menu("statistics").page["undo-change"].get("hidden") == ""


HABITS = {
    **dict.fromkeys(["next_day", "new_deal", "play_a_little"], 16),
    **dict.fromkeys(["finish", "other_day", "switch", "travel", "go_back"], 7),
    **dict.fromkeys(["evening", "try_again", "new_tab", "close_tab", "back_up", "undo"], 4),
    **dict.fromkeys(["daily", "holiday", "restore"], 3),
    "reset": 1,
}


@pytest.mark.parametrize("seed", [0, 19, 32])
def test_the_statistics_the_calendar_and_the_streak_are_what_happened(seed):
    life, steps, most_games, longest_streak = Life(seed), [], 0, 0
    while len(steps) < 400 or life.date.year < 2030:
        steps.append(life.step())
        for device in life.devices:
            tab, notebook = life.luck.choice(device.browser.tabs), device.notebook
            for variant in GAMES:
                assert shown(tab, variant) == notebook.figures(variant), steps[-8:]
            assert days_in_a_row(tab) == notebook.streak(device.today), steps[-8:]
            assert tab["problem"] == ""
            most_games = max(most_games, len(notebook.games))
            longest_streak = max(longest_streak, days_in_a_row(tab))
    assert (life.undone > 0, most_games > 100, longest_streak > 3) == (True, True, True)
