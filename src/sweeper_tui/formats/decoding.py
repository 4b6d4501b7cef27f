"""Bytes as text, where nothing declares their encoding."""

from codecs import BOM_UTF8

# Tried in this order, after any byte-order mark. Real replays have names in UTF-8, GBK and Windows-1252.
# GBK would also accept most Western names, such as Müller, so its strict subset GB2312 stands for it.
# Detectors do worse, as a name is too short for statistics. Latin-1 accepts whatever is left.
_ENCODINGS = ["utf-8", "gb2312", "cp1252", "gb18030", "latin-1"]


def decode(data: bytes) -> str:
    """The text of a player's name or of a whole file. `python -m benchmarks.names` measures it."""
    # Beautiful Soup is here for this one class, which strips any byte-order mark and tries encodings in
    # order. Loading it takes as long as a whole command, so ASCII, which most input is, does without.
    if data.removeprefix(BOM_UTF8).isascii():
        return data.decode("utf-8-sig")
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
