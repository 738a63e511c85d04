"""The games with choices: a design for each, and what they share. None of it is in the start."""
