"""Years of random play, against a plain list of what happened. The two agree after every step."""

import datetime
import itertools
import json
import random
from dataclasses import dataclass, replace

import pytest

from app.saves.saves import RECENT_KEPT
from app.session import next_game
from clock_solitaire import CLOCK, read_variant
from support.fake_browser import Browser
from support.saves import scores_by_day

GAMES = [CLOCK, read_variant("watch"), read_variant("pyramid")]
DAY = datetime.timedelta(1)


def number(date):
    return int(f"{date:%Y%m%d}")


@dataclass(frozen=True)
class Line:
    """One game in the list."""

    game: str
    variant: object
    placed: int | None  # None if it was given up
    date: int | None = None  # of a daily deal
    in_time: bool = False
    is_counted: bool = True  # Today's result is in the calendar alone after a reset.


def expected(lines, variant, today):
    scores, days, in_time = [], {}, set()
    for line in lines:
        if line.variant != variant or str(line.date) in days:
            continue
        scores += [line.placed] * line.is_counted
        if line.date and line.placed is not None:
            days[str(line.date)] = line.placed
            in_time |= {line.date} if line.in_time else set()
    runs = [
        (won, len(list(run))) for won, run in itertools.groupby(s == variant.goal for s in scores)
    ]
    day, streak = today if number(today) in in_time else today - DAY, 0
    while number(day) in in_time:
        day, streak = day - DAY, streak + 1
    return {
        "scores": [scores.count(placed) for placed in range(variant.goal + 1)],
        "given up": scores.count(None),
        "most wins": max([0] + [length for won, length in runs if won]),
        "most losses": max([0] + [length for won, length in runs if not won]),
        "calendar": days,
        "streak": streak,
    }


def found(tab, variant):
    tally = tab.session.saves.tally(variant)
    return {
        "scores": tally.placed,
        "given up": tally.given_up,
        "most wins": tally.longest_wins,
        "most losses": tally.longest_losses,
        "calendar": scores_by_day(tally),
        "streak": tally.daily_streak(tab.browser.today),
    }


def listed(tab):
    return {each.id for each in tab.session.saves.recent()}


