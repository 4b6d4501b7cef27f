"""What a lesson, a unit's puzzle or a unit's board says as it is played."""

from collections.abc import Mapping, Sequence

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.engine.view import HIDDEN
from sweeper_tui.solver.explaining.hints import find_hint
from sweeper_tui.solver.explaining.spotting import proof_at
from sweeper_tui.solver.explaining.steps import Number, Step
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Family
from sweeper_tui.training.course.assignment import Assignment, Slip, Task
from sweeper_tui.training.course.guessing import GuessRule, good_guesses
from sweeper_tui.training.judging.verdict import judge_loss
from sweeper_tui.training.puzzles.refuting import layout_with_mine
from sweeper_tui.wording.endings import loss_pages
from sweeper_tui.wording.explaining.cell_words import numbers_phrase
from sweeper_tui.wording.explaining.hints import reason_pages, where_to_look
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.learning.lessons import Stage
from sweeper_tui.wording.learning.pattern_book import BOOK
from sweeper_tui.wording.patterns import pattern_label

_SLIPS = {
    Slip.ELSEWHERE: N_("In a real game you may start anywhere. Here, please open the marked cell."),
    Slip.LATER: N_("That is right too. Well seen! Leave it for later."),
    Slip.NOT_A_CHORD: N_("{cell} is safe, but open it with a chord, on a number that has all its flags."),
    Slip.BY_MOUSE: N_("This one is for the keyboard."),
    Slip.IS_A_MINE: N_("Careful: {cell} is a mine."),
    Slip.IS_SAFE: N_("{cell} is safe, so it needs no flag."),
    Slip.UNPROVED: N_("Nothing proves a mine on {cell} yet."),
    Slip.POOR_GUESS: N_("There is a better guess than {cell}."),
}
_GUESS_RULES = {
    GuessRule.SEALED: N_("No number will ever decide the 50/50 here, so take it at once."),
    GuessRule.CORNER: N_("Of the safest cells, a corner is the likeliest to open an area."),
    GuessRule.SAFEST: N_("Take the cell with the lowest odds."),
}
_TIPS = {
    Task.KEYS: N_(
        "Shift with an arrow jumps five cells, and {tab} goes to the next hidden cell beside a number."
    ),
    Task.CLICKS: N_(
        "Flag only for a chord that opens more cells than it costs clicks. Open the rest one by one."
    ),
}


