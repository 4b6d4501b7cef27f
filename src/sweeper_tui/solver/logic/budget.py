"""A limit on work. Unlike a limit on time, it gives the same answer on every machine."""


class OutOfWorkError(Exception):
    """The budget is spent."""


class Budget:
    """Steps of work left. A step is a turn of an inner loop: a few million take a second."""

    __slots__ = ("left",)

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        """Pay for work before doing it. What can't be afforded isn't charged, so smaller jobs may go on."""
        if steps > self.left:
            raise OutOfWorkError
        self.left -= steps
