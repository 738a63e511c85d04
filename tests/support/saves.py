"""Shorthands for what is saved."""

import json
from pathlib import Path

from app.saves.backups import read_backup, write_backup
from app.saves.calendar import streak
from app.session.restoring import restore, take_snapshot

FOLDER = Path(__file__).parents[1] / "samples"


def left_in_the_browser(number):
    """By a release that wrote this format: its `localStorage` and its `history.state`."""
    return json.loads((FOLDER / f"format-{number}-browser.json").read_text())


def back_up(session):
    return write_backup(take_snapshot(session))


def restore_file(tab, text):
    restore(tab.session, read_backup(text))


def scores_by_day(tally):
    dates = [int(month) * 100 + day for month in tally.calendar.months for day in range(1, 32)]
    return {str(date): day.placed for date in dates if (day := tally.calendar.on(date))}


def days_in_a_row(tab, today=None):
    return streak(tab.session.saves.calendars(), today or tab.browser.today)
