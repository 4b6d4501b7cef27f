"""Keys typed on other keyboard layouts, as the keys in the same places on a US keyboard.

A terminal sends only the letter, and Serbian or phonetic layouts have the same letters on other keys. So the
key for a Cyrillic or Greek letter is a guess.
"""

import unicodedata

# The three rows of letters, plain and with Shift.
_US = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_US_SHIFTED = 'QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>'
_RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбю"
_UKRAINIAN = "йцукенгшщзхїфівапролджєячсмитьбю"
# A space is a key that types no letter there.
_GREEK = " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  "
_GREEK_Q_KEY = ";", "\N{GREEK QUESTION MARK}"
_FULL_WIDTH_OFFSET = ord("\N{FULLWIDTH EXCLAMATION MARK}") - ord("!")
_FULL_WIDTH = {chr(code + _FULL_WIDTH_OFFSET): chr(code) for code in range(ord("!"), ord("~") + 1)}
# Unicode has only Latin letters, accents and signs before this one.
_FIRST_OTHER_LETTER = "\N{GREEK CAPITAL LETTER HETA}"


def _guesses() -> dict[str, str]:
    keys: dict[str, str] = {}
    for layout in (_RUSSIAN, _UKRAINIAN, _GREEK):
        keys |= zip(layout, _US, strict=True)
        keys |= zip(layout.upper(), _US_SHIFTED, strict=True)
    del keys[" "], keys["Σ"]  # Shift gives that with W and with S
    return keys


_GUESSES = _guesses()
_US_KEYS = _FULL_WIDTH | _GUESSES


def is_guessed(name: str) -> bool:
    """Whether any other key that `Layouts.us_key` gives for this one is only a guess."""
    return name in _GUESSES or name in _GREEK_Q_KEY


def is_unknown_letter(name: str) -> bool:
    """Whether it is a letter or vowel sign of another script than Latin, for which there is no US key."""
    if len(name) > 1 or name < _FIRST_OTHER_LETTER or name in _US_KEYS:
        return False
    return unicodedata.category(name)[0] in "LM" and not unicodedata.name(name, "").startswith("LATIN")


class Layouts:
    """Finds the US key for a Russian, Ukrainian, Greek or full-width character.

    The Greek layout has `;` on the Q key. On a US keyboard `;` is a slip of the finger, which mustn't quit.
    So it counts as `q` only if the last letter typed was Greek, or before any letter, if the locale is.
    """

    def __init__(self, locale: str) -> None:
        self._is_greek = locale.startswith("el")

    def us_key(self, name: str) -> str:
        """The key to look up if this one is bound to nothing. Every key should pass through here."""
        if len(name) == 1 and name.isalpha():
            self._is_greek = name.lower() in _GREEK
        if self._is_greek and name in _GREEK_Q_KEY:
            return "q"
        return _US_KEYS.get(name, name)
