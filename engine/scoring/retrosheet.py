"""Games as Retrosheet event files, with the team and roster files that go with them."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date, timedelta
from pathlib import Path
from typing import Any, Final

from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.files import make_folder, replacing
from engine.scoring.retrosheet_folder import (
    ENCODING,
    UNFINISHED,
    games_in,
    lines_in,
    plays_in,
    renumbered,
)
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


class RetrosheetExport:
    """Add each game, and then write them all.

    With `adding_to`, the games, teams and players that are in that folder stay. A game that is
    there already, finished or not, is replaced.
    """

    def __init__(self, adding_to: Path | None = None) -> None:
        self._folder, self._register = adding_to, Register(adding_to)
        self._event_files: dict[str, list[list[str]]] = {}  # by name: each game's records
        self._added: list[tuple[int, list[str], GameAccount]] = []  # each with its year

    def add(self, timeline: Timeline[Any], played: date) -> None:
        if timeline.leaderboard:
            raise SandlotError(
                "this game has no fixed teams, since its sides are dealt again every inning, "
                "and Retrosheet's format needs two"
            )
        book = Scorebook.of(timeline)
        if not any(half.boxes for half in book.halves):
            raise SandlotError("nobody has batted yet, so there is no play to export")
        account = GameAccount(book, timeline.game.notation(timeline.rules), self._register)
        home = account.clubs[HOME].code
        games = self._event_file(f"{played.year}{home}.EV{_LEAGUE}")
        comments = [f"Sandlot: {plain(timeline.game.title)}"]
        if self._folder:
            comments.append(f"Seed {timeline.seed}")
            marks = {f'com,"{comment}"' for comment in comments}
            games[:] = [game for game in games if not _same_game(game, account, marks, played)]
        day, number = _book_a_day(games, home, played)
        if day != played:
            comments.append(f"Played on {played:%Y/%m/%d}, which had no game numbers left")
        games.append(list(_records(account, day, number, comments)))
        self._added.append((day.year, games[-1], account))

    @property
    def games(self) -> dict[str, GameAccount]:
        """By game id, in the order they were added."""
        return {records[0].removeprefix("id,"): account for _, records, account in self._added}

    def files(self) -> dict[str, list[str]]:
        """Each file's name and lines."""
        listings: defaultdict[str, list[str]] = defaultdict(list)
        seasons = {(year, c.code): c for year, _, account in self._added for c in account.clubs}
        for (year, code), club in seasons.items():
            # The name stands as the city too, since that is all that a box score prints.
            listings[f"TEAM{year}"].append(f"{code},{_LEAGUE},{club.name},{club.name}")
            listings[f"{code}{year}.ROS"] = [
                f"{player.id},{player.last},{player.first},?,?,{code},{player.position}"
                for player in club.roster.values()
            ]
        files = {
            name: [record for game in sorted(games) for record in game]
            for name, games in self._event_files.items()
        }
        for name, lines in listings.items():
            earlier = lines_in(self._folder / name) if self._folder else []
            by_code = {line.partition(",")[0]: line for line in (*lines, *earlier)}
            files[name] = sorted(by_code.values())
        return files

    def write(self, folder: Path) -> list[Path]:
        """No file is put in place until all have been written."""
        files = {folder / name: lines for name, lines in self.files().items()}
        make_folder(folder)
        with ExitStack() as stack:
            for path, lines in files.items():
                text = "".join(f"{line}\r\n" for line in lines)
                stack.enter_context(replacing(path)).write_bytes(text.encode(ENCODING))
        return list(files)

    def _event_file(self, name: str) -> list[list[str]]:
        if name not in self._event_files:
            self._event_files[name] = games_in(self._folder / name) if self._folder else []
        return self._event_files[name]


def _same_game(earlier: list[str], account: GameAccount, marks: set[str], played: date) -> bool:
    """Whether these records are of this game, whole or as it stood when it was unfinished."""
    if not {f"info,visteam,{account.clubs[AWAY].code}", *marks} <= set(earlier):
        return False
    before, now = plays_in(earlier), plays_in(account.records)
    if UNFINISHED in earlier:
        return before == now[: len(before)]
    return before == now and any(f"{played:%Y/%m/%d}" in record for record in earlier)


def _book_a_day(games: list[list[str]], home: str, played: date) -> tuple[date, int]:
    """A day and a number for one more game. A day's only game is 0, until it is joined."""
    by_id = {game[0].removeprefix("id,"): game for game in games}
    for day in _days_from(played):
        stem = f"{home}{day:%Y%m%d}"
        taken = {number for number in range(_GAMES_A_DAY + 1) if f"{stem}{number}" in by_id}
        if not taken:
            return day, 0
        if taken == {0}:
            by_id[f"{stem}0"][:] = renumbered(by_id[f"{stem}0"], f"{stem}1")
            return day, 2
        if free := set(range(1, _GAMES_A_DAY + 1)) - taken:
            return day, min(free)
    raise SandlotError("too many games at one team's home for one year; export fewer")


def _records(account: GameAccount, day: date, number: int, comments: list[str]) -> Iterator[str]:
    away, home = (club.code for club in account.clubs)
    yield f"id,{home}{day:%Y%m%d}{number}"
    yield "version,2"
    yield f"info,visteam,{away}"
    yield f"info,hometeam,{home}"
    yield f"info,date,{day:%Y/%m/%d}"
    yield f"info,number,{number}"
    yield from (f"info,{key},{value}" for key, value in _UNKNOWNS.items())
    yield from account.records
    yield from (f'com,"{comment}"' for comment in comments)
    yield from account.earned_runs()


def _days_from(day: date) -> Iterator[date]:
    """The rest of its year, and then back towards the start: a file holds one season."""
    for step in (1, -1):
        other = day
        while other.year == day.year:
            yield other
            other += timedelta(step)
