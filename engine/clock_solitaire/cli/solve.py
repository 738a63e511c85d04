"""`clock-solitaire solve`."""

from __future__ import annotations

import json
import textwrap
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from .. import solve
from ..deals import Deal
from ..verdicts import UNKNOWN, VERDICTS, Solution
from .console import show_progress
from .play import title
from .workers import share

if TYPE_CHECKING:
    from ..games import AnyVariant


def solve_each(
    deals: Iterable[Deal], variant: AnyVariant, limit: int, jobs: int, as_json: bool
) -> None:
    verdicts: Counter[str] = Counter()
    with closing(share(partial(_solve, variant, limit), deals, jobs)) as answers:
        try:
            for count, (deal, solution) in enumerate(answers, 1):
                verdicts[solution.verdict] += 1
                told = {"deal": deal.number, "variant": variant.id} | solution._asdict()
                text = f"{title(deal, count, variant)}: {_text(solution)}"
                show_progress("")
                print(json.dumps(told) if as_json else text, flush=True)
                so_far = [f"{verdicts[each]:,} {each}" for each in VERDICTS]
                show_progress(f"{count:,} done: {', '.join(so_far)}")
        finally:
            show_progress("")


def _solve(variant: AnyVariant, limit: int, deal: Deal) -> tuple[Deal, Solution]:
    return deal, solve(variant.start(deal), limit)


def _text(solution: Solution) -> str:
    if solution.verdict == UNKNOWN:
        return f"unknown, stopped at --limit {solution.searched:,}"
    moves = textwrap.fill(" ".join(map(str, solution.moves)), 76)
    return f"winnable, like this\n{textwrap.indent(moves, '  ')}" if moves else solution.verdict
