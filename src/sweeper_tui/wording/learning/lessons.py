"""The lessons, as data. A test proves every answer.

A stage's words may hold the player's keys, as `{open}`, `{flag}`, `{tab}` or `{jump}`, and the numbers that
the stage is about, as `{first}` and `{second}`. Those take the colours that the numbers have on the board.
`{First}` and `{Second}` begin a sentence.
"""

from random import Random
from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.course.assignment import Task
from sweeper_tui.training.course.stock import deal
from sweeper_tui.training.course.units import CHORDS, CLICKS, GUESSING, KEYBOARD, PUZZLES_PER_UNIT, Part, Unit
from sweeper_tui.wording.i18n import N_

_COMPARE = N_("Compare {first} with {second}. Flag each mine that they prove, and open each safe cell.")


class Stage(NamedTuple):
    """One position, and what is said before, during and after it."""

    picture: str
    """As `Assignment` reads it."""
    pattern: Pattern | None = None
    ask: str = _COMPARE
    lead: tuple[str, ...] = ()
    """Pages that come before the question. They never give its answer."""
    after: str = ""
    """What the answer shows. Without it, a pattern's name and its reason from the book."""
    task: Task = Task.PROVE
    limit: int | None = None
    """The most keys or clicks."""


_FIRST_STEPS = (
    Stage(
        "....... .S..... ...*..* ....... ...*.*.",
        ask=N_(
            "Some of these cells hide mines. You win by opening all the others. "
            "Move to the marked cell and press {open}, or click it."
        ),
        after=N_("A blank cell has no mine around it, so its neighbours opened too."),
        task=Task.BEGIN,
    ),
    Stage(
        "ooooooo ooooOoo ooo*..* ooo.... ooo*.*.",
        ask="",
        after=N_(
            "A number counts the mines in the eight cells around it. "
            "So there is one mine among the three hidden cells that {first} touches."
        ),
        task=Task.READ,
    ),
    Stage(
        "ooooooo ooOoooo oooM..* ooo.... ooo*.*.",
        Pattern.ALL_MINES,
        ask=N_(
            "{First} touches only one hidden cell, at its corner, so that must be the mine. "
            "Put a flag on it: move there and press {flag}, or right-click it."
        ),
        after=N_("A flag marks a mine that you have found, so that you don't open it by mistake."),
    ),
    Stage(
        "ooooooo ooooooo ooOF..* oooS... ooo*.*.",
        Pattern.ALL_SAFE,
        N_("{First} touches your flag, so it has its mine. Its other hidden cell is safe: open it."),
        after=N_("Each cell that you open shows a new number, and so tells you more."),
    ),
    Stage(
        "ooooooo ooooooo oooF..* oooo... oooM.*.",
        Pattern.ALL_MINES,
        N_("Now on your own. Another number has only one hidden cell left. Find that mine and flag it."),
        after=N_("Find a mine, open what it makes safe, and look again. That is the whole game."),
    ),
    Stage(
        "ooooooo ooooOoo oooFSS* oooo... oooF.*.",
        Pattern.ALL_SAFE,
        N_(
            "Once a number has all its flags, one move opens the rest around it. That is a chord. "
            "Move onto {first} and press {open}, or click it."
        ),
        after=N_("A chord trusts your flags, so a wrong flag can set off a mine."),
        task=Task.CHORD,
    ),
    Stage(
        "oo**... oooo... oooo*.. oooo**. oooo... oo*....",
        ask=N_(
            "That is all you need. Now open every cell that isn't a mine. "
            "You won't have to guess anywhere on this board."
        ),
        after=N_("You won, and you know how to play."),
        task=Task.WIN,
    ),
)

