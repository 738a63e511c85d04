"""Stands in for the standard module on MicroPython."""

TYPE_CHECKING = False
