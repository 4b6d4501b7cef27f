"""The ways to begin a game."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.measures.starts import first_opened
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Category, Mode
from sweeper_tui.session.game import Session
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.session.rivals import Rival
from sweeper_tui.solver.fair.game import Game, check_fair
from sweeper_tui.solver.generating.generation import check_no_guess, generate


def new_game(player_context: PlayerContext, category: Category) -> Session:
    """A ranked game. There is only one daily board, so that category gets a no-guess game."""
    category = check_playable(
        category._replace(mode=Mode.NO_GUESS) if category.mode is Mode.DAILY else category
    )
    placement = _no_guess_placement(category) if category.mode is Mode.NO_GUESS else None
    session = Session(
        player_context,
        Game(*category.spec, placement=placement, fair=category.mode is Mode.FAIR),
        category,
        ranked=True,
    )
    session.slow_to_place = placement is not None
    return session


def practice(
    player_context: PlayerContext,
    field: Minefield,
    start: Cell | None = None,
    moves: Sequence[Move] = (),
    *,
    fair: bool = False,
) -> Session:
    """A known board, from the start or from after `moves`."""
    category = Category(field.spec, Mode.FAIR if fair else Mode.CLASSIC)
    session = Session(player_context, Game.on(field, moves, fair=fair), category, ranked=False, start=start)
    if moves and field.spec.contains(last := moves[-1].cell):
        session.cursor = last
    return session


def race(player_context: PlayerContext, rival: Rival) -> Session:
    """Practice on the rival's board, from the same cell and under the same rules."""
    session = practice(player_context, rival.field, rival.start, fair=rival.fair)
    session.rival = rival
    return session


def retry(session: Session) -> Session:
    """The same board again, as practice. A game in progress is thrown away, as its mines may now be seen."""
    field, category = session.game.field, session.category
    assert field is not None
    if session.in_progress:
        session.abandon()
    if session.rival:
        return race(session.player_context, session.rival)
    start = session.start or first_opened(field, session.game.moves)
    return Session(
        session.player_context,
        Game.on(field, fair=category.mode is Mode.FAIR),
        category,
        ranked=False,
        start=start,
    )


def usual_category(player_context: PlayerContext) -> Category:
    """The player's last size and rules, or classic rules if that size is beyond the others."""
    category = player_context.difficulty()
    try:
        return category if category.level and not category.grade else check_playable(category)
    except InputError:
        return Category(category.spec)


def check_playable(category: Category) -> Category:
    """The category itself. Raises `InputError` if its size is beyond its rules."""
    category.spec.checked()
    if category.mode is Mode.FAIR:
        check_fair(category.spec)
    elif category.mode is not Mode.CLASSIC:
        check_no_guess(category.spec, category.grade)
    return category


def _no_guess_placement(category: Category) -> Callable[[Cell], Minefield]:
    @lru_cache(maxsize=1)  # the first move is worked out ahead, and then made
    def placement(start: Cell) -> Minefield:
        return generate(*category.spec, start=start, no_guess=True, grade=category.grade)

    return placement
