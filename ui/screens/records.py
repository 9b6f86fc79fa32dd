"""Putting the game in a record file on the table."""

from collections.abc import Callable
from contextlib import suppress

from engine.core.names import joined
from engine.errors import SandlotError
from engine.record_book.appearances import people_in
from saves.deleted import DeletedThings
from saves.games import SavedGame
from saves.people import PeopleStore
from saves.records import catch_up, held
from ui.kit import dialogs
from ui.screens.competitions.opening import load_game
from ui.screens.shell import Shell


def open_game(shell: Shell, record: SavedGame, play: Callable[[SavedGame], object]) -> None:
    """A game that the saves hold opens as that game. Any other counts for nobody, unless asked."""

    def bring_back(deletion: int) -> None:
        DeletedThings(shell.database).bring_back(deletion)
        open_game(shell, record, play)

    found = None
    with suppress(SandlotError):  # a record can be looked at without the saves
        found = held(shell.database, record)
    if not found:
        play(record)
        _offer_to_count(shell, record)
    elif deletion := found.deletion:
        detail = "Any competition that was deleted with it comes back too."
        answers = {"Bring it back": lambda: bring_back(deletion)}
        dialogs.ask(shell.current, "That game is among the deleted things.", detail, answers)
    else:
        saved = load_game(shell, shell.games.summary(found.game_id))
        if found.goes_further:
            catch_up(saved, record)
            shell.games.save(saved)
        play(saved)


def _offer_to_count(shell: Shell, saved: SavedGame) -> None:
    def count() -> None:
        for name in names:
            saved.cast[name] = store.welcome([name])[0].id
        shell.games.save(saved)

    if not (names := people_in(saved.match)):
        return
    store, detail = PeopleStore(shell.database), f"It names {joined(names)}."
    with suppress(SandlotError):  # the table says what is wrong with the saves
        known = store.named(names)
        if new := [name for name in names if name not in known]:
            detail += f" Counting it adds {joined(new)} to your people."
        question = "Should this game count in your record book?"
        dialogs.ask(shell.current.window(), question, detail, {"Count it": count}, "Just look")
