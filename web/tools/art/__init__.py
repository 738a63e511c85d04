"""Draws the cards, the dial and the pictures."""
