"""The process that `kills` kills. It says what it has been told is saved, a line at a time."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Final
from zlib import crc32

from engine.core.events import Step
from saves.database import Database
from saves.schema import pack

READY: Final = "ready"


def fingerprint(steps: Sequence[Step]) -> str:
    return f"{len(steps)}:{crc32(pack(steps))}"


def _say(*words: object) -> None:
    os.write(1, f"{' '.join(map(str, words))}\n".encode())  # in one piece, or not at all


def play(key: str) -> None:
    """A person presses the big button, and sometimes Undo, against the computer."""
    from msgspec.structs import replace
    from PySide6.QtWidgets import QApplication

    from engine.core.game import Level
    from engine.core.timeline import Timeline
    from engine.family import FamilyTeam
    from engine.games import game_named
    from engine.match import Match
    from saves.games import GameStore, SavedGame
    from ui.screens.playing import TableScreen
    from ui.window import Window

    class Witness(GameStore):
        def save(self, saved: SavedGame) -> None:
            steps = fingerprint(saved.match.timeline.steps)
            _say("saving", saved.id or 0, steps)
            super().save(saved)
            _say("saved", saved.id, steps)

    app, luck, game = QApplication([]), Random(), game_named(key)
    window = Window()
    window.settings.change(speed="instant", muted=True, coach=False)
    window.storage.games = store = Witness(window.database)
    window.show()
    left = next((each for each in store.summaries() if each.game == key and not each.ending), None)
    while True:
        setup = game.exhibition()
        ours = FamilyTeam(handicap={"do_overs": luck.choice((0, 5))}).dress(setup.home)
        new = Match(Timeline(game, replace(setup, home=ours)), {0: Level.ROOKIE})
        window.play(store.load(left.id) if left else SavedGame.new(new))
        table, left = window.current, None
        assert isinstance(table, TableScreen)
        app.processEvents()
        _say(READY)
        while not table.session.timeline.finished:
            if luck.random() < 0.03:
                table.act.undo.trigger()
            elif table.act.must_choose():
                table.act.answer(table.session.turn.asked[1].answers[0])
            else:
                table.controls.primary.click()
            app.processEvents()
        window.start_over()


def simulate(league: str) -> None:
    from saves import running
    from saves.competitions import CompetitionStore

    for count, results in enumerate(running.simulate(CompetitionStore(Database()), int(league))):
        _say(len(results))
        if not count:
            _say(READY)


def import_rows(rows: str) -> None:
    """So many rows go into a shoebox, again and again, each time with a higher number."""
    from engine.games.commons.shoebox.items import SHOEBOX, Item, KeptRow
    from saves.items import ItemStore

    def renumbered(key: str, held: Item | None) -> Item:
        return KeptRow(held.row + 1 if isinstance(held, KeptRow) else 1, {"Name": key})

    store, keys = ItemStore(Database(), SHOEBOX), list(map(str, range(int(rows))))
    while True:
        row = store.change(keys, renumbered).after["0"]
        assert isinstance(row, KeptRow)
        _say(row.row)
        _say(READY)


def migrate(migrations: str) -> None:
    import alembic.command  # noqa: F401 (so that the kill falls in the work, not in the import)

    _say(READY)
    Database(migrations=Path(migrations)).open()
    _say("migrated")


if __name__ == "__main__":
    work = {"play": play, "simulate": simulate, "import": import_rows, "migrate": migrate}
    work[sys.argv[1]](sys.argv[2])
    sys.stdin.read()  # until it is killed
