"""Any game played back on its board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton

from engine.core.events import Event, HalfOver, Play
from engine.core.game import S
from engine.core.teams import HOME
from engine.match import Mark, Match, Transition
from saves.games import SavedGame
from ui.kit.widgets import row, slider
from ui.print.sheet_dialog import print_sheet
from ui.screens.setup.people import looks_in, onlookers_of
from ui.screens.shell import Screen, Shell
from ui.table.by_ear.announcer import Announcer, needs_time
from ui.table.by_ear.menu import EarMenu
from ui.table.celebration import Celebration
from ui.table.coach.table_coach import TableCoach
from ui.table.overlays.arrangement import Place
from ui.table.overlays.buttons import MainButton, Pill, RoundButton
from ui.table.overlays.tools import SpeedMenu, Tools
from ui.table.overlays.transport import Transport
from ui.table.soundtrack import Soundtrack
from ui.table.stage import Stage


class ReplayScreen(Screen, Generic[S]):
    """A stage that acts a game's steps out again, over controls for moving through them."""

    fills_window = True

    def __init__(self, shell: Shell, saved: SavedGame, step: int | None = None) -> None:
        """It opens by acting out the step with that index, or else plays from the start."""
        super().__init__(shell)
        self._saved, self._timeline = saved, saved.match.timeline
        self._steps = self._timeline.steps
        self._states: Sequence[S] = self._timeline.states()
        settings, looks = shell.settings, looks_in(shell, saved)
        self.stage = stage = Stage(
            self._timeline, shell.listings, settings, looks, onlookers=onlookers_of(shell, saved)
        )
        stage.sheet.view.box_clicked.connect(self.watch)
        self.setAccessibleName(f"Replay: {saved.title}")
        self.setLayout(row(stage))
        self.coaching = TableCoach(self, stage, settings)
        self.announcer = Announcer(stage, settings)
        self.soundtrack = Soundtrack(stage, saved.match, looks, settings)
        self.celebration = Celebration(stage, saved, shell.database, settings)
        self.position = 0  # how many steps have been shown
        self._playing = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)

        self.scrubber = slider("Position in the game", len(self._steps))
        self.scrubber.valueChanged.connect(self._scrub)
        self.play = MainButton("Play", lambda: self._set_playing(not self._playing))
        self._branch = Pill("Play on from here", self._play_from_here, "As a new game")
        buttons = (
            RoundButton("Previous play", "table/previous", self._previous_play),
            RoundButton("Next play", "table/next", partial(self._skip_to, _is_play)),
            RoundButton("Next run", "table/run", partial(self._skip_to, _scores)),
            RoundButton("Next inning", "table/inning", self._next_inning),
            self._branch,
        )
        self.tools = self._make_tools()
        stage.overlays.lay(Place.BUTTON, self.play)
        stage.overlays.lay(Place.TURN, Transport(saved.title, self.scrubber, buttons), first=True)
        stage.overlays.lay(Place.TOOLS, self.tools)
        QShortcut(Qt.Key.Key_Space, self, self._space).setAutoRepeat(False)
        self._go_to(0)
        if step is None:
            self._set_playing(True)
        else:
            self.watch(step)

    def _make_tools(self) -> Tools:
        shell, stage = self.shell, self.stage
        rules, printing = QAction("Rules", self), QAction("Print score sheet…", self)
        rules.triggered.connect(lambda: shell.show_rules(self.game_shown()))
        printing.triggered.connect(lambda: print_sheet(self, shell, self._saved))
        printing.setShortcuts(QKeySequence.StandardKey.Print)
        self.addAction(printing)
        menus = (
            SpeedMenu(self, shell.settings),
            EarMenu(self, stage, self.announcer, shell.settings),
        )
        entries = [rules, *stage.menu, printing, None, *(menu.menuAction() for menu in menus)]
        buttons = [
            RoundButton("‹ Back", "table/back", shell.back),
            RoundButton.of(stage.scorer.switch, "table/scorer"),
        ]
        return Tools(buttons, entries, shell.menus, shell.settings)

    def entered(self) -> None:
        self.play.setFocus()

    def left(self) -> None:
        self._set_playing(False)
        self.stage.skip()

    def game_shown(self) -> str:
        return self._timeline.game.key

    def watch(self, step: int) -> None:
        self._set_playing(False)
        self.stage.sheet.switch.setChecked(False)
        self._go_to(step)
        self._advance()

    def _space(self) -> None:
        focus = self.focusWidget()
        (focus if isinstance(focus, QAbstractButton) else self.play).click()

    def _go_to(self, position: int) -> None:
        self._move_marker(position)
        self.stage.show_position(position, self._states[position])

    def _move_marker(self, position: int) -> None:
        self.position = position
        self.scrubber.setValue(position)
        self._branch.setEnabled(position < len(self._steps) or not self._timeline.finished)

    def _scrub(self, position: int) -> None:
        if position != self.position:
            self._set_playing(False)
            self._go_to(position)

    def _advance(self) -> float:
        at = self.position
        self._move_marker(at + 1)
        rules, states = self._timeline.rules, self._states
        return self.stage.perform(Transition.of(rules, states[at], self._steps[at], states[at + 1]))

    def _set_playing(self, playing: bool) -> None:
        if playing and self.position == len(self._steps):
            self._go_to(0)
        self._playing = playing
        self.play.say("Pause" if playing else "Play")
        self._timer.start(0)

    def _play_on(self) -> None:
        if self._playing and needs_time(self.shell.settings):
            self._timer.start(100)
        elif self._playing and self.position < len(self._steps):
            # Even at instant speed, a replay leaves a moment to see each result.
            least = 0.12 if self._steps[self.position].events else 0
            self._timer.start(round(1000 * max(self._advance(), least)))
        elif self._playing:
            self._set_playing(False)

    def _find(self, wanted: Callable[[Event], bool], among: range) -> int | None:
        return next((n for n in among if any(map(wanted, self._steps[n].events))), None)

    def _skip_to(self, wanted: Callable[[Event], bool]) -> None:
        if (step := self._find(wanted, range(self.position, len(self._steps)))) is not None:
            self.watch(step)

    def _previous_play(self) -> None:
        step = self._find(_is_play, range(self.position - 2, -1, -1))
        self.scrubber.setValue(0 if step is None else step + 1)

    def _next_inning(self) -> None:
        step = self._find(_ends_inning, range(self.position, len(self._steps)))
        self.scrubber.setValue(len(self._steps) if step is None else step + 1)

    def _play_from_here(self) -> None:
        old = self._saved.match
        timeline = self._timeline.branch(self.position)
        match = Match(timeline, old.computers, old.marks | {Mark.UNDO}, old.real_dice)
        title, cast = f"{self._saved.title}, played on", dict(self._saved.cast)
        self.shell.play(SavedGame(match, title, cast=cast), replace=True)


def _is_play(event: Event) -> bool:
    return isinstance(event, Play)


def _scores(event: Event) -> bool:
    return isinstance(event, Play) and any(move.scores for move in event.moves)


def _ends_inning(event: Event) -> bool:
    return isinstance(event, HalfOver) and event.batting is HOME
