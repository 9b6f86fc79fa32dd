"""The real table, as Practice uses it: nothing is saved, coached or put in the record book."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from engine.core.game import S
from engine.core.teams import Side
from engine.errors import SandlotError
from engine.practice.progress import Attempt
from saves.games import SavedGame
from ui.screens.playing import TableScreen
from ui.screens.practice.learner import Learner
from ui.screens.practice.placard import GOOD, Message, Placard
from ui.screens.shell import Shell
from ui.sound.cues import Cue, Spectators
from ui.sound.output import sound
from ui.sound.voice import voice
from ui.table.coach.table_coach import TableCoach
from ui.table.overlays.arrangement import Place
from ui.table.overlays.buttons import RoundButton
from ui.table.overlays.notices import ALARM, Notice
from ui.table.overlays.tools import Entries, SpeedMenu
from ui.table.play.session import Halt, Phase


class SilentCoach(TableCoach[S]):
    """It gives nothing away."""

    @property
    def on(self) -> bool:
        return False


class PracticeTable(TableScreen[S], Generic[S]):
    """A subclass says what its placard shows, and when the game halts for that to be read."""

    counts = False

    def __init__(self, shell: Shell, saved: SavedGame, side: Side, learner: Learner) -> None:
        self.learner, self._side = learner, side
        super().__init__(shell, saved)
        self.placard, self.trouble = Placard(), Notice("table/warning", {}, ALARM)
        self.stage.overlays.lay(Place.NOTES, self.placard, self.trouble, first=True)
        self.session.changed.connect(self._show_message)
        self.stage.presenter.show_side(side)

    def message(self) -> Message | None:
        """For the table as it has come to rest."""
        raise NotImplementedError

    def halt_for(self, words: str, button: str, go_on: Callable[[], object]) -> Halt:
        who = self.learner.name or self.session.timeline.setup.team_names[self._side]
        return Halt(who, self._side, words, button, go_on)

    def record(self, attempt: Attempt) -> None:
        try:
            self.learner.record(attempt)
        except SandlotError as error:
            self.trouble.say(f"Your progress is not being saved, but you can play on. {error}")
        else:
            self.trouble.say("")

    def read_aloud(self, words: str) -> None:
        self.announcer.say(words, cut_in=False)

    def make_coach(self) -> TableCoach[S]:
        return SilentCoach(self, self.stage, self.shell.settings)

    def round_buttons(self) -> list[RoundButton]:
        def read() -> None:
            self.announcer.report(self.placard.text() or self.announcer.whose_turn())

        return [
            RoundButton("‹ Back", "table/back", self.shell.back),
            RoundButton("Read it to me", "table/call", read),
        ]

    def menu_entries(self, export: QAction) -> Entries:
        return [
            self.act.add("‹ Back", self.shell.back),
            self.act.add("Rules", partial(self.shell.show_rules, self.game_shown())),
            *self.stage.menu,
            None,
            SpeedMenu(self, self.shell.settings).menuAction(),
            self.by_ear.menuAction(),
            None,
        ]

    def store(self, saved: SavedGame) -> None:
        """Only an attempt is kept, by the step that completes it."""
        raise NotImplementedError

    def replay(self, step: int | None = None) -> None:
        """A replay would offer to play on from there, in a game that counts."""

    def game_on_table(self) -> SavedGame | None:
        return None  # a rescue would put it among the saved games

    def left(self) -> None:
        super().left()
        voice().hush()

    def _show_message(self) -> None:
        if self.session.phase is Phase.ACTING or self.session.paused:
            return
        if (message := self.message()) != self.placard.message:
            self.placard.say(message)
            if message and message.colour == GOOD:
                sound(self.shell.settings.now, Cue(Spectators.APPLAUSE))
            if message:  # once the announcer has set the scene
                QTimer.singleShot(0, self, partial(self.read_aloud, message.spoken))
