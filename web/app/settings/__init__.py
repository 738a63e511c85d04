"""The settings, and the address, which may override them."""
