"""Bytes from a terminal to events. For a long fuzz, set SWEEPER_FUZZ_STREAMS."""

import os
import random
import signal
import tracemalloc
from itertools import pairwise

import pytest

from sweeper_tui.term.decoder import Decoder
from sweeper_tui.term.events import (
    MAX_PASTE_LENGTH,
    NAMED_KEYS,
    Background,
    BlockWidth,
    Button,
    Drag,
    HeldKey,
    Hover,
    Key,
    Paste,
    Press,
    Quit,
    Release,
    TmuxVersion,
    Wheel,
    Window,
)

STREAMS = int(os.environ.get("SWEEPER_FUZZ_STREAMS", 3000))
TERMINFO_KEYS = {b"\x1b\t": "shift+tab", b"\x1b[L": "end"}
KEYS = {
    b"a": "a",
    b" ": "space",
    b"\r": "enter",
    b"\n": "enter",
    b"\x08": "backspace",
    b"\x7f": "backspace",
    b"\x15": "ctrl+u",
    "雷".encode(): "雷",
    "\N{IDEOGRAPHIC SPACE}".encode(): "space",
    b"\x1b[A": "up",
    b"\x1bOB": "down",
    b"\x1b[1;2C": "shift+right",
    b"\x1b[d": "shift+left",
    b"\x1b[1;5A": "ctrl+up",
    b"\x1b[3~": "delete",
    b"\x1b[Z": "shift+tab",
    b"\x1bOP": "f1",
    b"\x1b[24~": "f12",
    b"\x1bOM": "enter",
    b"\x1b[[A": "f1",
    b"\x1b[[E": "f5",
    b"\x1bOa": "ctrl+up",
    b"\x1bOd": "ctrl+left",
    "\u200c".encode(): "\u200c",
    "\u200d".encode(): "\u200d",
    b"\x1bOw": "7",
    **TERMINFO_KEYS,
}
MEANINGLESS = [
    b"\x00",
    b"\xff",
    b"\x1bf",
    "\x1bé".encode(),
    b"\x1b[I",
    b"\x1b[3$",
    b"\x1bO1;2P",
    b"\x1bNf",
    b"\x1b[201~",
    b"\x1b[?62;4c",
    b"\x1b[?2004;1$y",
    b"\x1b[<128;5;5M",
    b"\x1b[<0;5M",
    b"\x1b[" + b"3" * 5000 + b"~",
    b"\x1b]11;nonsense\x07",
    b"\x1b[1;2R",  # Shift-F3
    b"\x1b[<6;10;4M",  # Shift with the right button, as xfce4-terminal reports it while it opens its menu
    b"\x1bP>|XTerm(379)\x1b\\",
    b"\x1bP>|tmux master\x1b\\",
    b"\x1bP>|" + b"f 2\r" * 2000 + b"\x1b\\",
]
MEANINGS = {
    **{data: [Key(name)] for data, name in KEYS.items()},
    **{data: [] for data in MEANINGLESS},
    b"\x03": [Quit(signal.SIGINT)],
    b"\x1a": [Window.SUSPEND],
    b"\x1b]\x03": [Quit(signal.SIGINT)],
    b"\x1b\x1a": [Key("esc"), Window.SUSPEND],
    b"\x1b\x1b[A": [Key("esc"), Key("up")],
    b"\x1b[<0;300;2M\x1b[<0;301;3m": [Press(Button.LEFT, (1, 299)), Release(Button.LEFT, (2, 300))],
    b"\x1b[<4;1;1M\x1b[<32;2;1M\x1b[<4;2;1m": [
        Press(Button.LEFT, (0, 0), HeldKey.SHIFT),
        Drag(Button.LEFT, (0, 1)),
        Release(Button.LEFT, (0, 1), HeldKey.SHIFT),
    ],
    b"\x1b[<18;1;1M\x1b[<2;1;1m": [Press(Button.RIGHT, (0, 0), HeldKey.CTRL), Release(Button.RIGHT, (0, 0))],
    b"\x1b[<52;1;1M": [Drag(Button.LEFT, (0, 0), HeldKey.CTRL)],
    b"\x1b[<35;3;2M": [Hover((1, 2))],
    b'\x1b[MC#"': [Hover((1, 2))],
    b"\x1b[2;2R": [BlockWidth(1)],
    b"\x1b[2;3R": [BlockWidth(2)],
    b"\x1bP>|tmux 3.3a\x1b\\": [TmuxVersion(3, 3)],
    b"\x1bP>|tmux next-3.10\x1b\\": [TmuxVersion(3, 10)],
    b"\x1b[M!\xff!\x1b[M#\xff!": [Press(Button.MIDDLE, (0, 222)), Release(Button.MIDDLE, (0, 222))],
    b"\x1b[<64;1;1M": [Wheel(-1, 0, (0, 0))],
    b"\x1b[<69;1;1M": [Wheel(0, 1, (0, 0))],
    b"\x1b[<66;1;1M": [Wheel(0, -1, (0, 0))],
    b"\x1b]11;rgb:ffff/ffff/dddd\x1b\\": [Background(dark=False)],
    b"\x1b]11;rgba:00/2B/36/ff\x07": [Background(dark=True)],
    b"\x1b[200~\x1b[201~": [Paste("")],
    "\x1b[200~雷\x1b[A\x03\x1b[201\x1b[201~".encode(): [Paste("雷\x1b[A\x03\x1b[201")],
}
SCRAPS = [
    *(bytes([byte]) for byte in b"\x1b\x1b\x1b[[]OMNP<;$~\\\x07\x03 0234yAf\xe9\x9b\xb7"),
    *(b"\x1b[", b"\x1b[M", b"\x1b[<0;1;", b"\x1b[200~", b"\x1b[201~", b"\x1b]11;rgb:00/00/", b"3" * 70),
]