class Teacher:
    """The pages for one stage. `keys` has the label of each key that its words may name."""

    def __init__(self, stage: Stage, assignment: Assignment, keys: Mapping[str, str]) -> None:
        self._stage, self._assignment = stage, assignment
        self._values: dict[str, object] = {**keys, "limit": stage.limit}
        self._scene = Page("")  # the colours of the stage, with no words yet
        if assignment.pointed_out:
            self._point_out(assignment.pointed_out)
        elif stage.pattern and stage.pattern.family is not Family.COUNTING:
            self._colour_both_sides(assignment.reason()[0])
        if stage.task in (Task.BEGIN, Task.KEYS):
            phrases = ((_("the marked cell"), Role.SAFE),)
            self._scene = self._scene._replace(safe=tuple(assignment.safe), phrases=phrases)

    def _point_out(self, cells: list[Cell]) -> None:
        game = self._assignment.game
        first = self._name("first", [Number(cells[0], game.number(cells[0]), 0, ())])
        around = [near for cell in cells for near in game.spec.neighbours(cell) if not game.is_open(near)]
        context = tuple((cell, Role.FIRST_OWN) for cell in around)
        self._scene = Page("", tuple(cells), context=context, phrases=((first, Role.FIRST),))

    def _colour_both_sides(self, step: Step) -> None:
        """As the step's own reason does, but without its answer."""
        phrases = [(self._name("first", step.numbers), Role.FIRST), (_("shared cells"), Role.SHARED)]
        if step.others:
            phrases.append((self._name("second", step.others), Role.SECOND))
        self._scene = reason_pages([step])[-1]._replace(safe=(), mines=(), phrases=tuple(phrases))

    def _name(self, side: str, numbers: Sequence[Number]) -> str:
        phrase = numbers_phrase(numbers)
        self._values |= {side: phrase, side.capitalize(): phrase[0].upper() + phrase[1:]}
        return phrase

    def _page(self, *messages: str) -> Page:
        texts = (_(message).format(**self._values) for message in messages if message)
        return self._scene._replace(text=sentences(*texts))

    def lead(self) -> list[Page]:
        return [self._page(message) for message in self._stage.lead]

    def question(self) -> Page:
        """The cells that have been dealt with lose their colour."""
        page, game = self._page(self._stage.ask), self._assignment.game
        context = tuple(
            (cell, role)
            for cell, role in page.context
            if role is Role.SECOND or game.visible_at(cell) == HIDDEN
        )
        return page._replace(
            context=context, safe=tuple(cell for cell in page.safe if not game.is_open(cell))
        )

    def outcome(self) -> Page:
        """Once the question is answered."""
        stage, assignment = self._stage, self._assignment
        if assignment.is_over_limit:
            text = _("That took {spent}, and it can be done in {limit}.")
            return Page(sentences(text.format(spent=self.spent(), limit=stage.limit), self._tip().text))
        if stage.after:
            text = self._page(stage.after).text
        elif stage.pattern:
            text = sentences(pattern_label(stage.pattern), BOOK[stage.pattern].page().text)
        elif assignment.guess:
            text = _(_GUESS_RULES[good_guesses(assignment.analysis()).rule])
        else:
            text = _("Cleared!") if assignment.is_whole_board else ""
        return self.question()._replace(text=text, guess=assignment.guess)

    def spent(self) -> str:
        """The keys or the clicks so far."""
        count = self._assignment.spent
        if self._stage.task is Task.KEYS:
            return ngettext("{count} key", "{count} keys", count).format(count=count)
        return ngettext("{count} click", "{count} clicks", count).format(count=count)

    def hints(self) -> list[Page]:
        """Each gives away a little more."""
        assignment = self._assignment
        tip = [self._tip()] if assignment.task in _TIPS else []
        if tip and not assignment.is_whole_board:
            return tip
        if not assignment.is_answered and not assignment.analysis().safe:
            rule, cells = good_guesses(assignment.analysis())
            forced = Page(_("No cell can be proved safe, so you will have to guess."))
            return [forced, Page(_(_GUESS_RULES[rule]), guess=cells[0])]
        steps = assignment.reason()
        where = where_to_look(steps) if steps and not self._scene.clues else None
        return [*tip, *filter(None, [where]), *reason_pages(steps)]

    def objection(self, slip: Slip, move: Move) -> list[Page]:
        """Why a move was held back, and then any further pages of the reason."""
        position, cell = Position.of(self._assignment.game), move.board_cell
        if slip is Slip.UNPROVED and move.action is Action.OPEN:
            text = _("{cell} can't be proved safe. This layout fits every number, and has a mine there.")
            context = tuple((mine, Role.KNOWN_MINE) for mine in layout_with_mine(position, cell) or ())
            return [Page(text.format(cell=cell_name(cell)), mines=(cell,), context=context)]
        text = _(_SLIPS[slip]).format(cell=cell_name(cell))
        if slip is Slip.POOR_GUESS:
            return [Page(text), self.hints()[-1]]
        if slip in (Slip.IS_A_MINE, Slip.IS_SAFE):
            page = Page(text, mines=(cell,)) if slip is Slip.IS_A_MINE else Page(text, safe=(cell,))
            return _with_reason(page, reason_pages(proof_at(position, cell)))
        question = self.question()
        return [question._replace(text=sentences(text, question.text) if slip is Slip.LATER else text)]

    def loss(self) -> list[Page]:
        """For a mine that went off: the verdict and its reason, or an easier move if that takes a pattern."""
        game = self._assignment.game
        verdict = judge_loss(game)
        pattern = verdict.reason.pattern
        if verdict.reason.wrong_flags or (pattern and pattern.family is Family.COUNTING):
            return loss_pages(verdict, at_once=True)
        mine = game.exploded[0]
        steps = find_hint(GameEngine.on(verdict.field, game.moves[:-1]), mine).steps
        where = where_to_look(steps) or Page("")
        text = _("{cell} was a mine, and no number showed that by itself. There is a sure move.")
        return [
            where._replace(text=sentences(text.format(cell=cell_name(mine)), where.text)),
            *reason_pages(steps),
        ]

    def _tip(self) -> Page:
        return self._page(_TIPS[self._stage.task])


def _with_reason(objection: Page, reason: list[Page]) -> list[Page]:
    """A reason of one page is given at once."""
    if len(reason) == 1:
        return [reason[0]._replace(text=sentences(objection.text, reason[0].text))]
    return [objection, *reason]
