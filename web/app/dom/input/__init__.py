"""Taps, keys, timers and messages. Each finds its action in the scene, for the session."""