def decode(*pieces, encoding="utf-8"):
    """With each event's type, as tuples of different types can be equal."""
    decoder = Decoder(encoding, TERMINFO_KEYS, {})
    return typed([event for piece in pieces for event in decoder.feed(piece)] + decoder.give_up())


def typed(events):
    return [(type(event), event) for event in events]


def split(data, rng):
    cuts = rng.sample(range(len(data)), rng.randint(0, min(len(data), 60)))
    return [data[start:end] for start, end in pairwise([0, *sorted(cuts), len(data)])]


@pytest.mark.parametrize("data", MEANINGS, ids=lambda data: ascii(data[:20]))
def test_what_bytes_mean_whole_and_one_at_a_time(data):
    expected = typed([*MEANINGS[data], Key("y")])
    assert decode(data + b"y") == expected
    assert decode(*(bytes([byte]) for byte in data + b"y")) == expected


def test_a_stream_means_what_its_parts_do_however_it_is_split():
    rng = random.Random(1)
    for _ in range(STREAMS // 10):
        parts = rng.choices(list(MEANINGS), k=12)
        expected = typed(event for part in parts for event in MEANINGS[part])
        assert decode(*split(b"".join(parts), rng)) == expected, parts


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "iso8859-1"])
def test_any_split_of_any_bytes_gives_the_same_events(encoding):
    rng = random.Random(2)
    for _ in range(STREAMS):
        data = b"".join(rng.choice(SCRAPS) if rng.random() < 0.9 else rng.randbytes(2) for _ in range(20))
        events = decode(data, encoding=encoding)
        assert decode(*split(data, rng), encoding=encoding) == events, data
        for name in (event.name for kind, event in events if kind is Key):
            assert name in NAMED_KEYS or (len(name) == 1 and name.isprintable()) or name in "\u200c\u200d"


def test_text_is_read_in_the_terminals_encoding():
    data = "扫雷".encode("gbk")
    assert decode(data[:1], data[1:3], data[3:], encoding="gbk") == typed([Key("扫"), Key("雷")])


def test_esc_is_a_key_once_nothing_follows_and_a_broken_sequence_is_dropped():
    decoder = Decoder("utf-8", {}, {})
    waits = []
    for start, meaning in ((b"\x1b", [Key("esc")]), (b"\x1b[1;", []), (b"\x1b[200~never ends", [])):
        assert decoder.feed(start) == []
        waits.append(decoder.deadline)
        assert decoder.give_up() == meaning
        assert decoder.deadline is None
        assert decoder.feed(b"f") == [Key("f")]
    assert waits == sorted(set(waits))


