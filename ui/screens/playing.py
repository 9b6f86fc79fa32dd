"""The screen on which a game is played."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, Generic

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from engine.core.game import Progress, S
from engine.core.timeline import Timeline, with_progress
from engine.errors import SandlotError
from engine.match import Transition
from engine.scoring.commentary import ordinal
from engine.scoring.scorebook import Scorebook
from saves.games import SavedGame
from ui.kit import dialogs
from ui.kit.waiting import wait_for
from ui.kit.widgets import Button, MenuButton, column, fill_menu
from ui.print.exports import export_record
from ui.print.sheet_dialog import print_sheet
from ui.screens.game_over import GameOverScreen
from ui.screens.names_dialog import NamesDialog
from ui.screens.replay import ReplayScreen
from ui.screens.settings import speed_chooser
from ui.screens.setup.people import looks_in
from ui.screens.shell import Screen, Shell
from ui.screens.unsaved import Work
from ui.sound.voice import voice
from ui.table.announcer import TableAnnouncer
from ui.table.overlays.celebration import Celebration
from ui.table.overlays.coach.table_coach import TableCoach
from ui.table.overlays.controls import Controls
from ui.table.overlays.ear_menu import EarMenu, list_calls
from ui.table.overlays.notices import Guide, Notice
from ui.table.overlays.rules_in_force import RulesInForce
from ui.table.play.actions import ActionButton, TableActions
from ui.table.play.session import Phase, Session
from ui.table.stage import Stage

LONG_GAME_STEPS: Final = 20_000  # nine innings take about 400


def when_ready(
    parent: QWidget, timeline: Timeline[S], ready: Callable[[Scorebook | None], object]
) -> None:
    """At once; or for a very long game, once it has been gone over behind a progress bar."""

    def go_over(progress: Progress) -> Scorebook:
        with suppress(SandlotError):  # a game from before a rule was corrected still plays on
            timeline.states(lambda share: progress(share / 2))
        book = Scorebook.of(timeline, 0)
        book.extend(with_progress(timeline.steps, lambda share: progress((1 + share) / 2)))
        return book

    if len(timeline.steps) > LONG_GAME_STEPS:
        wait_for(parent, "Opening a very long game…", go_over, ready)
    else:
        ready(None)


class TableScreen(Screen, Generic[S]):
    """A session, the stage that acts it out, and the controls that drive it."""

    def __init__(self, shell: Shell, saved: SavedGame, book: Scorebook | None = None) -> None:
        """`book` is the game's, if it has been made already."""
        super().__init__(shell)
        self._games = shell.games  # the game's id means nothing in saves that replace these
        self.session: Session[S] = Session(saved, shell.games, self)
        session, game = self.session, self.session.timeline.game
        self.stage = stage = Stage(session.timeline, shell.listings, shell.settings)
        stage.book = book or stage.book
        stage.title_for = saved.occasion.title_for if saved.occasion else ()
        self.coaching = TableCoach(self, stage, shell.settings)
        self.act = act = TableActions(self, session, stage, self.coaching)
        self.celebration = Celebration(stage, saved, shell.database, shell.settings)
        self.house_rules = RulesInForce(stage.board, session.timeline.setup.rules_in_force)
        self.controls = Controls(session, stage.presenter, act)
        self.controls.looks = looks_in(shell, saved)
        self.guide = Guide(session, stage.presenter, shell.settings)
        self.announcer = TableAnnouncer(session, stage, self.controls, self.guide, shell.settings)
        self.by_ear = EarMenu(self, stage, self.announcer, shell.settings)
        calls = partial(list_calls, self.controls, session, stage, act)
        self.by_ear.add("List the calls…", ("M", "F9"), calls)
        act.menu.insert(act.menu.index(act.guide) + 1, self.by_ear.menuAction())
        self.bedtime = Notice("strong", {"Keep playing": partial(session.stop_after, None)})
        rescues = {"Try again": self._save_again, "Export record…": act.export.trigger}
        self.unsaved = Notice("warning", rescues)

        more = MenuButton("Game")
        fill_menu(more.choices, act.menu)
        self.lay_out(
            f"{saved.occasion.stake}  ·  {game.title}" if saved.occasion else game.title,
            column((stage, 1), self.unsaved, self.bedtime, self.guide, self.controls, spacing=6),
            (self.coaching.bar, 1),
            ActionButton(act.undo),
            ActionButton(act.redo),
            stage.sheet_button,
            Button("Rules", partial(shell.show_rules, game.key)),
            speed_chooser(shell.settings),
            more,
        )

        session.stepped.connect(self._perform)
        session.jumped.connect(self._show_position)
        session.changed.connect(self._show_phase)
        session.save_tried.connect(self._show_save)
        session.ended.connect(lambda: shell.push(GameOverScreen(shell, saved)))
        shell.settings.changed.connect(self._show_phase)
        stage.rested.connect(lambda: session.shown(stage.state))
        stage.box_clicked.connect(self.replay)
        act.print_sheet.triggered.connect(lambda: print_sheet(self, shell, session.saved))
        act.replay.triggered.connect(lambda: self.replay())
        act.mend.triggered.connect(self._mend_names)
        act.guide.triggered.connect(self.guide.start)
        act.guide.triggered.connect(self.announcer.begin_lessons)
        act.hurried.connect(voice().hush)
        act.refused.connect(self.announcer.ask_again)
        self._show_position()

    def entered(self) -> None:
        self.announcer.set_the_scene()
        self.session.pause(False)
        self.controls.primary.setFocus()

    def left(self) -> None:
        self.session.pause(True)
        self.stage.animator.finish()
        if not self.session.timeline.finished:
            voice().hush()

    def menu_actions(self) -> Sequence[QAction | None]:
        return self.act.menu

    def game_on_table(self) -> SavedGame:
        return self.session.saved

    def unsaved_work(self) -> Work | None:
        if not self.unsaved.words.text():
            return None
        saved = self.session.saved
        save, export = partial(self._games.save, saved), partial(export_record, self, saved)
        return Work(saved.title, save, export)

    def replay(self, step: int | None = None) -> None:
        with dialogs.reporting(self):
            self.shell.push(ReplayScreen(self.shell, self.session.saved, step))

    def _mend_names(self) -> None:
        """The game stands still meanwhile, and then goes on at a table made afresh."""
        self.left()
        names = NamesDialog(self, self.session.saved, self.shell.database)
        names.rejected.connect(self.entered)
        names.mended.connect(self._sit_down_again)
        dialogs.show(names)

    def _sit_down_again(self, mended: SavedGame) -> None:
        self.unsaved.say("")  # whatever was unsaved has just been stored
        self.shell.play(mended, replace=True)

    def _perform(self, transition: Transition[S]) -> None:
        self.stage.perform(transition, 0.55 if self.session.rolling_at_bat else 1)

    def _show_position(self) -> None:
        timeline = self.session.timeline
        self.stage.show_position(len(timeline.steps), timeline.state)

    def _show_phase(self) -> None:
        session, last = self.session, self.session.match.stop_after
        self.bedtime.say(f"The game will stop after the {ordinal(last)} inning." if last else "")
        # The button just pressed may go, and Qt would pass the focus, and so Space, to the next.
        focus = self.focusWidget()
        if isinstance(focus, QAbstractButton) and any(
            part.isAncestorOf(focus)
            for part in (self.controls, self.stage, self.guide, self.bedtime)
        ):
            self.controls.primary.setFocus()
        self.act.refresh()
        self.controls.refresh()
        self.stage.show_turn(session.turn if session.phase is Phase.WAITING else None)
        self.guide.refresh()
        self.by_ear.allow_letters(not session.match.real_dice)
        self.announcer.follow()

    def _save_again(self) -> None:
        self.session.save()
        self.shell.database.report_trouble()  # an offer of a backup may have been put off

    def _show_save(self, problem: str) -> None:
        self.unsaved.say(
            problem and f"This game is not being saved, but you can play on. {problem}"
        )
