"""How a game declares its commands, in `app/games/NAME/__init__.py`, which imports nothing else."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Command(NamedTuple):
    """A command, whose module has `add_arguments(parser)` and `run(args)` and is loaded to run."""

    module: str
    summary: str
    prints_json: bool = False  # it takes --json
    writes_pdf: bool = False  # it takes --out, and Qt is started for it


class GameCommands(NamedTuple):
    """All that one game adds to the command line."""

    commands: Mapping[str, Command] = {}
    # For `sandlot card`. From a `Season` and "batter" or "pitcher", it gives the card as a JSON
    # object and as text.
    card_maker: Callable[[Any, Any], tuple[dict[str, Any], str]] | None = None
    examples: tuple[str, ...] = ()  # for `sandlot --help`
