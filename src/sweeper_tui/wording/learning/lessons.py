"""The lessons, as data. A test proves every answer."""

from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.course.assignment import Goal
from sweeper_tui.wording.i18n import N_
from sweeper_tui.wording.learning.pattern_book import BOOK, REDUCTION, Entry


class Stage(NamedTuple):
    picture: str
    pattern: Pattern | None = None
    text: str = ""
    """`{open}` and `{flag}` stand for the player's keys."""
    goal: Goal = Goal.ANSWER
    example: Entry | None = None

    @property
    def shown_first(self) -> Entry | None:
        """A stage with nothing of its own to say is taught by its pattern's entry in the book."""
        return self.example or (BOOK[self.pattern] if self.pattern and not self.text else None)


class Lesson(NamedTuple):
    key: str
    """Stored, so it never changes."""
    title: str
    stages: tuple[Stage, ...]


FIRST_STEPS = Lesson(
    "first-steps",
    N_("First steps"),
    (
        Stage(
            "....... .S..... ...*..* ....... ...*.*.",
            text=N_(
                "Some of these cells hide mines. You win by opening all the others. "
                "Move to the marked cell and press {open}, or click it."
            ),
            goal=Goal.BEGIN,
        ),
        Stage(
            "ooooooo ooooOoo ooo*..* ooo.... ooo*.*.",
            text=N_(
                "A number counts the mines in the eight cells around it. "
                "So there is one mine among the three hidden cells that this 1 touches."
            ),
            goal=Goal.READ,
        ),
        Stage(
            "ooooooo ooOoooo oooM..* ooo.... ooo*.*.",
            Pattern.ALL_MINES,
            N_(
                "This 1 touches only one hidden cell, at its corner, so that must be a mine. "
                "Put a flag on it: move there and press {flag}, or right-click it."
            ),
        ),
        Stage(
            "ooooooo ooooooo ooOF..* oooS... ooo*.*.",
            Pattern.ALL_SAFE,
            N_("This 1 touches your flag, so it has its mine. Its other hidden cell is safe: open it."),
        ),
        Stage(
            "ooooooo ooooooo oooF..* oooo... oooM.*.",
            Pattern.ALL_MINES,
            N_("Now on your own. Another 1 has only one hidden cell left. Find that mine and flag it."),
        ),
        Stage(
            "ooooooo ooooOoo oooFSS* oooo... oooF.*.",
            Pattern.ALL_SAFE,
            N_(
                "Once a number has all its flags, one move opens the rest around it. That is a chord. "
                "Move onto this 1 and press {open}, or click it."
            ),
            Goal.CHORD,
        ),
        Stage(
            "oo**... oooo... oooo*.. oooo**. oooo... oo*....",
            text=N_(
                "That is all you need. Now open every cell that isn't a mine. "
                "You won't have to guess anywhere on this board."
            ),
            goal=Goal.WIN,
        ),
    ),
)

_REDUCE = N_("Take the flags away from the numbers, and a pattern that you know is left. Use it.")

