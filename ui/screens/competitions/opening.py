"""A series begun from the new-game screen, and the ways back into any competition."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from engine.competition.competition import series_of
from engine.competition.words import Billing
from engine.errors import SandlotError
from engine.match import Match
from saves.casts import Cast
from saves.competitions import CompetitionStore
from saves.game_lists import Summary
from saves.games import SavedGame
from saves.people import PeopleStore
from saves.running import next_match, rejoin
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.shell import Shell


def new_series(shell: Shell, match: Match[Any], best_of: int) -> Callable[[], None]:
    """Store a series of these teams and seats, and give back how to put game 1 on the table."""
    store = CompetitionStore(shell.database)
    saved = store.create(series_of(match, best_of))
    first = next_match(shell.games, saved, saved.state.unplayed[0])
    first.computers, first.real_dice = match.computers, match.real_dice
    game = store.begin(saved, saved.state.unplayed[0], first)

    def begin() -> None:
        shell.push(CompetitionScreen(shell, saved), replace=True)
        shell.play(game)

    return begin


def open_competition(shell: Shell, competition_id: int, replace: bool = False) -> CompetitionScreen:
    screen = CompetitionScreen(shell, CompetitionStore(shell.database).load(competition_id))
    shell.push(screen, replace)
    return screen


def carry_on(shell: Shell, carried: SavedGame) -> None:
    """Put a game from other saves on the table, and back in its fixture if it had one."""
    guests: Cast = {name: None for name, person in carried.cast.items() if not person}
    game = SavedGame(carried.match, carried.title, copied=True, cast=guests)
    with suppress(SandlotError):  # its people come with it, though these saves may lack them
        PeopleStore(shell.database).welcome([name for name in carried.cast if name not in guests])
    if isinstance(carried.occasion, Billing):
        with suppress(SandlotError):  # it plays on, and the table says what is wrong with the saves
            store = CompetitionStore(shell.database)
            saved, game = rejoin(store, shell.games, carried.match, carried.occasion)
            shell.push(CompetitionScreen(shell, saved))
    shell.play(game)


def load_game(shell: Shell, game: Summary) -> SavedGame:
    """With what was at stake, if it counts in a competition."""
    if game.competition:
        store = CompetitionStore(shell.database)
        saved = store.load(game.competition)
        for number, entry in saved.entries.items():
            if entry.game_id == game.id and number in saved.state.fixtures:
                return store.game(saved, saved.state.fixtures[number])
    return shell.games.load(game.id)
