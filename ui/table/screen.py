"""The table: a session, the stage that acts it out, and the controls that drive it."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu

from engine.core.game import Level, S
from engine.core.prompts import Choice, End, Flick, Roll
from engine.match import Mark, Transition, Turn
from engine.scoring.commentary import ordinal
from saves.games import SavedGame
from ui.kit import dialogs
from ui.kit.widgets import Button, column, fill_menu
from ui.print import exports
from ui.screens.game_over import GameOverScreen
from ui.screens.replay import ReplayScreen
from ui.screens.settings import speed_chooser
from ui.screens.shell import Screen, Shell
from ui.table.coach.table_coach import TableCoach
from ui.table.controls import Controls
from ui.table.game_menu import GameMenu
from ui.table.notices import Notice
from ui.table.session import Session
from ui.table.stage import Stage, verdict


class TableScreen(Screen, Generic[S]):
    def __init__(self, shell: Shell, saved: SavedGame) -> None:
        super().__init__(shell)
        self.session: Session[S] = Session(saved, shell.games, self)
        timeline = self.session.timeline
        self.stage = Stage(timeline, shell.listings, shell.settings)
        self.controls = Controls(self.stage.presenter)
        self.controls.at_bat.setHidden(timeline.game.physics is not None)
        self.coaching = TableCoach(self, self.stage, shell.settings)
        self.menu = GameMenu(self)
        export = partial(exports.export_record, self, saved)
        self.unsaved = Notice("warning", {"Try again": self._save_again, "Export record…": export})
        self.guide = Notice("strong", {"Got it": self._end_guide})
        self.bedtime = Notice("strong", {"Keep playing": partial(self.stop_after, None)})
        self._guided_inning = 0 if timeline.game.key in shell.settings.now.guided else 1
        self._just_ended = False
        self._lay_out()
        self._connect()
        self._show_position()

    def _lay_out(self) -> None:
        self._undo = Button("Undo", self.menu.undo.trigger, tip="The dice will fall the same way")
        self._redo = Button("Redo", self.menu.redo.trigger)
        more = Button("Game")
        more.setProperty("hasMenu", True)
        more.setMenu(fill_menu(QMenu(more), self.menu.actions))
        notices = self.unsaved, self.bedtime, self.guide
        self.lay_out(
            self.session.timeline.game.title,
            column((self.stage, 1), *notices, self.controls, spacing=6),
            self._undo,
            self._redo,
            self.stage.sheet_button,
            Button("Rules", partial(self.shell.show_rules, self.session.timeline.game.key)),
            speed_chooser(self.shell.settings),
            more,
        )

    def _connect(self) -> None:
        session, controls, presenter = self.session, self.controls, self.stage.presenter
        session.stepped.connect(self._perform)
        session.jumped.connect(self._show_position)
        session.save_tried.connect(self._show_save)
        self.shell.settings.changed.connect(self._show_turn)
        self.stage.rested.connect(self._show_turn)
        self.stage.box_clicked.connect(self.replay)
        controls.answered.connect(self._answer)
        presenter.answered.connect(self._answer)
        presenter.seated.connect(self._seat_newcomer)
        presenter.flicked.connect(self._flick)
        controls.primary.clicked.connect(self._press)
        controls.at_bat.clicked.connect(self._roll_at_bat)
        controls.hint.clicked.connect(self._hint)
        for key, act in (
            (Qt.Key.Key_Space, self._space),
            (Qt.Key.Key_A, controls.at_bat.click),
            (Qt.Key.Key_H, controls.hint.click),
        ):
            shortcut = QShortcut(key, self, act)
            shortcut.setAutoRepeat(False)
            self.session.jumped.connect(partial(self._share_keys, shortcut))
            self._share_keys(shortcut)

    def _share_keys(self, shortcut: QShortcut) -> None:
        """With real dice, the letters belong to the faces."""
        shortcut.setEnabled(shortcut.key() == Qt.Key.Key_Space or not self.session.match.real_dice)

    def entered(self) -> None:
        self.session.pause(False)
        self._show_turn()
        self.controls.primary.setFocus()

    def left(self) -> None:
        self._just_ended = False
        self.session.pause(True)
        self.stage.animator.finish()

    def menu_actions(self) -> Sequence[QAction | None]:
        return self.menu.actions

    def game_on_table(self) -> SavedGame:
        return self.session.saved

    def unsaved_game(self) -> SavedGame | None:
        return self.session.saved if self.unsaved.words.text() else None

    def replay(self, step: int | None = None) -> None:
        with dialogs.reporting(self):
            self.shell.push(ReplayScreen(self.shell, self.session.saved, step))

    def start_guide(self) -> None:
        self._guided_inning = self.session.timeline.state.situation.inning
        self._show_turn()

    def stop_after(self, inning: int | None) -> None:
        self.session.stop_after = inning
        self._show_turn()

    # From people to the session

    def _space(self) -> None:
        """A control that was reached with Tab keeps Space for itself."""
        focus = self.focusWidget()
        if isinstance(focus, QAbstractButton):
            focus.click()
        elif isinstance(focus, QComboBox):
            focus.showPopup()
        else:
            self.controls.primary.click()

    def _press(self) -> None:
        session, turn = self.session, self.session.match.turn()
        rolls = isinstance(turn.prompt, Roll) and not turn.automatic
        if session.match.unattended and not (session.timeline.finished or rolls):
            session.pause(not session.paused)
            self.stage.animator.finish()
            self._show_turn()
        elif not self._hurry(then_act=rolls):
            return
        elif session.timeline.finished:
            self._show_game_over()
        elif isinstance(turn.prompt, Flick) and not turn.automatic:
            self.stage.board.flick()
        elif default := self._default(turn):
            self._answer(default)
        elif turn.waits_for_people:
            self._check(None, session.proceed)

    def _roll_at_bat(self) -> None:
        turn = self.session.match.turn()
        if self._hurry(then_act=isinstance(turn.prompt, Roll) and turn.waits_for_people):
            self._check(None, self.session.roll_at_bat)

    def _hurry(self, then_act: bool) -> bool:
        """Skip what is left of an animation. Nobody acts on a roll that they have not yet seen."""
        if not self.stage.animator.playing:
            return True
        seen = not self.stage.suspense
        self.stage.animator.finish()
        self.session.wait(0)
        return seen and then_act

    def _answer(self, answer: str) -> None:
        self._check(answer, partial(self._try, self.session.answer, answer))

    def _check(self, answer: str | None, go: Callable[[], object]) -> None:
        self.coaching.check(self.session.match, answer, go, partial(self._try, self.session.answer))

    def _seat_newcomer(self, seat: int, level: str | None) -> None:
        if level:
            self.session.match.computers[seat] = Level(level)
            self.session.save()

    def _flick(self, aim: str) -> None:
        self._try(self.session.flick, aim)

    def _try(self, move: Callable[[str], None], answer: str) -> None:
        with dialogs.reporting(self):
            move(answer)

    def _hint(self) -> None:
        if isinstance(self.session.match.turn().prompt, Flick):
            self.session.mark(Mark.HINT)
            self.stage.board.suggest()
        else:
            self.coaching.hint(self.session, partial(self._try, self.session.answer))

    def _default(self, turn: Turn[S]) -> str | None:
        """Where a person must choose, the obvious answer is the one that Regular would give."""
        if turn.automatic or not isinstance(turn.prompt, Choice):
            return None
        timeline = self.session.timeline
        regular = timeline.game.managers[Level.REGULAR](timeline.rules, Random(0))
        return regular.choose(turn.state, turn.prompt)

    # From the session to the screen

    def _perform(self, transition: Transition[S]) -> None:
        session, stage = self.session, self.stage
        stage.animator.finish()
        self._just_ended = session.timeline.finished
        self.controls.withdraw()
        stage.show_turn(None)
        self._show_actions()
        self._ask_for_dice()
        turn = session.match.turn()
        if session.match.real_dice and isinstance(turn.prompt, Roll) and not turn.automatic:
            self.controls.offer(turn, None, real_dice=True)  # the words must match the faces
        session.wait(stage.perform(transition, 0.55 if session.rolling_at_bat else 1))

    def _show_position(self) -> None:
        self._just_ended = False
        timeline = self.session.timeline
        self.stage.show_position(len(timeline.steps), timeline.state)
        self._ask_for_dice()

    def _ask_for_dice(self) -> None:
        """Without waiting for the animation, so that a quick typist loses no key."""
        match, turn, pad = self.session.match, self.session.match.turn(), self.controls.pad
        pad.setVisible(match.real_dice)
        if match.real_dice and not (turn.automatic or isinstance(turn.prompt, End)):
            pad.ask(self.stage.presenter.real_dice(turn.state, turn.prompt))
        else:
            pad.ask({})

    def _show_turn(self) -> None:
        session, presenter, controls = self.session, self.stage.presenter, self.controls
        last = session.stop_after
        self.bedtime.say(f"The game will stop after the {ordinal(last)} inning." if last else "")
        if self.stage.animator.playing:
            return
        turn, real_dice = session.match.turn(), session.match.real_dice
        ours = turn.waits_for_people and not session.rolling_at_bat
        controls.hint.setVisible(self.coaching.on)
        self.stage.show_turn(turn if ours else None)
        self._show_actions()
        self._show_lesson(turn)
        controls.show_situation(self.stage.state.situation)
        if ours:
            controls.offer(turn, self._default(turn), real_dice)
        elif not isinstance(turn.prompt, End):
            primary = "Hurry up"
            if session.match.unattended:
                primary = "Play on" if session.paused else "Pause"
            who = presenter.who(turn.state, turn.prompt)
            doing = "rolling" if isinstance(turn.prompt, Roll) else "thinking"
            controls.say(f"{who or 'The table'}: {doing}…", primary, turn.prompt.side)
        elif session.timeline.finished:
            controls.say(verdict(session.timeline), "Box score", turn.prompt.winner)
            if self._just_ended:
                self._show_game_over()

    def _show_actions(self) -> None:
        self.menu.refresh()
        self._undo.setEnabled(self.menu.undo.isEnabled())
        self._redo.setEnabled(self.menu.redo.isEnabled())

    def _show_lesson(self, turn: Turn[S]) -> None:
        inning = turn.state.situation.inning
        if self._guided_inning and (inning > self._guided_inning or isinstance(turn.prompt, End)):
            self._end_guide()
        if self._guided_inning and not isinstance(turn.prompt, End):
            asked = turn.offers[0] if turn.automatic and turn.offers else (turn.state, turn.prompt)
            self.guide.say(self.stage.presenter.lesson(*asked) or self.guide.words.text())

    def _end_guide(self) -> None:
        self._guided_inning = 0
        self.guide.say("")
        guided = {*self.shell.settings.now.guided, self.session.timeline.game.key}
        self.shell.settings.change(guided=tuple(sorted(guided)))

    def _save_again(self) -> None:
        self.session.save()
        self.shell.database.sound_alarm()  # an offer of a backup may have been put off

    def _show_save(self, problem: str) -> None:
        self.unsaved.say(
            problem and f"This game is not being saved, but you can play on. {problem}"
        )

    def _show_game_over(self) -> None:
        self._just_ended = False
        self.shell.push(GameOverScreen(self.shell, self.session.saved))
