"""The words for the coach's report, as sections of rows that the screen and the command both show."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine.moves import Recording
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.clicks import WASTED_CLICKS, Habit
from sweeper_tui.training.coaching.comparing import FEWEST_FOR_PEERS, NAMEABLE, Peers
from sweeper_tui.training.coaching.findings import Subject
from sweeper_tui.training.coaching.losses import Cause, Loss
from sweeper_tui.training.coaching.movement import Shortcut
from sweeper_tui.training.coaching.report import (
    FEWEST_LOSSES,
    PERIOD,
    CauseCount,
    Count,
    Example,
    Keys,
    Losses,
    NoPeers,
    Past,
    Report,
    Time,
    Trend,
)
from sweeper_tui.training.coaching.turns import Part
from sweeper_tui.wording.explaining.pages import percent
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.learning.coaching import part_name
from sweeper_tui.wording.patterns import pattern_name
from sweeper_tui.wording.words import rough_time

# For each cause: its name, how it ends "Most often, ...", and what to do about it.
_CAUSES = {
    Cause.MISCOUNT: (
        N_("Miscounted number"),
        N_("you miscounted a number"),
        N_("One number showed that the cell was a mine. Count the mines around a number before you click."),
    ),
    Cause.WRONG_FLAG: (
        N_("Wrong flag, then a chord"),
        N_("you chorded beside a wrong flag"),
        N_(
            "A chord trusts your flags, and one was wrong. Flag a cell only when the numbers prove it a mine."
        ),
    ),
    Cause.MISSED_PATTERN: (
        N_("Missed pattern"),
        N_("you missed a pattern"),
        N_("Several numbers together showed that the cell was a mine."),
    ),
    Cause.NEAR_GUESS: (
        N_("Guess near a safe cell"),
        N_("you guessed with a safe cell near"),
        N_("A cell within two of your click could be proved safe. Look once more before you guess."),
    ),
    Cause.POOR_GUESS: (
        N_("Poor guess"),
        N_("you guessed when there was a safer cell"),
        N_(
            "A much safer cell was elsewhere on the board. When you are stuck, look at the other edges first."
        ),
    ),
    Cause.OPENING: (
        N_("Looking for an opening"),
        N_("you hit a mine while looking for an opening"),
        N_("Everyone loses some games in the first few clicks. Corners open an area most often."),
    ),
    Cause.LUCK: (
        N_("Plain luck"),
        N_("it was plain bad luck"),
        N_("You had to guess, and no guess was much safer. No-guess boards and fair rules spare you these."),
    ),
    Cause.UNJUDGED: (
        N_("Too hard to judge"),
        N_("the position was too hard to judge"),
        N_("The position was too hard for the solver to count."),
    ),
}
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
# For each habit: its name, and what it means.
_HABITS = {
    Habit.UNREADY_CHORDS: (
        N_("Chords too early"),
        N_("A chord does nothing until its number has just that many flags around it."),
    ),
    Habit.EMPTY_CHORDS: (
        N_("Chords with nothing to open"),
        N_("These numbers had no hidden cell left to open."),
    ),
    Habit.STRAY_CLICKS: (
        N_("Stray clicks"),
        N_("These clicks did nothing, such as opening a cell that was open already."),
    ),
    Habit.REMOVED_FLAGS: (
        N_("Flags taken off again"),
        N_("Each of these took two clicks and left the board as it was."),
    ),
    Habit.UNUSED_FLAGS: (
        N_("Flags that no chord used"),
        N_("You win without flagging every mine. A flag saves clicks only if you then chord beside it."),
    ),
    Habit.MISSED_CHORDS: (
        N_("Clicks a chord would save"),
        N_("You opened these cells one by one, when a chord, with one more flag at most, opened them all."),
    ),
    Habit.PATTERN_PAUSES: (
        N_("Pauses at patterns"),
        N_("These moves took more than one number to see, and over three times as long as an easy move."),
    ),
    Habit.NEAR_GUESSES: (
        N_("Needless risks"),
        N_("You guess about {count} times a game while a cell within two can be proved safe."),
    ),
}
_NO_PEERS = {
    NoPeers.LEVEL: N_("Classic Intermediate and Expert games are also set beside those of real players."),
    NoPeers.KEYS: N_("Mouse games are also set beside those of real players."),
    NoPeers.FEW_WINS: N_("From {count} wins on, you are set beside real players of your speed."),
    NoPeers.SPEED: N_("There are no real players of your speed on record to set you beside."),
}
# For each shortcut: the actions whose keys to name, and the advice.
_SHORTCUTS = {
    Shortcut.JUMP: (
        ("jump_left", "jump_right"),
        N_("Jumping five cells ({keys}) would save you most: {count} keys a game."),
    ),
    Shortcut.TAB: (
        ("next", "previous"),
        N_("Going to the next cell to solve ({keys}) would save you most: {count} keys a game."),
    ),
    Shortcut.DIAGONAL: (
        ("up_left", "up_right", "down_left", "down_right"),
        N_("Moving diagonally ({keys}) would save you most: {count} keys a game."),
    ),
}

KeyNames = Callable[..., str]
"""Names the player's keys for some actions, as `Keymap.label` does."""


