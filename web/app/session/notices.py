"""Problems that the player should know of."""


class Notices:
    def __init__(self) -> None:
        self.showing: list[str] = []
        self._told: list[str] = []

    def tell(self, message: str) -> None:
        """Show a problem, until it is dismissed. Each is told once a visit."""
        if message not in self._told:
            self._told.append(message)
            self.showing.append(message)
