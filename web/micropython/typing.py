"""Stands in for the standard module on MicroPython."""

TYPE_CHECKING = False


def dataclass_transform(**_options):
    return lambda decorator: decorator
