"""Games won, alone or against a rival on the same boards, with 95% intervals."""

from math import sqrt
from typing import NamedTuple

_Z_95 = 1.96


class Score(NamedTuple):
    """One player's games and wins, and the CPU time that they took."""

    games: int = 0
    wins: int = 0
    cpu_seconds: float = 0.0

    def plus(self, other: "Score") -> "Score":
        return Score(self.games + other.games, self.wins + other.wins, self.cpu_seconds + other.cpu_seconds)

    def interval(self) -> tuple[float, float]:
        """Wilson's interval for the win rate."""
        if not self.games:
            return 0.0, 1.0
        extra = _Z_95**2
        middle, games = self.wins + extra / 2, self.games + extra
        margin = _Z_95 * sqrt(self.wins * (self.games - self.wins) / self.games + extra / 4)
        return max((middle - margin) / games, 0), min((middle + margin) / games, 1)


class Contest(NamedTuple):
    """A player's score, beside a rival's on the same boards."""

    player: Score = Score()
    rival: Score = Score()
    """Empty if there is none."""
    both_won: int = 0
    first_loss: int | None = None
    """The first seed that the player lost, and that the rival won if there is one."""

    def plus(self, later: "Contest") -> "Contest":
        return Contest(
            self.player.plus(later.player),
            self.rival.plus(later.rival),
            self.both_won + later.both_won,
            later.first_loss if self.first_loss is None else self.first_loss,
        )

    @property
    def only_player_won(self) -> int:
        return self.player.wins - self.both_won

    @property
    def only_rival_won(self) -> int:
        return self.rival.wins - self.both_won

    @property
    def difference(self) -> float:
        """The player's win rate minus the rival's."""
        return (self.player.wins - self.rival.wins) / (self.player.games or 1)

    def interval(self) -> tuple[float, float]:
        """Agresti and Min's paired interval for the difference. Only boards that one side won widen it."""
        ahead, behind, games = self.only_player_won + 0.5, self.only_rival_won + 0.5, self.player.games + 2
        margin = _Z_95 * sqrt(ahead + behind - (ahead - behind) ** 2 / games)
        return max((ahead - behind - margin) / games, -1), min((ahead - behind + margin) / games, 1)