_COUNTING = (
    Stage(
        "oooM..* ooOM... oooM.*.",
        Pattern.ALL_MINES,
        N_("Count the hidden cells that {first} touches. Which must be mines? Flag them."),
        after=N_("When a number touches only as many hidden cells as it shows, they are all mines."),
    ),
    Stage(
        "ooooS*. ooFOS.. ooooS*.",
        Pattern.ALL_SAFE,
        N_("Count the flags that {first} touches. Can it touch another mine? Open what is safe."),
        after=N_("When a number has all its mines, its other hidden cells are safe."),
    ),
    Stage(
        "oooooo. ooFOM*. oooooo*",
        Pattern.ALL_MINES,
        N_("{First} has one flag already, so it needs one more mine. Where is it? Flag it."),
        after=N_(
            "Ask two things of each number. Does it have all its mines? Must all its hidden cells be mines?"
        ),
    ),
)

_FLAG_AND_CHORD = N_("Flag the mines that {first} touches. Then chord: press {open} on it, or click it.")
_CHORDS = (
    Stage(
        "ooooS*. ooFOS.. ooooS*.",
        ask=N_(
            "{First} has all its mines flagged. Open its three safe cells with one chord: press {open} on it."
        ),
        after=N_("One move opened three cells. A chord works only when the flags match the number."),
        task=Task.CHORD,
    ),
    Stage(
        "*....*. oo*.*.. oo*SS.. oooOo.. ooooo*.",
        lead=(
            N_(
                "{First} has no flag yet. One of the 1s near it touches only one hidden cell. Can you see it?"
            ),
        ),
        ask=_FLAG_AND_CHORD,
        after=N_("Flag, then chord. That is the rhythm of a quick game."),
        task=Task.CHORD,
    ),
    Stage(
        "...*ooo ...Sooo ...SOoo ..*S*oo ..*.*oo",
        ask=_FLAG_AND_CHORD,
        after=N_("Flag only what a number proves. A chord beside a wrong flag opens a mine."),
        task=Task.CHORD,
    ),
)

_ONE_ONE = (
    Stage(
        "ooo.... ooo*..* oooS**. ooo..*. ooo**..",
        Pattern.ONE_ONE,
        lead=(
            N_(
                "Here no number decides anything by itself, so compare two. "
                "{First} and {second} both touch two hidden cells: call those the shared cells."
            ),
            N_(
                "The board's edge is the trick: {first} touches nothing but the shared cells. "
                "So one of the two is a mine, though you can't tell which."
            ),
        ),
        ask=N_(
            "{Second} touches that mine too, and it needs only one. "
            "So is its third hidden cell a mine, or safe? Flag it or open it."
        ),
        after=N_(
            "That is the 1-1 pattern. "
            "Along a straight wall of hidden cells, 1 and 1 from the edge make the third cell safe."
        ),
    ),
    Stage(
        "ooooooo ooooooo *.**S*. .*.....",
        Pattern.ONE_ONE,
        N_("The same idea, turned round. {First} is at the edge, beside {second}. Which cell is safe?"),
        after=N_("Look for a 1-1 wherever a wall meets the edge of the board."),
    ),
    Stage(
        "*.S.*. ooS*.. ooS..* .**... ....*.",
        Pattern.ONE_ONE_PLUS,
        N_("{First} has its mine in the shared cells. So what about the other cells that {second} touches?"),
        after=N_(
            "That is a wide 1-1. The shared cells give it its one mine, so all its other cells are safe."
        ),
    ),
)

_ONE_TWO = (
    Stage(
        "ooo...* ooo*... oooM... ooo..*. ooo*..*",
        Pattern.ONE_TWO,
        lead=(
            N_("{Second} touches both shared cells. So they can't both be mines: one is the most they hold."),
        ),
        ask=N_("{First} needs two mines, and can get only one from the shared cells. Where is the other?"),
        after=N_("That is the 1-2 pattern: along a wall, the cell past the 2 is a mine."),
    ),
    Stage(
        "*oooo.. .oooo*. .S*.M*. .*..... .*..**.",
        Pattern.ONE_TWO_C,
        lead=(
            N_("A 1-2 needs no edge. Here {second} and {first} each touch the shared cells, and one more."),
        ),
        ask=N_(
            "Of those two outer cells, one is a mine and one is safe. Flag the mine, and open the safe one."
        ),
        after=N_(
            "{First} needs its outer cell, and one mine in the shared cells. "
            "That gives {second} its mine, so the cell past the 1 is safe. This is a two-way 1-2."
        ),
    ),
)

