"""What earlier formats have left in the browser. A browser may hold several formats at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .envelope import FORMAT
from .fields import expect
from .migrations import OPEN, upgrade
from .records import read_record

if TYPE_CHECKING:
    from typing import Any


def check_old(name: str, number: int, record: Any) -> bool:
    """Raises if it is damaged. Each is checked alone, so that one bad record costs no other."""
    records = upgrade({name: record}, number)
    expect(name in records or name.startswith(OPEN), "format")
    for each in records:
        read_record(each, records[each])
    return True


def upgrade_together(old: dict[str, tuple[int, Any]]) -> dict[str, Any]:
    """From each record's format and fields. Of two with one name, the later format's is kept."""
    records: dict[str, Any] = {}
    for number in range(1, FORMAT):
        records.update({name: old[name][1] for name in old if old[name][0] == number})
        records = upgrade(records, number, number + 1)
    return records
