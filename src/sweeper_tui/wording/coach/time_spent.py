"""The coach's section on where the player's time goes."""

from sweeper_tui.training.coaching.comparing import FEWEST_FOR_PEERS, NAMEABLE, Peers
from sweeper_tui.training.coaching.report import (
    PERIOD,
    NoPeers,
    Past,
    Time,
)
from sweeper_tui.training.coaching.turns import Part
from sweeper_tui.wording.coach.rows import BLANK, Figure, Row, Section, Tone, lately_heading
from sweeper_tui.wording.coach.summary import part_name
from sweeper_tui.wording.explaining.pages import percent
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.words import rough_time

# For each part: how it is named in a sentence, and what it means.
_PARTS = {
    Part.MOVES: (
        N_("the number of moves"),
        N_("The moves that changed the board. With well chosen flags and chords, fewer clear it."),
    ),
    Part.HAND: (
        N_("hand speed"),
        N_("What a game would take if every move were as quick as your quick ones, {tap}."),
    ),
    Part.READING: (
        N_("reading numbers"),
        N_("The extra time that it takes you to see an easy move next to your last one."),
    ),
    Part.TRAVEL: (
        N_("travel"),
        N_("The extra time that it takes you to find and reach an easy move three or more cells away."),
    ),
    Part.HARD: (
        N_("hard moves"),
        N_("The extra time that you spend on moves that take a pattern or a guess."),
    ),
}
# How "Beside other players, you ..." ends, for a weak part and for a strong one.
_WEAK = {
    Part.MOVES: N_("make more moves"),
    Part.HAND: N_("have a slower hand"),
    Part.READING: N_("read numbers more slowly"),
    Part.TRAVEL: N_("travel more slowly"),
}
_STRONG = {
    Part.MOVES: N_("make fewer moves"),
    Part.HAND: N_("have a quicker hand"),
    Part.READING: N_("read numbers faster"),
    Part.TRAVEL: N_("travel faster"),
}
_NO_PEERS = {
    NoPeers.LEVEL: N_("Classic Intermediate and Expert games are also set beside those of real players."),
    NoPeers.KEYS: N_("Mouse games are also set beside those of real players."),
    NoPeers.FEW_WINS: N_("From {count} wins on, you are set beside real players of your speed."),
    NoPeers.SPEED: N_("There are no real players of your speed on record to set you beside."),
}


def time_section(spent: Time | None) -> Section:
    title = _("Where does my time go?")
    if spent is None:
        return Section(title, "", _("No game has lasted long enough to tell."))
    peers = spent.peers if isinstance(spent.peers, Peers) else None
    headings, total = [_("You")], [(rough_time(spent.split.ms), Tone.PLAIN)]
    if peers:
        headings.append(_("vs same speed"))
        total.append(BLANK)
    if peers and peers.faster:
        more_ms = sum(peers.faster.values())
        headings.append(_("vs {share} faster").format(share=percent(more_ms / spent.split.ms)))
        total.append((_signed(more_ms), Tone.PLAIN))
    past = spent.past if spent.past and (spent.past.changes or spent.past.change_ms) else None
    if past:
        headings.append(lately_heading())
        total.append(_change(past.change_ms))
    rows = [_part_row(part, spent, peers, past) for part in Part]
    return Section(
        title,
        basis=time_basis(spent),
        answer=_time_answer(spent, peers),
        headings=headings if len(headings) > 1 else [],
        rows=rows,
        total=(_("A whole game"), total),
        note=_past_text(spent.past),
    )


def time_basis(spent: Time) -> str:
    if spent.wins_only:
        text = ngettext("{count} win", "{count} wins", spent.games)
    else:
        text = ngettext("{count} game, won or lost", "{count} games, won or lost", spent.games)
    return text.format(count=f"{spent.games:,}")


