"""Loading a user's bot, and running it apart from any other bot and from our own output."""

import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

from sweeper_tui.engine.errors import InputError

BotFunction = Callable[[str, int], object]

_STDOUT, _STDERR = 1, 2


class BotCode:
    """A bot's function, with the modules that it has imported from its own folder.

    Python knows a module by its name alone, so `new/bot.py` and `old/bot.py`, or a `logic.py` beside each,
    would be taken for one. Each bot's modules are therefore in `sys.modules` only while it is running.
    """

    def __init__(self, location: str, function_name: str) -> None:
        self._location = location
        folder, self._module_name = os.path.split(location.removesuffix(".py"))
        self._folder = os.path.abspath(folder)
        self._local_names = _importable_from(self._folder) - sys.modules.keys()
        self._modules: dict[str, ModuleType] = {}
        with self.running():
            module = self._import(is_file=bool(folder) or location.endswith(".py"))
        function = getattr(module, function_name, None)
        if not callable(function):
            file = getattr(module, "__file__", None) or self._module_name
            raise InputError("{file} has no function '{function}'.", file=file, function=function_name)
        self.function: BotFunction = function

    @contextmanager
    def running(self) -> Iterator[None]:
        """Inside this block, imports find the bot's own files, and all output goes to standard error."""
        sys.path.insert(0, self._folder)
        sys.modules.update(self._modules)
        others = sys.modules.keys() - self._modules.keys()
        try:
            with _output_to_stderr():
                yield
        finally:
            sys.path.remove(self._folder)
            for name in sys.modules.keys() - others:
                if name.partition(".")[0] in self._local_names:
                    self._modules[name] = sys.modules.pop(name)

    def _import(self, *, is_file: bool) -> ModuleType:
        name, file = self._module_name, Path(self._folder, f"{self._module_name}.py")
        if is_file and not (file.is_file() or file.with_suffix("").is_dir()):
            raise InputError("There is no module '{module}' here or installed.", module=self._location)
        try:
            # By its path, as a file such as `random.py` shares its name with a module that is loaded already.
            return _import_file(name, file) if file.is_file() else import_module(name)
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
                problem = InputError(
                    "There is no module '{module}' here or installed.", module=self._location
                )
            else:
                problem = InputError(
                    "'{module}' can't be imported: {error}",
                    module=self._location,
                    error=describe_error(error),
                )
            raise problem from None


@cache
def load(name: str) -> BotCode:
    """The bot called `MODULE:FUNCTION`, where the module may be a file's path. It is loaded only once."""
    location, _, function_name = name.rpartition(":")
    # In `C:\work\bot.py`, what follows the colon is no function.
    if not (os.path.basename(location) and function_name.isidentifier()):
        raise InputError("'{name}' is not a bot. Give MODULE:FUNCTION, like mybot:play.", name=name)
    return BotCode(location, function_name)


def _importable_from(folder: str) -> set[str]:
    """The names of the modules and packages in a folder. Any folder in it can be imported as a package."""
    subfolders = {path.name for path in Path(folder).glob("*") if path.is_dir()}
    return subfolders | {module.name for module in iter_modules([folder])}


def _import_file(name: str, file: Path) -> ModuleType:
    spec = spec_from_file_location(name, file)
    assert spec is not None
    assert spec.loader is not None
    module = module_from_spec(spec)
    sys.modules.setdefault(name, module)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _output_to_stderr() -> Iterator[None]:
    """Redirect standard output for Python, and also for any process that is started meanwhile."""
    stdout = sys.stdout
    stdout.flush()
    saved = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        stdout.flush()
        os.dup2(saved, _STDOUT)
        os.close(saved)


def describe_error(error: BaseException) -> str:
    """The error in one line, with the last place that it passed in the bot's own file."""
    text = " ".join(traceback.format_exception_only(error)[-1].split())
    if isinstance(error, SyntaxError):
        return f"{text} ({error.filename}:{error.lineno})"
    ours = os.path.dirname(__file__), import_module.__code__.co_filename, "<"
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)
    ]
    places = [
        f" ({frame.filename}:{frame.lineno})" for frame in frames if frame.filename == frames[0].filename
    ]
    return text + "".join(places[-1:])
