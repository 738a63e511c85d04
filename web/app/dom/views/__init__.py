"""Each view compares a scene with the last, and writes the difference. None decides a rule."""
