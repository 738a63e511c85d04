"""The game on the table. Only the session saves it."""