_WALLS = (
    Stage(
        "oooS... oooM.*. oooS... oooM*.* oooS...",
        Pattern.ONE_TWO_ONE,
        lead=(N_("Read down the wall: 1, 2, 1. That is a 1-2 from the top, and another from the bottom."),),
        ask=N_("In a 1-2, the cell past the 2 is a mine. Flag both mines, and then open the safe cells."),
        after=N_("That is the 1-2-1. Remember it whole: the mines face the 1s, and the rest is safe."),
    ),
    Stage(
        "SooooS SSMMSS *..*.* .*....",
        Pattern.ONE_TWO_TWO_ONE,
        N_("Now 1, 2, 2, 1. Take it as a 1-2 from each end: flag the mines, and open the safe cells."),
        after=N_("That is the 1-2-2-1: the mines face the 2s, and the rest is safe."),
    ),
)

_REDUCTION = (
    Stage(
        "ooo.*.. ooo*... ooFS**. ooo**.* ooo....",
        Pattern.ONE_ONE,
        lead=(N_("{Second} has a flag already, so it needs only one more mine. It counts as a 1."),),
        ask=N_("Which pattern does it then make with {first}? Play what that proves."),
        after=N_("A 1-1 in disguise. Taking the flags away from the numbers is called reduction."),
    ),
    Stage(
        "...... ..*.** ..S*.M **oooF ..oooo",
        Pattern.ONE_TWO_C,
        N_("{First} has a flag. What does it count as? Compare it with {second}, and play what they prove."),
        after=N_("The 3 counts as a 2, so this was a 1-2."),
    ),
    Stage(
        "*.Sooo *.Mooo .*Sooo ..Mooo ..SoFo",
        Pattern.ONE_TWO_ONE,
        N_("Take the flag away from the coloured numbers. Which pattern is left? Play all of it."),
        after=N_(
            "The lower 2 counts as a 1, so this was a 1-2-1. In real games, most patterns hide like this."
        ),
    ),
)

_HOLES = (
    Stage(
        "ooo**. ooo.S. ooooS. ooo*S. ooo...",
        Pattern.H1,
        lead=(
            N_("You have opened one cell in a wall: a hole. It shows {second}, just in front of {first}."),
        ),
        ask=N_("{First} has its mine in the shared cells, one on each side of the hole. So what is safe?"),
        after=N_("That is a hole: when both numbers need the same, the three cells beyond are safe."),
    ),
    Stage("..*o.. ..ooo. **SSS* *.....", Pattern.H2),
    Stage("*S.*Fo .SooFo .S..oo ...*oo", Pattern.CORRIDOR),
)

_GAPS = (
    Stage(
        ".SS.oo .So*oo .SoooF ...... *..*..",
        Pattern.H3,
        lead=(
            N_("Two numbers need not be side by side. {First} and {second} share the cells between them."),
        ),
        ask=N_("{First} is at the edge, and touches only the shared cells. So what is safe?"),
    ),
    Stage("..SSS. *.ooo. *.o*.* *.Moo.", Pattern.ONE_TWO_APART),
)

_TRIANGLES = (
    Stage(
        "ooo*..* ooo.*S. ooFooS. oooF.S*",
        Pattern.T1,
        lead=(N_("{First} and {second} share three cells, in a triangle. The rule is the same as for two."),),
        ask=N_("Take the flags away, and each number needs one more mine. So what is safe?"),
    ),
    Stage("oooo..* oooo*S. ooFooS. ooF.*S.", Pattern.TWO_TWO),
    Stage(".**.... S.oo... Sooo.*. S*.M*..", Pattern.T2),
)

