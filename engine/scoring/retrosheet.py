"""Games as Retrosheet event files, with the team and roster files that go with them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date, timedelta
from pathlib import Path
from typing import Any, Final, NamedTuple

from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.files import make_folder, replacing
from engine.scoring.retrosheet_game import GameAccount
from engine.scoring.retrosheet_names import Register, plain
from engine.scoring.scorebook import Scorebook

_GAMES_A_DAY: Final = 9  # a game's id has one digit to tell it from that day's others
_LEAGUE: Final = "A"
# Readers expect these, and each has the format's own value for "not known".
_UNKNOWNS: Final = {
    "site": "",
    "starttime": "0:00",
    "daynight": "unknown",
    "temp": "0",
    "winddir": "unknown",
    "windspeed": "-1",
    "fieldcond": "unknown",
    "precip": "unknown",
    "sky": "unknown",
    "timeofgame": "0",
    "attendance": "0",
}


class _ExportedGame(NamedTuple):
    """A game in an export, with the parts of its id."""

    home: str
    day: date
    number: int
    comments: list[str]
    account: GameAccount


class RetrosheetExport:
    """Add each game, and then write them all."""

    def __init__(self) -> None:
        self._register = Register()
        self._added: list[_ExportedGame] = []
        self._booked: Counter[tuple[str, date]] = Counter()

    def add(self, timeline: Timeline[Any], played: date) -> None:
        if not timeline.contest.has_sides:
            raise SandlotError(
                "this game has no fixed teams, since its sides are dealt again every inning, "
                "and Retrosheet's format needs two"
            )
        book = Scorebook.of(timeline)
        if not any(half.boxes for half in book.halves):
            raise SandlotError("nobody has batted yet, so there is no play to export")
        account = GameAccount(book, self._register)
        home = account.clubs[HOME].code
        day = next((d for d in _days_from(played) if self._booked[home, d] < _GAMES_A_DAY), None)
        if day is None:
            raise SandlotError("too many games at one team's home for one year; export fewer")
        self._booked[home, day] += 1
        comments = [f"Sandlot: {plain(timeline.game.title)}"]
        if day != played:
            comments.append(f"Played on {played:%Y/%m/%d}, which had no game numbers left")
        self._added.append(_ExportedGame(home, day, self._booked[home, day], comments, account))

    @property
    def games(self) -> dict[str, GameAccount]:
        """By game id, in the order they were added."""
        return {self._id(game): game.account for game in self._added}

    def files(self) -> dict[str, list[str]]:
        """Each file's name and lines."""
        files: defaultdict[str, list[str]] = defaultdict(list)
        for game in sorted(self._added, key=self._id):
            files[f"{game.day.year}{game.home}.EV{_LEAGUE}"] += self._records(game)
        seasons = {(g.day.year, club.code): club for g in self._added for club in g.account.clubs}
        for (year, code), club in sorted(seasons.items()):
            # The name stands as the city too, since that is all that a box score prints.
            files[f"TEAM{year}"].append(f"{code},{_LEAGUE},{club.name},{club.name}")
            files[f"{code}{year}.ROS"] = [
                f"{player.id},{player.last},{player.first},?,?,{code},{player.position}"
                for player in sorted(club.roster.values())
            ]
        return dict(files)

    def write(self, folder: Path) -> list[Path]:
        """No file is put in place until all have been written."""
        files = {folder / name: lines for name, lines in self.files().items()}
        make_folder(folder)
        with ExitStack() as stack:
            for path, lines in files.items():
                text = "".join(f"{line}\r\n" for line in lines)
                stack.enter_context(replacing(path)).write_bytes(text.encode("ascii"))
        return list(files)

    def _id(self, game: _ExportedGame) -> str:
        only_game = self._booked[game.home, game.day] == 1
        return f"{game.home}{game.day:%Y%m%d}{0 if only_game else game.number}"

    def _records(self, game: _ExportedGame) -> Iterator[str]:
        game_id = self._id(game)
        yield f"id,{game_id}"
        yield "version,2"
        yield f"info,visteam,{game.account.clubs[AWAY].code}"
        yield f"info,hometeam,{game.home}"
        yield f"info,date,{game.day:%Y/%m/%d}"
        yield f"info,number,{game_id[-1]}"
        yield from (f"info,{key},{value}" for key, value in _UNKNOWNS.items())
        yield from game.account.records
        yield from (f'com,"{comment}"' for comment in game.comments)
        yield from game.account.earned_runs()


def _days_from(day: date) -> Iterator[date]:
    """The rest of its year, and then back towards the start: a file holds one season."""
    for step in (1, -1):
        other = day
        while other.year == day.year:
            yield other
            other += timedelta(step)
