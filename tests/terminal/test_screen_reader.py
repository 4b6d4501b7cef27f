"""What a screen reader is sent."""

import pytest

from tests.terminal.console import GAME, RIGHT, Console


@pytest.mark.parametrize(("text", "options"), [("screen_reader = true", []), ("", ["--screen-reader"])])
def test_each_message_is_sent_whole_and_before_the_board_s_changes(tmp_path, text, options):
    settings = tmp_path / "reader.toml"
    settings.write_text(text)
    game = Console([*GAME, "--level", "beginner", "--config", settings, *options]).shows(
        "Open any cell", "q menu"
    )
    try:
        for name in ("E6", "E7"):
            game.send(RIGHT).shows(f"{name}: hidden.")
        game.until(lambda: (game.screen.cursor.y, game.screen.cursor.x) == game.points["E7"])
        assert b"E7: hidden." in game.output
        assert not game.screen.cursor.hidden
        game.send("f").until(lambda: game.board[4][6] == "F")
        assert game.output.rindex(b"E7: flagged. Mines left: 9.") < game.output.rindex(b"F")
    finally:
        game.close()
