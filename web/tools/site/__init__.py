"""Makes the static site."""
