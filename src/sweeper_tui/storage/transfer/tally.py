"""What an import did with each thing that it read."""

from collections import Counter, defaultdict
from enum import Enum, auto

from sweeper_tui.records import Holdings, Player


class Fate(Enum):
    """What became of a game, a saved game or an exercise."""

    ADDED = auto()
    ADDED_AS_PRACTICE = auto()
    """It was ranked in the file, but clashes with a game here."""
    UPDATED = auto()
    """A saved game replaced an earlier state of itself."""
    CLAIMED = auto()
    """A stored replay went to the player given with `--name`."""
    ALREADY_STORED = auto()
    WENT_ANOTHER_WAY = auto()
    """A saved game that is saved here too, with other moves. The one here stays."""
    LEFT_OUT = auto()
    """It or its player had been deleted or thrown away here."""


class Tally:
    """The counts so far."""

    def __init__(self) -> None:
        self.new_players: set[str] = set()
        self.players_left_out = 0
        self.attempts_without_game = 0
        """At daily boards. The other database threw the game away or deleted it, but the attempt is spent."""
        self.joined: list[Player] = []
        """The players here whom an arriving namesake was said to be."""
        self.kept_apart: list[tuple[Player, Player]] = []
        """Each new player whose name got a number, and the player here who has that name."""
        self._by_fate: defaultdict[Fate, Counter[str]] = defaultdict(Counter)
        self._by_owner: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def count(self, what: str, fate: Fate, owner: str | None = None) -> None:
        """`what` is a field of `Holdings`, and `owner` is the id of the player who gained it, if one did."""
        self._by_fate[fate][what] += 1
        if owner:
            self._by_owner[owner][what] += 1

    def note_new_id(self, old: str, new: str) -> None:
        """Carry a guest's counts over to the id that they have as a player."""
        if old in self._by_owner:
            self._by_owner[new] += self._by_owner.pop(old)
        if old in self.new_players:
            self.new_players.remove(old)
            self.new_players.add(new)

    def total(self, *fates: Fate) -> Holdings:
        return Holdings(**sum((self._by_fate[fate] for fate in fates), Counter[str]()))

    def gains(self) -> dict[str, Holdings]:
        """What each player has gained, by id."""
        return {owner: Holdings(**counts) for owner, counts in self._by_owner.items()}
