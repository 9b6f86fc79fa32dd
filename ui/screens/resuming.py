"""What Continue goes on with."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.core.names import isolated
from saves.competitions import CompetitionStore
from ui.screens.competitions.opening import open_competition
from ui.screens.shell import Shell


class Resumable(NamedTuple):
    """Something left unfinished: the words for it, and how to take it up again."""

    words: str
    resume: Callable[[], object]


def find_latest(shell: Shell) -> Resumable | None:
    """The game or the competition that was played last, of those that are not over."""
    game, store = shell.games.latest_unfinished(), CompetitionStore(shell.database)
    if (latest := next((each for each in store.summaries() if not each.trophy), None)) and (
        not game or game.competition == latest.id or game.save_order < latest.save_order
    ):
        people = store.people_in(latest.id) if latest.tier else []
        name = f"{isolated(people[0].name)}’s race" if len(people) == 1 else latest.name
        words = f"{name}: {latest.progress or 'A game is under way'}"
        return Resumable(words, partial(_go_on_with, shell, latest.id))
    if game:
        words = f"{game.title} · {game.standing}"
        return Resumable(words, lambda: shell.play(shell.games.load(game.id)))
    return None


def _go_on_with(shell: Shell, competition: int) -> None:
    open_competition(shell, competition).next_game()