class Tone(Enum):
    """How a figure should look."""

    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    BAD = auto()


Figure = tuple[str, Tone]
_BLANK: Figure = "", Tone.QUIET
_TONES = {Trend.IMPROVING: Tone.GOOD, Trend.WORSENING: Tone.BAD}


class Row(NamedTuple):
    """One finding."""

    subject: Cause | Subject
    name: str
    amount: float
    """What its bar shows, in the unit of its section."""
    figures: list[Figure]
    """One for each heading of its section."""
    text: str
    examples: Sequence[Example]
    stands_out: bool = False
    """Whether the section's answer points to it."""
    pattern: Pattern | None = None
    """The one to practise."""
    loss: Loss | None = None
    """The position to show."""


class Section(NamedTuple):
    """One question, its answer, and the findings behind that."""

    title: str
    basis: str
    """The games that it goes by."""
    answer: str
    headings: Sequence[str] = ()
    rows: Sequence[Row] = ()
    total: tuple[str, list[Figure]] | None = None
    """A last line of the table, with a name and figures."""
    note: str = ""
    """A remark under the table."""


def sections(report: Report, key_names: KeyNames) -> list[Section]:
    found = [_losses(report.losses), _time(report.time)]
    if report.time and (report.keys or report.counts):
        found.append(_counts(report, _time_basis(report.time), key_names))
    return found


def no_games_text() -> str:
    return _("The coach has no games to study yet. Finish a few without hints, or import some replays.")


def example_text(row: Row, number: int, game: Recording) -> str:
    """The note on one of a row's examples, counted from 0, which is a moment in this game."""
    text = _("{finding}: example {number} of {count}.")
    text = text.format(finding=row.name, number=number + 1, count=len(row.examples))
    move = row.examples[number].move
    is_about_time = isinstance(row.subject, Part | Pattern) or row.subject is Habit.PATTERN_PAUSES
    if not (move and is_about_time):
        return text
    ms = game.moves[move].time_ms - game.moves[move - 1].time_ms
    return sentences(text, _("This move took you {time}.").format(time=rough_time(ms)))


def _lately() -> str:
    """The heading over changes."""
    return _("Last {count}").format(count=PERIOD)


def _often(per_game: float) -> str:
    return f"{per_game:.1f}" if per_game < 100 else f"{per_game:.0f}"


# Why do I lose?


def _losses(losses: Losses) -> Section:
    rows = [_cause_row(cause, is_first=cause is losses.causes[0]) for cause in losses.causes]
    if losses.near_guesses:
        rows.append(_near_guesses_row(losses.near_guesses, losses.survival, with_losses=bool(losses.causes)))
    if losses.lost:
        basis = ngettext("{lost} of {count} game lost", "{lost} of {count} games lost", losses.games)
    else:
        basis = ngettext("{count} win", "{count} wins", losses.games)
    basis = basis.format(lost=f"{losses.lost:,}", count=f"{losses.games:,}")
    return Section(_("Why do I lose?"), basis, _losses_answer(losses), rows=rows)


def _losses_answer(losses: Losses) -> str:
    if not losses.lost:
        return _("These games are all wins, so they can't show why you lose, or how often.")
    if not losses.causes:
        return _("It takes {count} losses to tell.").format(count=FEWEST_LOSSES)
    answer = _("Most often, {cause}.").format(cause=_(_CAUSES[losses.causes[0].cause][1]))
    avoidable = sum(len(each.examples) for each in losses.causes if each.cause.is_avoidable)
    if avoidable == losses.lost:
        return sentences(answer, _("You could have avoided them all."))
    share = _("You could have avoided {count} of the {lost}.").format(count=avoidable, lost=losses.lost)
    return sentences(answer, share if avoidable else "")


def _cause_row(found: CauseCount, *, is_first: bool) -> Row:
    name, _ending, advice = _CAUSES[found.cause]
    loss, detail = found.latest, ""
    if found.pattern:
        detail = _("The pattern that you miss most is {pattern}.").format(pattern=pattern_name(found.pattern))
    elif found.cause is Cause.POOR_GUESS and loss.risk is not None and loss.least_risk is not None:
        detail = _("Your last had a {chance} chance of being safe, and the best had {best}.").format(
            chance=percent(1 - loss.risk), best=percent(1 - loss.least_risk)
        )
    return Row(
        found.cause,
        _(name),
        amount=len(found.examples),
        figures=[(str(len(found.examples)), Tone.PLAIN)],
        text=sentences(_(advice), detail),
        examples=found.examples,
        stands_out=is_first,
        pattern=found.pattern,
        loss=loss,
    )


