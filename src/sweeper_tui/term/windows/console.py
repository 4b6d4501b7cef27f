"""The calls to Windows itself."""

import ctypes
import msvcrt
import struct
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import byref, c_ulong, c_void_p

from sweeper_tui.term.events import Point
from sweeper_tui.term.windows.reports import ConsoleReport, KeyReport, MouseReport, SizeReport

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
# ctypes would cut these handles and pointers to 32 bits.
_kernel.CreateEventW.restype = _kernel.CreateFileW.restype = _kernel.GetConsoleWindow.restype = c_void_p
_kernel.CreateConsoleScreenBuffer.restype = c_void_p
_kernel.GlobalAlloc.restype = _kernel.GlobalLock.restype = c_void_p

_STDIN = 0
_READ_AND_WRITE, _SHARED, _OPEN_EXISTING, _TEXT_MODE = c_ulong(0xC0000000), 3, 3, 1
_WAIT_FAILED = -1
_UNICODE_TEXT, _MOVABLE = 13, 2
_MESSAGE_ONLY = c_void_p(-3)  # as a window's parent, this keeps it off the screen
_ALT_KEY = 0x12
_REPORTS_PER_READ = 1024

# An INPUT_RECORD, and the three kinds of it that matter.
_RECORD = struct.Struct("<H2x16s")
_KEY, _MOUSE, _SIZE = 1, 2, 4
_KEY_FIELDS = struct.Struct("<iHH2xHI")
_MOUSE_FIELDS = struct.Struct("<hhHhII")
_SIZE_FIELDS = struct.Struct("<hh12x")
# A CONSOLE_SCREEN_BUFFER_INFO, of which only the cursor's column is wanted.
_CURSOR_COLUMN = struct.Struct("<4xh16x")


def is_console(descriptor: int) -> bool:
    """Whether a file descriptor is a console. Unlike `isatty`, this is false for NUL."""
    return bool(_kernel.GetConsoleMode(c_void_p(msvcrt.get_osfhandle(descriptor)), byref(c_ulong())))


def is_old_console() -> bool:
    """Whether the console draws its own window, and isn't hidden behind one such as Windows Terminal."""
    user, window = ctypes.WinDLL("user32"), c_void_p(_kernel.GetConsoleWindow())
    kind = ctypes.create_unicode_buffer(64)
    user.GetClassNameW(window, kind, len(kind))
    return kind.value != "PseudoConsoleWindow" and bool(user.IsWindowVisible(window))


class ConsoleInput:
    """The console's queue of input records, with a wait that another thread can end."""

    def __init__(self) -> None:
        self._console = c_void_p(msvcrt.get_osfhandle(_STDIN))
        # Never closed, so that a thread which outlives the game can still set it.
        self._woken = c_void_p(_kernel.CreateEventW(None, False, False, None))
        self._handles = (c_void_p * 2)(self._console, self._woken)
        self._records = ctypes.create_string_buffer(_RECORD.size * _REPORTS_PER_READ)

    def wake(self) -> None:
        _kernel.SetEvent(self._woken)

    def read(self, milliseconds: int) -> list[ConsoleReport]:
        """What is waiting, as soon as anything is. Raises EOFError if the console has gone."""
        ready = _kernel.WaitForMultipleObjects(len(self._handles), self._handles, False, milliseconds)
        count = c_ulong()
        if ready == _WAIT_FAILED or not _kernel.GetNumberOfConsoleInputEvents(self._console, byref(count)):
            raise EOFError
        if count.value:  # or the read would block
            _kernel.ReadConsoleInputW(self._console, self._records, _REPORTS_PER_READ, byref(count))
        records = _RECORD.iter_unpack(self._records.raw[: _RECORD.size * count.value])
        return [report for kind, fields in records if (report := _report(kind, fields))]


def _report(kind: int, fields: bytes) -> ConsoleReport | None:
    """Unpack an input record, unless it is of no interest."""
    if kind == _KEY:
        down, repeats, virtual_key, unit, modifiers = _KEY_FIELDS.unpack(fields)
        # A character that is entered by its number, with Alt held, comes as Alt is let go.
        if down or (virtual_key == _ALT_KEY and unit):
            return KeyReport(virtual_key, chr(unit) if unit else "", modifiers, max(repeats, 1))
    elif kind == _MOUSE:
        x, y, held, turn, modifiers, motion = _MOUSE_FIELDS.unpack(fields)
        return MouseReport((y, x), held, motion, turn, modifiers)
    elif kind == _SIZE:
        width, height = _SIZE_FIELDS.unpack(fields)
        return SizeReport(height, width)
    return None


@contextmanager
def _closing(handle: int) -> Iterator[c_void_p]:
    try:
        yield c_void_p(handle)
    finally:
        _kernel.CloseHandle(c_void_p(handle))


def _utf16(text: str) -> tuple[bytes, int]:
    """The text as Windows takes it, and its length in UTF-16 units."""
    data = text.encode("utf-16-le", "replace")
    return data, len(data) // 2


def columns_taken(text: str) -> int:
    """How far the text moves this console's cursor, tried on a screen that is never shown."""
    info = ctypes.create_string_buffer(_CURSOR_COLUMN.size)
    with _closing(
        _kernel.CreateConsoleScreenBuffer(_READ_AND_WRITE, _SHARED, None, _TEXT_MODE, None)
    ) as spare:
        _kernel.WriteConsoleW(spare, *_utf16(text), byref(c_ulong()), None)
        _kernel.GetConsoleScreenBufferInfo(spare, info)
    return int(_CURSOR_COLUMN.unpack(info.raw)[0])


def overprint(characters: dict[Point, str]) -> None:
    """Put characters on the screen, in the colours that their places already have."""
    shown = _kernel.CreateFileW("CONOUT$", _READ_AND_WRITE, _SHARED, None, _OPEN_EXISTING, 0, None)
    with _closing(shown) as screen:
        for (row, column), character in characters.items():
            _kernel.WriteConsoleOutputCharacterW(
                screen, *_utf16(character), row << 16 | column, byref(c_ulong())
            )


def copy(text: str) -> bool:
    """Put text on the clipboard. Only the newest consoles know the sequence that does it on Unix."""
    user = ctypes.WinDLL("user32")
    user.CreateWindowExW.restype = user.SetClipboardData.restype = c_void_p
    data, _units = _utf16(text + "\0")
    with ExitStack() as undo:
        # SetClipboardData fails unless a window owns the clipboard. The text outlives that window.
        owner = c_void_p(
            user.CreateWindowExW(0, "STATIC", None, 0, 0, 0, 0, 0, _MESSAGE_ONLY, None, None, None)
        )
        undo.callback(user.DestroyWindow, owner)
        if not (owner and user.OpenClipboard(owner)):
            return False
        undo.callback(user.CloseClipboard)
        memory = c_void_p(_kernel.GlobalAlloc(_MOVABLE, len(data)))
        if not memory:
            return False
        ctypes.memmove(_kernel.GlobalLock(memory), data, len(data))
        _kernel.GlobalUnlock(memory)
        if user.EmptyClipboard() and user.SetClipboardData(_UNICODE_TEXT, memory):
            return True  # and the clipboard owns the memory
        _kernel.GlobalFree(memory)
        return False
