"""The commands that games add, by each game's key."""

from typing import Final

from app.games import commons, draft

GAME_COMMANDS: Final = {"commons": commons.COMMANDS, "draft": draft.COMMANDS}
