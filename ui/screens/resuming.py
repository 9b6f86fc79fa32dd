"""What Continue goes on with."""

from collections.abc import Callable
from typing import NamedTuple

from saves.series import to_continue
from ui.screens.saved_games import standing
from ui.screens.shell import Shell


class Resumable(NamedTuple):
    """Something left unfinished: the words for it, and how to take it up again."""

    words: str
    resume: Callable[[], object]


def find_latest(shell: Shell) -> Resumable | None:
    games = shell.games
    if not (found := to_continue(games)):
        return None
    game, series = found
    if series:
        words = f"Game {series.series.next_game}, best of {series.series.best_of}\n{series.summary}"
        return Resumable(words, lambda: shell.play(series.next_game(games)))
    return Resumable(f"{game.title}\n{standing(game)}", lambda: shell.play(games.load(game.id)))