LESSONS = (
    FIRST_STEPS,
    Lesson(
        "counting",
        N_("One number at a time"),
        (
            Stage("oooM..* oooM... oooM.*.", Pattern.ALL_MINES),
            Stage("ooooS.* ooFoS.. ooooS*.", Pattern.ALL_SAFE),
        ),
    ),
    Lesson(
        "two-numbers",
        N_("Two numbers: 1-1 and 1-2"),
        (
            Stage("ooo.... ooo*..* oooS**. ooo..*. ooo**..", Pattern.ONE_ONE),
            Stage("ooo...* ooo*... oooM... ooo..*. ooo*..*", Pattern.ONE_TWO),
            Stage("*oooo.. .oooo*. .S*.M*. .*..... .*..**.", Pattern.ONE_TWO_C),
        ),
    ),
    Lesson(
        "walls",
        N_("Along a wall: 1-2-1 and 1-2-2-1"),
        (
            Stage("oooS... oooM.*. oooS... oooM*.* oooS...", Pattern.ONE_TWO_ONE),
            Stage("SooooS SSMMSS *..*.* .*....", Pattern.ONE_TWO_TWO_ONE),
        ),
    ),
    Lesson(
        "reduction",
        N_("Reduction: take the flags away"),
        (
            Stage("*.Sooo *.Mooo .*Sooo ..Mooo ..SoFo", Pattern.ONE_TWO_ONE, example=REDUCTION),
            Stage("ooo.*.. ooo*... ooFS**. ooo**.* ooo....", Pattern.ONE_ONE, _REDUCE),
            Stage("...... ..*.** ..S*.M **oooF ..oooo", Pattern.ONE_TWO_C, _REDUCE),
        ),
    ),
    Lesson(
        "plus",
        N_("Several cells at once"),
        (
            Stage("oooo... ooFo*.. ooFSS.* ooFo*.. oooo..*", Pattern.ONE_ONE_PLUS),
            Stage("*MFooo .MooFo .M*.oo .*.*oo", Pattern.ONE_TWO_PLUS),
            Stage("*.*.*.* *S*.M.. *oooM.* .oooM.. *..*...", Pattern.ONE_TWO_C_PLUS),
        ),
    ),
    Lesson(
        "holes",
        N_("Holes"),
        (
            Stage("ooo**. ooo.S. ooooS. ooo*S. ooo...", Pattern.H1),
            Stage("..*o.. ..ooo. **SSS* *.....", Pattern.H2),
            Stage("*S.*Fo .SooFo .S..oo ...*oo", Pattern.CORRIDOR),
        ),
    ),
    Lesson(
        "gaps",
        N_("Across a gap"),
        (
            Stage(".SS.oo .So*oo .SoooF ...... *..*..", Pattern.H3),
            Stage("..SSS. *.ooo. *.o*.* *.Moo.", Pattern.ONE_TWO_APART),
        ),
    ),
    Lesson(
        "triangles",
        N_("Triangles"),
        (
            Stage("ooo*..* ooo.*S. ooFooS. oooF.S*", Pattern.T1),
            Stage("oooo..* oooo*S. ooFooS. ooF.*S.", Pattern.TWO_TWO),
            Stage(".**.... S.oo... Sooo.*. S*.M*..", Pattern.T2),
        ),
    ),
    Lesson(
        "more-triangles",
        N_("More triangles"),
        (
            Stage(".*SSS. ..*o*. ...ooo ..MFoo", Pattern.T3),
            Stage("*.**.. *S*oM* .Sooo* .S*.M.", Pattern.T4),
            Stage(".*.*... *Moo... *.o*.** .ooo.*. .SSS...", Pattern.T5),
        ),
    ),
    Lesson(
        "corners",
        N_("Corners"),
        (
            Stage("*oooo** .oooo.* M*.S*.. .....** .....*.", Pattern.CORNER_131),
            Stage("ooFM.. ooo**. Foo... M*.S..", Pattern.CORNER_222),
        ),
    ),
    Lesson(
        "three-numbers",
        N_("One number against two"),
        (
            Stage("So*ooS SS.*.S *..*.. .*...*", Pattern.SPLIT),
            Stage(".oooo.. *oooo*. S.*M.*. ....... **...*.", Pattern.SUM),
        ),
    ),
    Lesson(
        "chains",
        N_("Chains"),
        (
            Stage("oo.SS.* oo*o..* oooo*.* oo.oM*. oo*....", Pattern.T_PATTERN),
            Stage("o*o.o*oS o.o*o.oS .*.*...* ..*.**..", Pattern.CHAIN),
        ),
    ),
    Lesson(
        "mine-count",
        N_("Counting the last mines"),
        (
            Stage("oo.SS*oo oo*SS.oo", Pattern.MINE_COUNT),
            Stage(
                "oooo oFoo ooMS ooSS",
                Pattern.MINE_COUNT,
                N_("Only one mine is left to find. Where can it lie, and satisfy every number?"),
            ),
        ),
    ),
)
