"""Runs the linters and the tests, and gives them browsers and a server."""
