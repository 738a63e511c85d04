"""Back up, restore and reset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS
from clock_solitaire.errors import SaveError
from clock_solitaire.results import Results
from clock_solitaire.saves import seal, unseal
from clock_solitaire.sitting import Sitting

from .. import dealer, words
from ..browser import host, node, proxy
from ..play import SETTING
from ..settings import read_settings

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..play import Play


class Backup:
    def __init__(self, play: Play, redraw: Callable[[], None]) -> None:
        self._play = play
        self._redraw = redraw
        self._if_confirmed: Callable[[], None] = redraw
        picker, on_text = node("restore-file"), proxy(self._offer_restore)
        picker.on("change", lambda _: host.readFile(picker.element, on_text))
        node("backup").on_click(self._back_up)
        node("restore").on_click(lambda: picker.element.click())
        node("reset").on_click(lambda: self._ask(words.ASK_RESET, words.RESET_WARNING, self._reset))
        node("confirm-yes").on_click(lambda: self._if_confirmed())

    def report(self, status: str, problem: str = "") -> None:
        node("backup-status").say(status)
        node("backup-problem").say(problem)
        if status or problem:
            node("backup-problem" if problem else "backup-status").element.scrollIntoView(False)

    def _back_up(self) -> None:
        play = self._play
        play.memory.save(play.sitting)  # Another tab's game may be the one in storage.
        record = {
            "settings": play.settings.saved(),
            "game": play.sitting.to_record(),
            "results": play.memory.results().to_record(),
        }
        host.download(f"clock-solitaire-{dealer.today()}.json", seal(record))
        self.report(words.BACKED_UP)

    def _offer_restore(self, text: str) -> None:
        try:
            record = unseal(text)
            settings = read_settings(record.get("settings"))
            sitting = Sitting.from_record(record.get("game"))
            results = Results.from_record(record.get("results"))
            for result in results.unfinished():
                Sitting.from_record(result.left_at)
        except SaveError as error:
            self.report("", words.bad_backup(str(error)))
            return

        def restore() -> None:
            self._play.settings.replace(settings)
            self._play.memory.replace(results, sitting)
            self._play.open(sitting)
            self._play.commit(SETTING)
            self._redraw()
            self.report(words.RESTORED)

        games = sum(results.tally(variant).played for variant in VARIANTS)
        self._ask(words.ASK_RESTORE, words.restore_warning(games), restore)

    def _reset(self) -> None:
        self._play.memory.reset()
        self._play.commit(SETTING)
        self._redraw()
        self.report(words.RESET_DONE)

    def _ask(self, question: tuple[str, str], warning: str, action: Callable[[], None]) -> None:
        self._if_confirmed = action
        self.report("")
        node("confirm-title").say(question[0])
        node("confirm-yes").say(question[1])
        node("confirm-text").say(warning)
        node("confirm").element.showModal()
