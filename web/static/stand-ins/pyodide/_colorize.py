"""Replaces the colours of tracebacks, whose dataclasses are slow to build at every start."""


class _Plain:
    @property
    def traceback(self) -> "_Plain":
        return self

    def __getattr__(self, colour: str) -> str:
        return ""


def can_colorize(**options: object) -> bool:
    return False


def get_theme(**options: object) -> _Plain:
    return _Plain()
