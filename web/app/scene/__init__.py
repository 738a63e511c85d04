"""Turns a session into plain data: all that the player sees and hears. No browser is needed."""
