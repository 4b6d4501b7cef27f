"""A game in a process of its own: `python -m tests.storage.child FOLDER NAME WINS [upgrade]`.

It prints `ready`, waits for a line of input, and then prints each win's time once its screen calls it saved.
"""

import shutil
import sys
from pathlib import Path

from sweeper_tui.screens.play import result  # noqa: F401  (so that no time goes on imports after `ready`)
from sweeper_tui.storage import schema
from tests.driver import Player
from tests.storage.stock import BOARD

# What a later version might do. It outgrows the cache, so that the file changes before the commit.
UPGRADE = """PRAGMA cache_size = 1;
CREATE TABLE moved AS SELECT *, zeroblob(50000) AS ballast FROM replays;
DELETE FROM replays;
INSERT INTO replays (game_id, field, moves) SELECT game_id, field, moves FROM moved;
DROP TABLE moved;
CREATE TABLE upgraded (id INTEGER);
"""


def main(folder, name, wins, upgrade=None):
    if upgrade:
        schema.VERSION += 1
        schema.MIGRATIONS = shutil.copytree(schema.MIGRATIONS, Path(folder, "migrations"))
        (schema.MIGRATIONS / f"{schema.VERSION}.sql").write_text(UPGRADE)
    print("ready", flush=True)
    sys.stdin.readline()
    player = Player(Path(folder), name=name)
    for seconds in range(1, int(wins) + 1):
        if "Not saved yet" not in player.play(BOARD).win(seconds).prose:
            print(player.screen.session.elapsed_ms, flush=True)
    player.quit()
    for farewell in player.notices.at_exit:
        print(farewell, file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
