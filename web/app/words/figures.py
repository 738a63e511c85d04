"""Numbers as text."""


def whole(number: int) -> str:
    return f"{number:,}"


def decimal(value: float, places: int) -> str:
    # The interpreters' own formats round halves differently.
    units, part = divmod(int(value * 10**places + 0.5), 10**places)
    return f"{units}.{str(part + 10**places)[1:]}" if places else str(units)


def percent(share: float, places: int = 1) -> str:
    return decimal(share * 100, 0 if share in (0, 1) else places) + "%"


def rate(wins: int, games: int) -> str:
    return percent(wins / games) if games else "–"
