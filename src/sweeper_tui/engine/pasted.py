"""Text as people paste it: taking off what a chat window put around it, and telling what it is."""

import re
from enum import Enum, auto

from sweeper_tui.engine.errors import InputError

# What a Chinese input method types for ASCII, and what autocorrection makes of three dots.
_AS_ASCII = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)} | {
    ord("。"): ".",
    ord("×"): "x",
    ord("…"): "...",
    # Chat programs put these invisible characters into long words.
    **dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), ""),
}
_QUOTE_MARKS = r"(?m)^[> \t]*> *+"  # a tab after them may be an empty cell
# A word straight after the opening fence names a language, if the line ends there.
_FENCE = r"(?s)(```|~~~|\A\s*+`(?!`))(?:[a-z]{3,12}[ \t]*+(?=\n))?(.*?)(?:`|~~~|\Z)"


def unwrap(text: str) -> str:
    """The text with plain characters and line ends, without `> `, and cut down to its Markdown fence if any.

    Each line keeps its number, so that a message can point to it.
    """
    if not text.isascii():
        text = text.translate(_AS_ASCII)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if ">" in text:
        text = re.sub(_QUOTE_MARKS, "", text)
    if ("`" in text or "~~~" in text) and (fence := re.search(_FENCE, text)) and fence[2].strip():
        text = "\n" * text.count("\n", 0, fence.start()) + fence[2]
    return text


class Kind(Enum):
    """What players paste, other than rows of cells."""

    CODE = auto()  # one of our own
    BOARD_LINK = auto()
    HEX_MBF = auto()
    TATHAM_ID = auto()
    TATHAM_WITHOUT_BOARD = auto()  # a random seed, an ID from before the first click, or a saved game
    ANALYSIS_LINK = auto()
    OTHER_LINK = auto()
    REPLAY = auto()


_TATHAM_SIZE = r"\dx\d{1,4}(?:n\d{1,7})?a?"
_HEX_BYTE = r"(?:0x)?[\da-f]{2}[\s,]*+"
# Positions can start with a digit and hold letters too, but not these.
_LETTER_OF_CODES_ONLY = "[a-egjknp-tvwyz]"
# The first that is found tells the kind. They are for text in lower case.
_SIGNS = (
    (Kind.REPLAY, r"rawvf_version\s*+:|\nboard[ \t]*+:\s*+[*0]{2}"),
    (Kind.TATHAM_WITHOUT_BOARD, rf"{_TATHAM_SIZE}(?:(?:#|%23)\d{{5}}|(?::|%3a)r\d)|savefile:\d"),
    (Kind.TATHAM_ID, rf"{_TATHAM_SIZE}(?::|%3a)"),
    (Kind.ANALYSIS_LINK, r"[?&;]analysis="),
    (Kind.BOARD_LINK, r"(?<![a-z\d])[bm]="),
    (Kind.OTHER_LINK, r"://|www\."),
    # The sides can't be 00, and the third byte counts the mines in 256s, so it starts with 0.
    (Kind.HEX_MBF, rf"\A\W*+(?=.{{12}})(?:(?!00){_HEX_BYTE}){{2}}(?:0x)?0[\da-fx\s,]{{7,}}+\W*+\Z"),
    (Kind.CODE, rf"(?s)\A\W*+[1-9il](?=(?>.*?{_LETTER_OF_CODES_ONLY}){{3}})[a-z\d\s]++\W*+\Z"),
)


def identify(text: str) -> Kind | None:
    """What unwrapped text is meant to be, though it may be damaged. None for anything else, such as rows."""
    lower = text.lower()
    return next((kind for kind, sign in _SIGNS if re.search(sign, lower)), None)


def misplaced(kind: Kind) -> InputError:
    """The error for text that is of no use where it was given. It says what the text is, and what to do."""
    match kind:
        case Kind.ANALYSIS_LINK:
            return InputError(
                "This is JSMinesweeper's link to a position, which only it can unpack. "
                "Save the position there as a .mine file, and give that to sweeper solve."
            )
        case Kind.TATHAM_WITHOUT_BOARD:
            return InputError(
                "This is from Simon Tatham's Mines, but it is not the ID of a started game. "
                "Open a cell there, then copy the game ID."
            )
        case Kind.OTHER_LINK:
            return InputError("This link holds no board. A board link has b= and m= in it.")
        case Kind.REPLAY:
            return InputError("This is a RAWVF replay. Save it as a file, and watch it with sweeper replay.")
        case _:
            return InputError(
                "This is a code or link for a whole board, not a position. Play it with --code."
            )


def only_a_position() -> InputError:
    return InputError("This is a position, which doesn't say where the mines are. Give it to sweeper solve.")


def only_a_board() -> InputError:
    return InputError("This is a board with all its mines, not a position. Play it with --board.")
