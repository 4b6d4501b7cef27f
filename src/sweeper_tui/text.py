"""Text as a terminal shows it: by columns, and with no control characters."""

from collections.abc import Container, Sequence
from functools import lru_cache

# Importing wcwidth would add half to the launch time, so the blocks that the game's own glyphs and
# Chinese text come from are listed here: (first, last, columns).
KNOWN_WIDTHS = (
    (0x0020, 0x007E, 1),
    (0x4E00, 0x9FFF, 2),
    (0x00AE, 0x02FF, 1),
    (0x2010, 0x2027, 1),
    (0x2030, 0x205E, 1),
    (0x2190, 0x22FF, 1),
    (0x239B, 0x23AD, 1),
    (0x2500, 0x25FC, 1),
    (0x2690, 0x2692, 1),
    (0x270C, 0x2727, 1),
    (0x2729, 0x274B, 1),
    (0x2800, 0x28FF, 1),
    (0x3000, 0x3029, 2),
    (0xFF01, 0xFF60, 2),
)


def text_width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(character_width, text))


@lru_cache(maxsize=4096)
def character_width(character: str) -> int:
    code = ord(character)
    for first, last, columns in KNOWN_WIDTHS:
        if first <= code <= last:
            return columns
    from wcwidth import wcwidth

    return max(wcwidth(character), 0)


def clip(text: str, width: int) -> str:
    """As much of the start of the text as fits in `width` columns."""
    if text.isascii():
        return text[: max(width, 0)]
    for index, character in enumerate(text):
        width -= character_width(character)
        if width < 0:
            return text[:index]
    return text


def shorten(text: str, width: int) -> str:
    """The text, with dots for whatever doesn't fit in `width` columns."""
    return text if text_width(text) <= width else clip(f"{clip(text, width - 2).rstrip()}..", width)


def clip_start(text: str, width: int) -> str:
    """As much of the end of the text as fits in `width` columns."""
    return clip(text[::-1], width)[::-1]


def pad(text: str, width: int, *, right_aligned: bool = False) -> str:
    """The text in exactly `width` columns."""
    text = clip(text, width)
    spaces = " " * (width - text_width(text))
    return spaces + text if right_aligned else text + spaces


def in_columns(
    rows: Sequence[Sequence[str]], left_aligned: Container[int], gap: int, room: int | None = None
) -> list[list[str]]:
    """Each text padded to line up, after its gap. The widest column is cut short to fit the `room`."""
    widths = [max(map(text_width, column)) for column in zip(*rows, strict=True)]
    if room is not None:
        excess = sum(width + gap for width in widths if width) - gap - room
        widths[widths.index(max(widths))] -= max(excess, 0)

    def padded(column: int, text: str) -> str:
        return " " * (gap if column else 0) + pad(
            text, widths[column], right_aligned=column not in left_aligned
        )

    return [[padded(n, text) if widths[n] > 0 else "" for n, text in enumerate(row)] for row in rows]


def wrap(text: str, width: int) -> list[str]:
    """Lines of at most `width` columns, broken at spaces or, as Chinese is, beside wide characters."""
    if "\n" in text:
        return [line for part in text.split("\n") for line in wrap(part, width)]
    lines = []
    while len(fitting := clip(text[: 4 * width], width)) < len(text):
        longest = max(len(fitting), 1)
        end = next((i for i in range(len(fitting), 0, -1) if _may_break(text[i - 1], text[i])), longest)
        lines.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [*lines, text] if text else lines


def _may_break(before: str, after: str) -> bool:
    if after in "，。、；：！？）”」" or before in "（“「":
        return False
    return " " in (before, after) or 2 in (character_width(before), character_width(after))


def printable(text: str) -> str:
    """The text with each control or invisible formatting character replaced by a space."""
    if text.isprintable():
        return text
    return "".join(character if is_text(character) else " " for character in text)


def is_text(character: str) -> bool:
    """Joiners and tags count, as Persian words and emoji need them. So do emoji newer than this Python."""
    if character.isprintable() or character in "\u200c\u200d" or "\U000e0020" <= character <= "\U000e007f":
        return True
    return "\U0001f300" <= character <= "\U0001faff"
