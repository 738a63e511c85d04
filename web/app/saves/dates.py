"""A date is a number, YYYYMMDD."""


def day_number(date: int) -> int:
    """Days counted from 1 March of year 0 as day 1, so that a leap day ends its year."""
    year, month = divmod(date // 10_000 * 12 + date // 100 % 100 - 3, 12)
    return _days_before(year) + (153 * month + 2) // 5 + date % 100


def date_of(day: int) -> int:
    """The reverse of `day_number`."""
    year = day // 365
    while _days_before(year) >= day:
        year -= 1
    day -= _days_before(year)
    month = (5 * day - 3) // 153
    years, of_year = divmod(month + 2, 12)
    return (year + years) * 10_000 + (of_year + 1) * 100 + day - (153 * month + 2) // 5


def add_days(date: int, days: int) -> int:
    return date_of(day_number(date) + days)


def is_within_a_day(date: int, other: int) -> bool:
    return abs(day_number(date) - day_number(other)) <= 1


def is_date(number: int) -> bool:
    return 1900_01_01 <= number <= 9999_12_31 and date_of(day_number(number)) == number


def _days_before(year: int) -> int:
    return year * 365 + year // 4 - year // 100 + year // 400
