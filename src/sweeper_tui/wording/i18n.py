"""Translation through gettext. Each language is one catalogue in `locales/`."""

import gettext
import os
import re
import sys
from collections.abc import Mapping
from functools import cache

from sweeper_tui.engine.errors import Message

ENGLISH = "en"
_LOCALES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locales")
_TRADITIONAL_CHINESE = {"tw", "hk", "mo", "hant"}
# A space after full-width punctuation, or between two Chinese characters.
_NEEDLESS_SPACE = r"(?<=[。！？]) |(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])"

# The one piece of process-wide state: every `_` call would otherwise need the language passed in.
_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a message whose English is the same as that of another, with a different meaning."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for this
    """Mark a message for the catalogues where it is defined, to be translated where it is shown."""
    return message


def sentences(*parts: str) -> str:
    """One text. Chinese keeps a space only beside letters and digits, which a template can't foresee."""
    text = " ".join(filter(None, parts))
    return text if text.isascii() else re.sub(_NEEDLESS_SPACE, "", text)


def error_text(error: Message) -> str:
    """An error or a notice, in the player's language."""
    values = {
        name: error_text(value) if isinstance(value, Message) else value
        for name, value in error.values.items()
    }
    return _(error.template).format(**values)


def languages() -> list[str]:
    return [ENGLISH, *sorted(name[:-3] for name in os.listdir(_LOCALES) if name.endswith(".mo"))]


def use_language(language: str, encoding: str = "utf-8") -> None:
    """English stands in for a language that the encoding can't show."""
    global _catalogue
    catalogue = _load(language)
    _catalogue = catalogue if _own_name(catalogue, encoding) else _load(ENGLISH)


def language_name(language: str, encoding: str = "utf-8") -> str:
    """What the language calls itself, or its code if the encoding can't show that."""
    return _own_name(_load(language), encoding) or language


def _own_name(catalogue: gettext.NullTranslations, encoding: str) -> str | None:
    # Translators: the name of your own language, not a translation of this word.
    name = catalogue.gettext(N_("English"))
    return name if name.encode(encoding, "ignore").decode(encoding) == name else None


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    with open(os.path.join(_LOCALES, f"{language}.mo"), "rb") as file:
        return gettext.GNUTranslations(file)


def match_language(locale_name: str) -> str | None:
    """The catalogue for a name such as `zh_HK.UTF-8`, `zh-Hans` or `en`, if there is one."""
    language, *variants = locale_name.lower().replace("-", "_").split("@")[0].split(".")[0].split("_")
    if language == "zh":
        traditional = "hans" not in variants and _TRADITIONAL_CHINESE.intersection(variants)
        variants = ["tw" if traditional else "cn"]
    known = {name.lower(): name for name in languages()}
    return known.get("_".join([language, *variants])) or known.get(language)


def system_locales(environment: Mapping[str, str]) -> list[str]:
    """The user's locale names, best first, in gettext's order of variables."""
    chosen = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen in ("C", "POSIX"):
        return []
    names = [*environment.get("LANGUAGE", "").split(":"), chosen or _windows_locale()]
    return [name for name in names if name]


def system_language(environment: Mapping[str, str]) -> str:
    return next(filter(None, map(match_language, system_locales(environment))), ENGLISH)


def _windows_locale() -> str | None:
    if sys.platform != "win32":
        return None
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
