"""What a player's games leave behind, as plain data. docs/storage.md has the format."""
