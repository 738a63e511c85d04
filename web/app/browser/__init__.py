"""The only door to PyScript and JavaScript."""