def _signed(ms: float) -> str:
    return _("{seconds} s").format(
        seconds=f"{round(ms / 1000, 1) + 0:+.1f}"
    )  # adding 0 clears the sign of -0


def _change(ms: float) -> Figure:
    return (_signed(ms), Tone.BAD if ms > 0 else Tone.GOOD) if ms else BLANK


def _main_part(spent: Time, peers: Peers | None) -> Part:
    """The weak part, or else the widest gap to faster players, or else the longest part."""
    if peers and peers.weak:
        return peers.weak
    if peers and peers.faster:
        return max(NAMEABLE, key=peers.faster.__getitem__)
    # The hand is left out, as it takes about half of anyone's time.
    return max((Part.READING, Part.TRAVEL, Part.HARD), key=spent.split.spent_ms().__getitem__)


def _part_row(part: Part, spent: Time, peers: Peers | None, past: Past | None) -> Row:
    ms = spent.split.spent_ms().get(part, 0)
    figures = [(f"{spent.split.turns:.0f}" if part is Part.MOVES else rough_time(ms), Tone.PLAIN)]
    if peers:
        tone = {peers.weak: Tone.BAD, peers.strong: Tone.GOOD}.get(part, Tone.QUIET)
        figures.append((_signed(peers.same_speed[part]), tone))
    if peers and peers.faster:
        figures.append((_signed(peers.faster[part]), Tone.QUIET))
    if past:
        figures.append(_change(past.changes.get(part, 0)))
    return Row(
        part,
        part_name(part),
        amount=ms,
        figures=figures,
        text=_part_text(part, spent, peers),
        examples=spent.examples[part],
        stands_out=part is _main_part(spent, peers),
    )


def _part_text(part: Part, spent: Time, peers: Peers | None) -> str:
    meaning = _(_PARTS[part][1]).format(tap=_milliseconds(spent.split.tap_ms))
    if part is Part.MOVES and not spent.uses_chords:
        meaning = _("The moves that changed the board. A cell that an opening will uncover needs none.")
    others = ""
    if peers and part is Part.MOVES:
        others = _("Players of your speed and style make {count}.").format(count=f"{peers.typical.turns:.0f}")
    elif peers and part is Part.HAND:
        others = _("Players of your speed and style take {tap}.")
        others = others.format(tap=_milliseconds(peers.typical.tap_ms))
    elif isinstance(spent.peers, NoPeers) and part is Part.HAND:
        others = _(_NO_PEERS[spent.peers]).format(count=FEWEST_FOR_PEERS)
    return sentences(meaning, others)


def _milliseconds(ms: float) -> str:
    return _("{count} ms").format(count=f"{ms:,.0f}")


def _time_answer(spent: Time, peers: Peers | None) -> str:
    main = _(_PARTS[_main_part(spent, peers)][0])
    if peers is None:
        return _("Apart from making the moves, you spend most on {part}.").format(part=main)
    weak = _(_WEAK[peers.weak]) if peers.weak else ""
    strong = _(_STRONG[peers.strong]) if peers.strong else ""
    if weak and strong:
        text = _("Beside players of your speed and style, you {weak}, but {strong}.")
        return text.format(weak=weak, strong=strong)
    if weak or strong:
        text = _("Beside players of your speed and style, you {differ}.").format(differ=weak or strong)
    else:
        text = _("You spend it much as other players of your speed and style do.")
    if weak or not peers.faster:
        return text
    return sentences(text, _("Faster players differ from you most in {part}.").format(part=main))


def _past_text(past: Past | None) -> str:
    if past is None:
        return ""
    if past.change_ms < 0:
        text = _("Your last {count} games were {time} faster than {count} earlier ones.")
    elif past.change_ms > 0:
        text = _("Your last {count} games were {time} slower than {count} earlier ones.")
    else:
        text = _("Your last {count} games took about as long as {count} earlier ones.")
    return text.format(count=PERIOD, time=rough_time(abs(past.change_ms)))
