"""The stored format, its migrations, the tallies and backups: see docs/storage.md."""