_GUESSING = (
    Stage(
        "*.*.*ooo .....ooo ....oFoo ..**oooo ....Fooo ....Fooo",
        lead=(
            N_(
                "Sometimes nothing can be proved, and you have to guess. The odds show each cell's chance "
                "of being a mine. In a game the {odds} key shows them, but the game is then unranked."
            ),
        ),
        ask=N_("The cells are far from equal. Open the one that is least likely to be a mine."),
        after=N_(
            "A small number with many hidden cells makes them safer than the cells far from any number."
        ),
        task=Task.GUESS,
    ),
    Stage(
        "*..ooooo .**ooooo ..*.**.* ..*..... *.*..... .*......",
        lead=(
            N_("Here the safest cells all have the same odds. A guess should also give you a way to go on."),
        ),
        ask=N_("A cell with no mine around it opens a whole area. Which cells have the fewest neighbours?"),
        after=N_("A corner has only three neighbours, so it is the likeliest to open an area."),
        task=Task.GUESS,
    ),
    Stage(
        "ooF..... ooF*.... ooo..... ooo.*.*. ooF*.... .**..**.",
        lead=(
            N_(
                "Look at the two cells with odds of 50%. Every cell that could tell them apart is a mine, "
                "so no number ever will. This 50/50 is sealed."
            ),
        ),
        ask=N_(
            "You could take this 50/50 now, or after all the rest. Which wastes less time? Make your guess."
        ),
        after=N_("Take a sealed 50/50 at once. Its odds never improve, and if it fails you lose less time."),
        task=Task.GUESS,
    ),
)

_MINE_COUNT = (
    Stage(
        "oo.SS*oo oo*SS.oo",
        Pattern.MINE_COUNT,
        lead=(N_("Near the end of a game, the counter at the top is a clue too. Here two mines are left."),),
        ask=N_("The 1s on the left need one mine, and those on the right another. So what is safe?"),
        after=N_("When the numbers use up all the mines that are left, every other cell is safe."),
    ),
    Stage(
        "oooo oFoo ooMS ooSS",
        Pattern.MINE_COUNT,
        N_("Only one mine is left to find. Where can it lie, and give every number what it needs?"),
        after=N_("Before you guess near the end of a game, always look at the counter."),
    ),
)

_KEYBOARD = (
    Stage(
        "oooooooooF..*.. @oooooooooS*... oooooooooF.*...",
        lead=(
            N_(
                "On the keyboard, most of a game goes on moving the cursor. "
                "Three shortcuts save most of that."
            ),
        ),
        ask=N_(
            "Press {jump} to jump five cells. That works in every direction. "
            "Open the marked cell in {limit} keys."
        ),
        after=N_("For a cell that is four away, jump and step back: two keys in place of four."),
        task=Task.KEYS,
        limit=3,
    ),
    Stage(
        "@oooooooooooooo ooooooooooooooo oooooooooooFS*. ooooooooooo.*..",
        ask=N_(
            "{tab} goes straight to the next hidden cell beside a number. "
            "Open the marked cell in {limit} keys."
        ),
        after=N_("With Shift it goes back. Use it when you have finished in one place."),
        task=Task.KEYS,
        limit=2,
    ),
    Stage(
        "oooM..* oo@M... oooM.*.",
        ask=N_(
            "On a number with no cell to spare, {flag} flags them all. Flag these three mines with one key."
        ),
        after=N_("So stay on the numbers: {flag} flags around one, and {open} chords it. You move far less."),
        task=Task.KEYS,
        limit=1,
    ),
)

_CLICKS = (
    Stage(
        "ooooS*. oo*OS.. ooooS*.",
        lead=(
            N_(
                "A quick game is one with few clicks. "
                "You never have to flag, so each flag must pay for itself."
            ),
        ),
        ask=N_("{First} touches three safe cells. Open all three in {limit} clicks."),
        after=N_("A flag and a chord cost two clicks, so they pay when they open three cells or more."),
        task=Task.CLICKS,
        limit=2,
    ),
    Stage(
        "oooooo. oo*oS*. oooOS.. oo*oo*.",
        ask=N_("{First} touches two mines and two safe cells. Open the safe ones in {limit} clicks."),
        after=N_("Two flags and a chord would have cost three. Leave a mine unflagged if no chord needs it."),
        task=Task.CLICKS,
        limit=2,
    ),
    Stage(
        "*SoooS* .SO*OS. *SoooS*",
        ask=N_("Each coloured number touches three safe cells. Open all six in {limit} clicks."),
        after=N_("The best flags serve several chords. The fewest clicks that clear a board are its par."),
        task=Task.CLICKS,
        limit=3,
    ),
)

