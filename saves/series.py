"""Series. A series is nothing but its games, so undoing or deleting one corrects it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engine.competition.series import Series
from engine.core.dice import new_seed
from engine.core.teams import HOME
from engine.errors import SandlotError
from engine.match import Match
from engine.record_book.rematch import rematch
from saves.games import GameStore, SavedGame, SeriesPlace, Summary


class Standing(NamedTuple):
    games: Sequence[Summary]  # in the order in which they were begun
    series: Series
    names: tuple[str, str]  # of sides 0 and 1

    @classmethod
    def of(cls, games: Iterable[Summary]) -> "Standing":
        games = sorted(games, key=lambda game: game.id)
        first = games[0]
        winners = (_series_side(game, game.winner) for game in games if game.ending)
        names = (first.away, first.home) if first.host else (first.home, first.away)
        return cls(games, Series.of(first.best_of or 1, winners), names)

    @property
    def summary(self) -> str:
        if (winner := self.series.winner) is None:
            return self.series.summary(self.names)
        return f"{self.names[winner]} take the series {self.series.needed}–{min(self.series.wins)}"

    def as_after(self, game_id: int | None) -> "Standing":
        return self.of(game for game in self.games if game.id <= (game_id or 0))

    def caption(self, game_id: int | None) -> str:
        number = next(n for n, game in enumerate(self.games, 1) if game.id == game_id)
        of = f"Game {number}, best of {self.series.best_of}"
        return f"{of}: {self.summary}" if self.series.winners else of

    def next_game(self, store: GameStore) -> SavedGame:
        """The one left unfinished, or else a new one with the other side at home."""
        if self.series.over:
            raise SandlotError(f"The series is over. {self.summary}.")
        if unfinished := next((game for game in self.games if not game.ending), None):
            return store.load(unfinished.id)
        latest = store.load(self.games[-1].id)
        assert latest.series
        saved = SavedGame.new(rematch(latest.match, change_ends=True))
        saved.series, saved.follows = latest.series._replace(host=1 - latest.series.host), latest.id
        return saved


def open_series(match: Match[Any], best_of: int) -> SavedGame:
    if match.timeline.leaderboard:
        raise SandlotError("A series needs two fixed teams, and a mixer has none.")
    saved = SavedGame.new(match)
    saved.series = SeriesPlace(new_seed(), best_of, Series.host(1))
    return saved


def standing_of(store: GameStore, saved: SavedGame) -> Standing | None:
    """Of the series that a game is in, if it is in one."""
    games = store.in_series(saved.series.key) if saved.series else []
    return Standing.of(games) if any(game.id == saved.id for game in games) else None


def standings(games: Iterable[Summary]) -> dict[int, Standing]:
    """Of every series among these games, by key."""
    grouped: dict[int, list[Summary]] = {}
    for game in games:
        if game.series is not None:
            grouped.setdefault(game.series, []).append(game)
    return {key: Standing.of(each) for key, each in grouped.items()}


def to_continue(store: GameStore) -> tuple[Summary, Standing | None] | None:
    """The latest game that is unfinished; or, with its standing, whose series goes on."""
    games = store.unfinished_or_in_series()
    series = standings(games)
    for game in games:
        if not game.ending:
            return game, None
        if game.series is not None and not series[game.series].series.over:
            return game, series[game.series]
    return None


def _series_side(game: Summary, side: int | None) -> int | None:
    return None if side is None else int(bool(game.host) == (side == HOME))