def over_time(*arrivals, environment=None, asked=False):
    """The events for pieces of input, with the seconds between them, as the terminal's loop finds them."""
    decoder, now, events = Decoder("utf-8", {}, environment or {}), 100.0, []
    if asked:
        decoder.expect_answers(now)
    for arrival in arrivals:
        if isinstance(arrival, bytes):
            events += decoder.feed(arrival, now)
            continue
        now += arrival
        if decoder.deadline is not None and decoder.deadline <= now:
            events += decoder.give_up()
    return events


ESC, UP = Key("esc"), Key("up")
SPLIT_UP = b"\x1b", 0.06, b"[A"
OVER_SSH = {"SSH_TTY": "/dev/pts/1"}


def test_a_lone_esc_is_quick_locally_and_waits_for_a_slow_link():
    assert over_time(b"\x1b", 0.03) == [ESC]
    assert over_time(*SPLIT_UP, environment=OVER_SSH) == [UP]
    assert over_time(b"\x1b", 0.5, environment=OVER_SSH) == [ESC]


def test_a_key_soon_after_esc_is_not_taken_for_alt():
    assert over_time(b"\x1b", 0.1, b"j", environment=OVER_SSH) == [ESC, Key("j")]
    assert over_time(b"\x1bj", 1, environment=OVER_SSH) == []


def test_one_split_makes_the_wait_longer_and_its_tail_types_nothing():
    assert over_time(*SPLIT_UP, 5, *SPLIT_UP) == [ESC, UP, UP]
    assert over_time(b"\x1b[", 0.06, b"A", 5, *SPLIT_UP) == [UP, UP]
    assert over_time(b"\x1b", 0.5, b"Ol") == [ESC, Key("O"), Key("l")]


def test_a_burst_that_fills_a_read_is_no_sign_of_a_slow_link():
    assert over_time(b"\x1b[A" * 1365 + b"\x1b", b"[A", 5, b"\x1b", 0.03)[-2:] == [UP, ESC]


def test_the_answers_survive_a_gap_anywhere():
    reply = b"\x1b[2;2R\x1bP>|tmux 3.4\x1b\\\x1b]11;rgb:ffff/ffff/ffff\x1b\\"
    answers = [BlockWidth(1), TmuxVersion(3, 4), Background(dark=False)]
    for cut in range(1, len(reply)):
        assert over_time(reply[:cut], 0.06, reply[cut:], 2, asked=True) == answers, cut


@pytest.mark.parametrize(
    ("delay", "seconds"), [("500", 0.5), (" 0 ", 0), ("", 0.3), ("-1", 0.3), ("soon", 0.3), ("9" * 99, 0.3)]
)
def test_escdelay_is_honoured_if_it_is_a_number(delay, seconds):
    decoder = Decoder("utf-8", {}, OVER_SSH | {"ESCDELAY": delay})
    decoder.feed(b"\x1b")
    assert decoder.deadline == seconds


@pytest.mark.parametrize("asked", [False, True])
def test_escdelay_is_kept_after_a_split_sequence(asked):
    arrivals = b"\x1b[", 0.06, b"A", b"\x1b", 0.02
    assert over_time(*arrivals, asked=asked) == [UP]
    assert over_time(*arrivals, asked=asked, environment={"ESCDELAY": "10"}) == [UP, ESC]


@pytest.mark.parametrize(
    ("start", "end", "meaning"),
    [
        (b"\x1b[", b"~", []),
        (b"\x1bO", b"P", []),
        (b"\x1b]", b"\x1b\\", []),
        (b"\x1b[200~", b"\x1b[201~", [Paste("2" * MAX_PASTE_LENGTH)]),
    ],
    ids=["control", "function key", "answer", "paste"],
)
def test_endless_input_takes_bounded_memory(start, end, meaning):
    decoder, chunk = Decoder("utf-8", {}, {}), b"2" * (1 << 14)
    tracemalloc.start()
    events = decoder.feed(start)
    for _ in range(3 * MAX_PASTE_LENGTH // len(chunk)):
        events += decoder.feed(chunk)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < (2 * MAX_PASTE_LENGTH if meaning else len(chunk))
    assert events + decoder.feed(end + b"f") == [*meaning, Key("f")]
