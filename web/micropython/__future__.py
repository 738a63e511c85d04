"""Stands in for the standard module on MicroPython, which never evaluates annotations."""

annotations = None
