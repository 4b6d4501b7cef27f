"""Writing RAWVF, revision 6."""

from datetime import UTC, datetime

from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.replay import CLASSIC_LEVELS, PROGRAM, believable, safe_name
from sweeper_tui.formats.replays.mouse import CELL_PIXELS
from sweeper_tui.formats.replays.mouse_writing import as_events
from sweeper_tui.formats.replays.rawvf import INPUTS


def write(recording: Recording) -> bytes:
    field = recording.field
    game, events = as_events(recording)
    result = figures(game)
    header = {
        "RawVF_Version": "Rev6",
        "Program": PROGRAM,
        "Player": safe_name(recording.player),
        "Level": next((name for name, spec in CLASSIC_LEVELS.items() if spec == field.spec), "Custom"),
        "Width": field.width,
        "Height": field.height,
        "Mines": field.spec.mines,
        "Marks": "Off",
        "Time": f"{result.time_ms / 1000:.3f}",
        "BBBV": result.bbbv,
        "Mode": "Fair" if recording.fair else "Classic",
    }
    if played_at_ms := believable(recording.played_at_ms):
        header["Timestamp"] = datetime.fromtimestamp(played_at_ms / 1000, UTC).isoformat("T", "milliseconds")
    names: dict[int, str] = {kind: name.decode() for name, kind in INPUTS.items()}
    lines = [
        *(f"{key}: {value}" for key, value in header.items()),
        "Board:",
        str(field).replace(".", "0"),
        "Events:",
        *(
            f"{time_ms / 1000:.3f} {names[kind]} {x // CELL_PIXELS + 1} {y // CELL_PIXELS + 1} ({x} {y})"
            for kind, time_ms, x, y in events
        ),
    ]
    return "".join(f"{line}\n" for line in lines).encode()
