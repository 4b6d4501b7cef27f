"""What ms-toollib makes of replay files. It runs in a process of its own, as a bad file can abort it."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path


def reports(paths: Iterable[Path]) -> list[dict]:
    """For each file, the figures under the keys of `sweeper inspect --json`."""
    # Imported here, since the benchmark times this file's start-up as ms-toollib's.
    import subprocess
    from tempfile import TemporaryDirectory

    command = [sys.executable, "-P", __file__, *map(str, paths)]
    # When it aborts, it leaves a log in the working folder.
    with TemporaryDirectory() as folder:
        result = subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=120, cwd=folder)
    return json.loads(result.stdout)


def report(path: str) -> dict:
    import ms_toollib as ms

    readers = {".avf": ms.AvfVideo, ".evf": ms.EvfVideo, ".mvf": ms.MvfVideo, ".rmv": ms.RmvVideo}
    video = readers[Path(path).suffix](path)
    video.parse()
    video.analyse()
    video.current_time = 1e8  # Its counters follow the playhead.
    board = [list(row) for row in video.board]
    return {
        "width": video.column,
        "height": video.row,
        "mines": video.mine_num,
        "won": video.is_completed,
        "time_ms": video.rtime_ms,
        "bbbv": ms.cal_bbbv(board),
        "bbbv_solved": video.bbbv_solved,
        "left": video.left,
        "right": video.right,
        "double": video.double,
        "openings": video.op,
        "islands": video.isl,
        "zini": ms.cal_zini(board),
    }


if __name__ == "__main__":
    print(json.dumps([report(path) for path in sys.argv[1:]]))
