"""The catalogue, and the words that several parts of the page share."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from . import catalogue, dates, figures

if TYPE_CHECKING:
    from typing import Any


def speak_the_pages_language(host: Any) -> None:
    catalogue.install(json.loads(host.catalogue()))
    dates.install(host.formatDate)
    figures.install(host.formatNumber)
