"""Whether Four Seasons' waste can still be dug out. Cards are coded as in four_seasons.py.

A card that has left the stock and the waste lies in the cross for as long as an earlier card of its
suit has not. Each pile of the cross is a run of ranks, so five piles hold only some sets of cards.
"""

from __future__ import annotations

PILES = 5


class BuriedWaste:
    def __init__(self, stock: bytes, home: bytes) -> None:
        self._stock, self._home = stock, home
        self._deadlines = {b"": len(stock)}

    def deadline(self, waste: bytes) -> int:
        """The most cards that may be dealt before its top card leaves. Below 0, it never can."""
        if waste not in self._deadlines:
            dealt = self.deadline(waste[:-1])
            while dealt >= 0 and not (self._fits(waste, dealt) and self._fits(waste[:-1], dealt)):
                dealt -= 1
            self._deadlines[waste] = dealt
        return self._deadlines[waste]

    def _fits(self, waste: bytes, dealt: int) -> bool:
        """Whether the cross could hold the other cards, but for any that might be home."""
        most, blocked = [4] * 13, [13] * 4  # by turn, and by suit
        for card in waste + self._stock[dealt:]:
            most[card >> 2] -= 1
            blocked[card & 3] = min(blocked[card & 3], card >> 2)
        least = [most[turn] - sum([turn < each for each in blocked]) for turn in range(13)]
        for card in self._home:
            most[card >> 2] -= 1
        # A run goes on for as long as there are cards for it. Runs wrap, so the second lap counts.
        running = begun = 0
        for step in range(26):
            now = min(max(running, least[step % 13]), most[step % 13])
            begun += max(0, now - running) if step >= 13 else 0
            running = now
        return begun <= PILES
