"""Shorthands for what is saved."""

from app.saves.backups import read_backup, write_backup
from app.session.restoring import restore, take_snapshot


def back_up(session):
    return write_backup(take_snapshot(session))


def restore_file(tab, text):
    restore(tab.session, read_backup(text))


def scores_by_day(tally):
    dates = [int(month) * 100 + day for month in tally.calendar.months for day in range(1, 32)]
    return {str(date): day.placed for date in dates if (day := tally.calendar.on(date))}
