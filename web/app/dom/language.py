"""Has the words, dates and numbers come out in the page's language."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..words import catalogue, dates, figures

if TYPE_CHECKING:
    from .host import Host


def speak_the_pages_language(host: Host) -> None:
    catalogue.install(json.loads(host.catalogue()))
    dates.install(host.formatDate)
    figures.install(host.formatNumber)
