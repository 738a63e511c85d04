"""The games with choices: a tableau for each, and what they share."""
