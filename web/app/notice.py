"""Problems that the player should know of."""

from .browser import node


class Notice:
    def __init__(self) -> None:
        self._told: list[str] = []
        self._showing: list[str] = []
        node("dismiss").on_click(self._dismiss)

    def tell(self, message: str) -> None:
        """Show a problem, once per visit, until it is dismissed."""
        if message not in self._told:
            self._told.append(message)
            self._showing.append(message)
            node("notice").element.hidden = False
            node("problem").element.textContent = "\n".join(self._showing)

    def _dismiss(self) -> None:
        self._showing = []
        node("primary").focus()
        node("notice").element.hidden = True
        node("problem").element.textContent = ""
