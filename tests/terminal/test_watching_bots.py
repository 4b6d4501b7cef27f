"""`sweeper autoplay --watch` through a real terminal."""

import re

BOT = "def play(text, mines):\n    return divmod(text.replace('\\n', '').index('.'), 9)\n"


def test_a_bots_game_plays_to_its_end_and_the_seed_is_left_on_screen(sweeper, tmp_path):
    (tmp_path / "first.py").write_text(BOT)
    bot = f"{tmp_path / 'first.py'}:play"
    replay = sweeper("autoplay", "--level", "beginner", "--seed", "5", "--bot", bot, "--watch").shows(
        "Replay"
    )
    replay.until(lambda: re.search(r"move ([2-9]|\d\d) of \1\b", replay.text))
    assert replay.send("q").exit_status() == 0
    assert replay.restored
    assert "from seed 5" in replay.text


def test_without_a_bot_our_solver_is_watched(sweeper):
    sweeper("autoplay", "--watch").shows("Replay", "Our solver", "Expert")