def _near_guesses_row(count: Count, survival: float | None, *, with_losses: bool) -> Row:
    name, text = _HABITS[Habit.NEAR_GUESSES]
    risk = ""
    if survival is not None:
        risk = _("That gives away {share} of your chance of winning.").format(share=percent(1 - survival))
    change, _tone = _trend(count.trend, count.periods)
    lately = _("Lately they went {change}.").format(change=change) if change else ""
    figure = _("{count} a game").format(count=_often(count.per_game))
    return Row(
        Habit.NEAR_GUESSES,
        _(name),
        amount=0,
        figures=[(figure, Tone.QUIET if with_losses else Tone.PLAIN)],
        text=sentences(_(text).format(count=_often(count.per_game)), risk, lately),
        examples=count.examples,
    )


# Where does my time go?


def _time(spent: Time | None) -> Section:
    title = _("Where does my time go?")
    if spent is None:
        return Section(title, "", _("No game has lasted long enough to tell."))
    peers = spent.peers if isinstance(spent.peers, Peers) else None
    headings, total = [_("You")], [(rough_time(spent.split.ms), Tone.PLAIN)]
    if peers:
        headings.append(_("vs same speed"))
        total.append(_BLANK)
    if peers and peers.faster:
        more_ms = sum(peers.faster.values())
        headings.append(_("vs {share} faster").format(share=percent(more_ms / spent.split.ms)))
        total.append((_signed(more_ms), Tone.PLAIN))
    past = spent.past if spent.past and (spent.past.changes or spent.past.change_ms) else None
    if past:
        headings.append(_lately())
        total.append(_change(past.change_ms))
    rows = [_part_row(part, spent, peers, past) for part in Part]
    return Section(
        title,
        basis=_time_basis(spent),
        answer=_time_answer(spent, peers),
        headings=headings if len(headings) > 1 else [],
        rows=rows,
        total=(_("A whole game"), total),
        note=_past_text(spent.past),
    )


def _time_basis(spent: Time) -> str:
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
    return (_signed(ms), Tone.BAD if ms > 0 else Tone.GOOD) if ms else _BLANK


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


# Counts.


def _counts(report: Report, basis: str, key_names: KeyNames) -> Section:
    rows = [_count_row(count) for count in report.counts]
    if report.keys:
        rows.append(_keys_row(report.keys, key_names))
    rows.sort(key=lambda row: -row.amount)
    headings = [_("A game"), _lately()]
    if all(row.figures[1] == _BLANK for row in rows):
        headings, rows = headings[:1], [row._replace(figures=row.figures[:1]) for row in rows]
    answer = _shortcut_text(report.keys, key_names) if report.keys else ""
    if not answer:
        rows[0] = rows[0]._replace(stands_out=True)
    if (wasted := round(sum(row.amount for row in rows if row.subject in WASTED_CLICKS))) > 1:
        answer = sentences(answer, _("About {count} clicks a game change nothing.").format(count=wasted))
    return Section(_("What could I do without?"), basis, answer, headings, rows)


def _trend(trend: Trend, periods: tuple[float, float] | None) -> Figure:
    """The count before and now, if it has really changed."""
    if trend not in _TONES or periods is None:
        return _BLANK
    before, after = map(_often, periods)
    return _("from {before} to {after}").format(before=before, after=after), _TONES[trend]


def _count_row(count: Count) -> Row:
    pattern = count.subject if isinstance(count.subject, Pattern) else None
    if isinstance(count.subject, Pattern):
        name = _("Pauses at {pattern}").format(pattern=pattern_name(count.subject))
        text = _("You pause at this pattern more often than at your others.")
    else:
        name, text = map(_, _HABITS[count.subject])
    figures = [(_often(count.per_game), Tone.PLAIN), _trend(count.trend, count.periods)]
    return Row(count.subject, name, count.per_game, figures, text, count.examples, pattern=pattern)


def _keys_row(keys: Keys, key_names: KeyNames) -> Row:
    spare = keys.pressed - keys.fewest
    text = _("You press {pressed} movement keys a game. With jumps, {tab} and diagonals, {fewest} would do.")
    return Row(
        Habit.SPARE_KEYS,
        _("Spare movement keys"),
        amount=spare,
        figures=[(_often(spare), Tone.PLAIN), _trend(keys.trend, keys.periods)],
        text=text.format(pressed=f"{keys.pressed:.0f}", fewest=f"{keys.fewest:.0f}", tab=key_names("next")),
        examples=keys.examples,
        stands_out=keys.best_shortcut is not None,
    )


def _shortcut_text(keys: Keys, key_names: KeyNames) -> str:
    if keys.best_shortcut is None:
        return ""
    actions, text = _SHORTCUTS[keys.best_shortcut]
    return _(text).format(keys=key_names(*actions), count=f"{keys.saving:.0f}")
