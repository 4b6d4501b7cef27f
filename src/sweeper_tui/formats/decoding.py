"""Bytes as text, where nothing declares their encoding."""

from contextlib import suppress

# What players' computers write: Unicode, and the code pages of Chinese and Western Windows.
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5", "cp1252")


def decode(data: bytes) -> str:
    # Loading chardet takes twice as long as a whole command, so plain UTF-8 goes without.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet

    return data.decode(chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8", "replace")
