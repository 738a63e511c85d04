"""The dialogs behind the menu, and their parts."""