LESSONS = {
    "first-steps": _FIRST_STEPS,
    "counting": _COUNTING,
    "chords": _CHORDS,
    "1-1": _ONE_ONE,
    "1-2": _ONE_TWO,
    "walls": _WALLS,
    "reduction": _REDUCTION,
    "holes": _HOLES,
    "gaps": _GAPS,
    "triangles": _TRIANGLES,
    "guessing": _GUESSING,
    "mine-count": _MINE_COUNT,
    "keyboard": _KEYBOARD,
    "clicks": _CLICKS,
    "three-numbers": (
        Stage("So*ooS SS.*.S *..*.. .*...*", Pattern.SPLIT),
        Stage(".oooo.. *oooo*. S.*M.*. ....... **...*.", Pattern.SUM),
    ),
    "more-triangles": (
        Stage(".*SSS. ..*o*. ...ooo ..MFoo", Pattern.T3),
        Stage("*.**.. *S*oM* .Sooo* .S*.M.", Pattern.T4),
        Stage(".*.*... *Moo... *.o*.** .ooo.*. .SSS...", Pattern.T5),
    ),
    "plus": (
        Stage("*MFooo .MooFo .M*.oo .*.*oo", Pattern.ONE_TWO_PLUS),
        Stage("*.*.*.* *S*.M.. *oooM.* .oooM.. *..*...", Pattern.ONE_TWO_C_PLUS),
    ),
    "chains": (
        Stage("oo.SS.* oo*o..* oooo*.* oo.oM*. oo*....", Pattern.T_PATTERN),
        Stage("o*o.o*oS o.o*o.oS .*.*...* ..*.**..", Pattern.CHAIN),
    ),
    "corners": (
        Stage("*oooo** .oooo.* M*.S*.. .....** .....*.", Pattern.CORNER_131),
        Stage("ooFM.. ooo**. Foo... M*.S..", Pattern.CORNER_222),
    ),
}
"""Each unit's stages, by its key."""

# The puzzles that the puzzle screen can't set, and the boards that ask for more than proofs.
OWN_PUZZLES = {
    CHORDS: (Task.CHORD, _FLAG_AND_CHORD),
    GUESSING: (Task.GUESS, N_("Nothing can be proved safe here. Make the best guess.")),
    KEYBOARD: (Task.KEYS, N_("Open the marked cell in {limit} keys or fewer.")),
}
_BOARDS = {
    CHORDS: (Task.CHORD, N_("Clear this board with flags and chords alone.")),
    GUESSING: (Task.PROVE, N_("Clear this board. Guess only when you must: here, a good guess never fails.")),
    KEYBOARD: (Task.KEYS, N_("Clear this board on the keyboard, in as few keys as you can.")),
    CLICKS: (Task.CLICKS, N_("Clear this board in {limit} clicks or fewer. That takes a chord or two.")),
}
_USUAL_BOARD = Task.PROVE, N_("Open every safe cell. You will need what you have just learned, and no guess.")


def stages(unit: Unit, part: Part, random: Random) -> list[Stage]:
    """What a part of a unit is made of. Its puzzles must be among `OWN_PUZZLES`."""
    if part is Part.LESSON:
        return list(LESSONS[unit.key])
    task, ask = OWN_PUZZLES[unit] if part is Part.PUZZLES else _BOARDS.get(unit, _USUAL_BOARD)
    dealt = deal(unit, part, PUZZLES_PER_UNIT if part is Part.PUZZLES else 1, random)
    return [Stage(picture, ask=ask, task=task, limit=limit) for picture, limit in dealt]
