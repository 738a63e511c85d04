"""The `clock-solitaire` command. It runs on CPython only, and is not sent to the page."""