class Life:
    """A player with several tabs, who writes down each game as docs/playing.md says it counts."""

    def __init__(self, seed):
        self.luck, self.browser = random.Random(seed), Browser(seed)
        self.today = datetime.date(2026, 12, 25)
        self.lines = []
        self.unfinished = {}  # by id, the line that each game in play would be given up with
        self.places = {}  # by variant, the id of the game played last
        self.files = []
        self.undoable = {}  # by tab: what was replaced, and the games finished since
        self.new_tab(None)

    # Keeping the list

    def open_ids(self):
        return {tab.session.sitting.id for tab in self.browser.tabs}

    def give_up(self, game):
        if game in self.unfinished and game not in self.open_ids():
            self.lines.append(self.unfinished.pop(game))

    def changing_game(self, tab, change):
        """Returns the tab whose game `change` has changed."""
        left = tab and tab.session.sitting
        offered = listed(tab) if tab else set()
        tab = change() or tab
        sitting = tab.session.sitting
        if left and sitting.id == left.id:
            return tab
        if not sitting.is_daily:
            self.give_up(self.places.get(sitting.variant))
            self.give_up(left.id if left and left.variant == sitting.variant else None)
        if sitting.moves and sitting.placed is None:
            if sitting.id in offered:
                self.lines = [line for line in self.lines if line.game != sitting.id]
            self.unfinished[sitting.id] = self.line(sitting, None)
        self.places[sitting.variant] = sitting.id
        if len(offered) >= RECENT_KEPT:  # A game that was set aside may have grown too old.
            for game in self.set_aside():
                self.give_up(game if tab.session.saves.find(game).given_up else None)
        return tab

    def set_aside(self):
        return sorted(self.unfinished.keys() - self.open_ids() - set(self.places.values()))

    def line(self, sitting, placed):
        date = sitting.deal if sitting.is_daily else None
        in_time = sitting.source == "daily" and date >= number(self.today - DAY)
        return Line(sitting.id, sitting.variant, placed, date, in_time)

    def moving(self, tab, move):
        sitting = tab.session.sitting.copy()
        if tab.state.is_over:
            return
        move()
        self.places[sitting.variant] = sitting.id
        state = tab.state
        if sitting.placed is not None:
            return
        self.unfinished[sitting.id] = self.line(sitting, None)
        if state.is_over or getattr(state, "is_stuck", False):
            del self.unfinished[sitting.id]
            self.lines.append(self.line(sitting, state.placed))
            for _before, since in self.undoable.values():
                since.append(self.lines[-1])

    def as_it_is(self, tab):
        own = tab.session.sitting
        places = self.places | {own.variant: own.id}
        return list(self.lines), dict(self.unfinished), places, listed(tab) | set(places.values())

    def going_back_to(self, tab, state, later, act):
        """Other tabs play on."""
        lines, unfinished, places, kept = state
        others = [each.session.sitting for each in self.browser.tabs if each is not tab]
        playing = {
            each.id: self.unfinished[each.id] for each in others if each.id in self.unfinished
        }
        ended = {line.game for line in lines if line.placed is not None} & kept
        later = [line for line in later if line.game not in ended]
        act()
        self.browser.settle()
        taken_up = ({line.game for line in later} | (playing.keys() - ended)) & kept
        self.lines = [line for line in lines if line.game not in taken_up] + later
        games = {each.id: each for each in tab.session.saves.games()}
        self.unfinished = {
            game: line
            for game, line in (unfinished | playing).items()
            if games[game].placed is None and games[game].moves
        }
        self.places = dict(places)

    def todays_results(self):
        lines = [x for x in self.lines if x.date == number(self.today) and x.placed is not None]
        return [next(x for x in lines if x.variant == each) for each in {x.variant for x in lines}]

    # What the player may do next

    def finish(self, tab):
        self.moving(tab, tab.session.play_out)

    def play_a_little(self, tab):
        self.moving(tab, lambda: tab.advance(1))

    def try_again(self, tab):
        if tab.session.game.can_undo:
            tab.session.restart()
            self.places[tab.state.variant] = tab.session.sitting.id

    def new_deal(self, tab):
        self.changing_game(tab, lambda: next_game.new_deal(tab.session))

    def evening(self, tab):
        for _ in range(12):
            self.new_deal(tab)
            self.browser.settle()
            self.finish(tab)

    def switch(self, tab):
        self.changing_game(tab, lambda: next_game.choose_game(tab.session, self.luck.choice(GAMES)))

    def daily(self, tab):
        self.changing_game(tab, lambda: next_game.open_day(tab.session))
        self.finish(tab)

    def past_day(self, tab):
        date = self.today - DAY * self.luck.choice([1, 2, 3, 400])
        self.changing_game(tab, lambda: next_game.open_day(tab.session, number(date)))
        self.luck.choice([self.finish, self.play_a_little, lambda _tab: None])(tab)

    def next_day(self, tab, days=1):
        for _ in range(days):  # The tabs stay awake.
            self.today += DAY
            self.browser.today = number(self.today)
            for each in self.browser.tabs:
                each.session.saves.hold(each.session.sitting)
        self.daily(tab)

    def holiday(self, tab):
        self.next_day(tab, self.luck.choice([2, 30, 300]))

    def new_tab(self, _tab):
        if len(self.browser.tabs) < 3:
            self.changing_game(None, lambda: self.browser.open(variant="clock"))

    def close_tab(self, tab):
        if len(self.browser.tabs) > 1:
            tab.close()
            self.undoable.pop(tab, None)
            if tab.session.sitting.id not in self.places.values():
                self.give_up(tab.session.sitting.id)

    def back_up(self, tab):
        text = tab.menu("statistics").press("backup").downloads.popitem()[1]
        self.files.append((json.dumps(json.loads(text), indent=2), self.as_it_is(tab)))

    def restore(self, tab):
        if self.files:
            text, state = self.luck.choice(self.files[-3:])
            self.undoable = {tab: (self.as_it_is(tab), [])}
            kept = [replace(x, in_time=True, is_counted=True) for x in self.todays_results()]
            tab.menu("statistics").pick_file(text)
            self.going_back_to(tab, state, kept, lambda: tab.press("confirm-yes"))

    def reset(self, tab):
        self.undoable = {tab: (self.as_it_is(tab), [])}
        tab.menu("statistics").press("reset", "confirm-yes")
        self.lines = [replace(x, in_time=False, is_counted=False) for x in self.todays_results()]
        self.places = self.as_it_is(tab)[2]
        playing = self.open_ids() | set(self.places.values())
        self.unfinished = {game: x for game, x in self.unfinished.items() if game in playing}

    def undo(self, _tab):
        for tab, (state, since) in self.undoable.items():
            if tab["undo-change"] == "Undo the reset":
                _, unfinished, places, _ = self.as_it_is(tab)
                playing = self.open_ids() | set(places.values())
                going_on = {game: x for game, x in unfinished.items() if game in playing}
                state = (state[0], state[1] | going_on, places, state[3])
            self.going_back_to(tab, state, since, lambda tab=tab: tab.press("undo-change"))
        self.undoable = {}

    def step(self):
        tab = self.luck.choice(self.browser.tabs)
        if aside := self.set_aside():  # The player comes back to it before it is forgotten.
            self.changing_game(tab, lambda: next_game.resume(tab.session, aside[0]))
            self.finish(tab)
            return "resume"
        (name,) = self.luck.choices(list(HABITS), HABITS.values())
        getattr(self, name)(tab)
        return name


HABITS = {
    **dict.fromkeys(["next_day", "new_deal", "play_a_little"], 16),
    **dict.fromkeys(["finish", "past_day", "switch"], 6),
    **dict.fromkeys(["evening", "try_again", "new_tab", "close_tab", "back_up", "undo"], 4),
    **dict.fromkeys(["daily", "holiday", "restore"], 2),
    "reset": 0.7,
}


@pytest.mark.parametrize("seed", [0, 1, 20])
def test_the_statistics_the_calendar_and_the_streak_are_what_happened(seed):
    life, steps, longest = Life(seed), [], 0
    while len(steps) < 400 or life.today.year < 2030:
        steps.append(life.step())
        life.browser.settle()
        tab, longest = life.luck.choice(life.browser.tabs), max(longest, len(life.lines))
        for variant in GAMES:
            assert found(tab, variant) == expected(life.lines, variant, life.today), steps[-8:]
        assert tab["problem"] == ""
    assert (set(steps) >= {"restore", "undo", "resume"}, longest > 120) == (True, True)
