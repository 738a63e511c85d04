"""The digits of every script. MicroPython has no `unicodedata`."""

# The code point of each script's zero, which its other nine digits follow.
_ZEROS = (
    "660 6f0 7c0 966 9e6 a66 ae6 b66 be6 c66 ce6 d66 de6 e50 ed0 f20 1040 1090 17e0 1810 1946 "
    "19d0 1a80 1a90 1b50 1bb0 1c40 1c50 a620 a8d0 a900 a9d0 a9f0 aa50 abf0 ff10 104a0 10d30 "
    "10d40 11066 110f0 11136 111d0 112f0 11450 114d0 11650 116c0 116d0 116da 11730 118e0 11950 "
    "11bf0 11c50 11d50 11da0 11de0 11f50 16130 16a60 16ac0 16b50 16d70 1ccf0 1d7ce 1d7d8 1d7e2 "
    "1d7ec 1d7f6 1e140 1e2f0 1e4f0 1e5f1 1e950 1fbf0 "
)
_DIGITS = {chr(int(zero, 16) + n): str(n) for zero in _ZEROS.split() for n in range(10)}
_DIGITS.update(zip("零〇一二三四五六七八九", "00123456789"))
# Arabic's marks between thousands, before decimals, in lists and for percent.
_DIGITS.update(zip("٬٫،٪", ",.,%"))


def plain_digit(character: str) -> str:
    """Any other character comes back as it is."""
    return _DIGITS.get(character, character)
