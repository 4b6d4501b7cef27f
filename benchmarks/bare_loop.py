"""The least that a Python curses Minesweeper could do: draw an Expert grid, and move a cursor over it."""

import curses


def play(window: curses.window) -> None:
    steps = {
        curses.KEY_UP: (-1, 0),
        curses.KEY_DOWN: (1, 0),
        curses.KEY_LEFT: (0, -1),
        curses.KEY_RIGHT: (0, 1),
    }
    curses.curs_set(0)
    row, column = 8, 15
    for line in range(16):
        window.addstr(line, 0, ". " * 30)
    window.addstr(20, 0, "q menu")
    while True:
        window.addstr(row, 2 * column, ".", curses.A_REVERSE)
        down, right = steps.get(window.getch(), (0, 0))
        window.addstr(row, 2 * column, ".")
        row, column = (row + down) % 16, (column + right) % 30


if __name__ == "__main__":
    curses.wrapper(play)
