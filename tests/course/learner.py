"""Playing the course as a learner would, by keys."""

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action
from sweeper_tui.screens.learn.lesson import LessonScreen
from sweeper_tui.solver.clicks.par import fewest_clicks
from sweeper_tui.training.course.assignment import Task
from sweeper_tui.training.course.guessing import good_guesses
from tests.puzzles.solver_at_keys import solve


def begin(player, title, part="Lesson"):
    player.stack.menu()
    return in_unit(player, title).choose(part)


def in_unit(player, title):
    return player.choose("Learn").press("down").choose(title)


def read_lead(player):
    for _page in player.screen.stage.lead:
        player.press("enter")
    return player


def steer(player, cell):
    """By jumps and arrows, each time with the key that gets nearest."""
    assignment = player.screen.assignment
    sizes = assignment.game.spec.height, assignment.game.spec.width
    for axis, keys in enumerate((("up", "down"), ("left", "right"))):
        while (at := assignment.cursor[axis]) != cell[axis]:
            gap, key = abs(cell[axis] - at), keys[cell[axis] > at]
            landing = min(max(at + (5 if cell[axis] > at else -5), 0), sizes[axis] - 1)
            player.press(f"shift+{key}" if abs(cell[axis] - landing) < gap - 1 else key)
    return player


def chord_towards(player, cell):
    """Flag the mines of a number beside the cell, and chord on it."""
    assignment = player.screen.assignment
    game, mines = assignment.game, assignment.analysis().mines
    for number in [*assignment.pointed_out, *filter(game.is_open, game.spec.neighbours(cell))]:
        around = [near for near in game.spec.neighbours(number) if near in mines]
        if len(around) == game.number(number):
            player.flag(*(cell_name(mine) for mine in around if game.visible_at(mine) != "F"))
            return player.open(cell_name(number))
    return None


def answer_stage(player):
    """From the stage's first page to what its answer shows."""
    assignment = read_lead(player).screen.assignment
    game, task = assignment.game, assignment.task
    if task is Task.KEYS and assignment.mines:
        player.press("f")
    elif task is Task.KEYS and assignment.limit == 2:
        player.press("tab", "space")
    elif task is Task.CLICKS and assignment.pointed_out and assignment.limit < len(assignment.safe):
        for number in assignment.pointed_out:
            assignment.pointed_out = [number]
            chord_towards(player, number)
    elif task is Task.CLICKS and assignment.is_whole_board:
        _follow_par(player)
    else:
        player.flag(*map(cell_name, assignment.mines))
    while not assignment.is_answered:
        cells = [cell for cell in assignment.safe if not game.is_open(cell)] or assignment.analysis().safe
        if task is Task.CHORD:
            assert any(chord_towards(player, cell) for cell in cells)
        else:
            steer(player, (cells or good_guesses(assignment.analysis()).cells)[0]).press("space")
    return player


def _follow_par(player):
    """Of the moves of a shortest route, always one that can be proved."""
    assignment = player.screen.assignment
    while not assignment.is_answered:
        route = fewest_clicks(assignment.game).moves
        provable = (move for move in route if not assignment.slip(move))
        move = next((move for move in provable if not assignment.game.fork().apply(move).refusal), None)
        cell = move.cell if move else assignment.analysis().safe[0]
        player.go(cell_name(cell)).press("f" if move and move.action is Action.FLAG else "space")


def finish_part(player, seconds=1):
    """Play the part that is on screen, and go on to whatever follows it."""
    screen = player.screen
    if isinstance(screen, LessonScreen):
        while player.screen is screen:
            answer_stage(player.wait(seconds))
            assert not screen.assignment.is_over_limit
            player.press("enter")
        return player
    for _puzzle in range(5):
        solve(player, seconds).press("enter")
    return player.press("enter")
