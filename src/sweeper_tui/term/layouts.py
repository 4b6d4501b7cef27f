"""Keys typed on other keyboard layouts, as the keys in the same places on a US keyboard."""

# The three rows of letters, plain and with Shift.
_US = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_US_SHIFTED = 'QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>'
_RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбю"
_UKRAINIAN = "йцукенгшщзхїфівапролджєячсмитьбю"
# A space is a key that types no letter there.
_GREEK = " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  "
_FULL_WIDTH_OFFSET = ord("\N{FULLWIDTH EXCLAMATION MARK}") - ord("!")


def _us_keys() -> dict[str, str]:
    keys = {chr(code + _FULL_WIDTH_OFFSET): chr(code) for code in range(ord("!"), ord("~") + 1)}
    for layout in (_RUSSIAN, _UKRAINIAN, _GREEK):
        keys |= zip(layout, _US, strict=True)
        keys |= zip(layout.upper(), _US_SHIFTED, strict=True)
    del keys[" "]
    return keys


_US_KEYS = _us_keys()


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
        if self._is_greek and name in (";", "\N{GREEK QUESTION MARK}"):
            return "q"
        return _US_KEYS.get(name, name)
