"""What a folder already holds of Retrosheet files, so that an export can add to it."""

from pathlib import Path
from typing import Final

from engine.files import read_limited

ENCODING: Final = "latin-1"  # ours are ASCII, and anyone else's bytes are written back unchanged
UNFINISHED: Final = 'com,"The game was not finished"'

_MOST_MEGABYTES: Final = 50


def lines_in(path: Path) -> list[str]:
    """Its lines that are not empty. A missing file has none."""
    if not path.is_file():
        return []
    data = read_limited(path, _MOST_MEGABYTES)
    return [line.decode(ENCODING) for line in data.splitlines() if line]


def games_in(path: Path) -> list[list[str]]:
    """The records of each game in an event file."""
    games: list[list[str]] = []
    for line in lines_in(path):
        if line.startswith("id,") or not games:
            games.append([])
        games[-1].append(line)
    return games


def renumbered(game: list[str], game_id: str) -> list[str]:
    number = f"info,number,{game_id[-1]}"
    return [f"id,{game_id}", *(number if r.startswith("info,number,") else r for r in game[1:])]


def plays_in(records: list[str]) -> list[str]:
    """What happened on each play, whoever was batting."""
    events = (record.rpartition(",")[2] for record in records if record.startswith("play,"))
    # A run can become earned later in its inning.
    return [event.replace("(UR)", "").replace("(TUR)", "") for event in events if event != "NP"]
