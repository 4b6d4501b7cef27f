"""What a screen reader is sent."""

from tests.terminal.console import GAME, RIGHT, Console


def test_each_message_is_sent_whole_and_before_the_board_s_changes(tmp_path):
    settings = tmp_path / "reader.toml"
    settings.write_text("screen_reader = true\n")
    game = Console([*GAME, "--level", "beginner", "--config", settings]).shows("Open any cell", "q menu")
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
