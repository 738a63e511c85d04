"""The six games with choices: what they share, and in games/ a tableau for each."""
