"""The probability lab, lab.html. Only that page loads it."""
