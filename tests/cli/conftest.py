"""Running a command in this process."""

import json
from typing import NamedTuple

import pytest

from sweeper_tui.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def sweeper(capsys):
    def run(*arguments):
        return Ran(main(list(map(str, arguments))), *capsys.readouterr())

    return run
