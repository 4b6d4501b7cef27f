"""Text as a terminal shows it: by columns, and with no control characters."""


def text_width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(map(_character_width, text))


def _character_width(character: str) -> int:
    # Only letters from U+0300 on can be other than one column wide. Our own glyphs (arrows to
    # dingbats) and Chinese are settled here too, because importing wcwidth would double the launch time.
    if character < "\u0300" or character in _NARROW_GLYPHS:
        return 1
    if "\u4e00" <= character <= "\u9fff" or "\uff01" <= character <= "\uff60" or character in "、。":
        return 2
    from wcwidth import wcwidth

    return max(wcwidth(character), 0)


_NARROW_GLYPHS = frozenset("")


def printable(text: str) -> str:
    """The text with each control or invisible formatting character replaced by a space."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else " " for character in text)
