"""Bad input to the command."""


class UsageError(Exception):
    """Reported in one line, with exit code 2."""


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)
