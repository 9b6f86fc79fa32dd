"""How a game declares its commands, in its `commands/__init__.py`, which imports nothing else."""

from collections.abc import Mapping
from typing import NamedTuple


class Command(NamedTuple):
    """A command, whose module has `add_arguments(parser)` and `run(args)` and is loaded to run."""

    module: str
    summary: str
    prints_json: bool = False  # it takes --json
    writes_pdf: bool = False  # it takes --out, and Qt is started for it


class GameCommands(NamedTuple):
    """All that one game adds to the command line."""

    commands: Mapping[str, Command] = {}
    # For `sandlot card`, as `module:function`. From a `Season` and "batter" or "pitcher", it gives
    # the card as a JSON object and as text.
    card_maker: str = ""
    examples: tuple[str, ...] = ()  # for `sandlot --help`
