"""The screen on which a game is played."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final, Generic

from PySide6.QtGui import QAction, QKeySequence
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
from ui.kit.widgets import row
from ui.print.exports import export_record, export_retrosheet
from ui.print.sheet_dialog import print_sheet
from ui.screens.game_over import GameOverScreen
from ui.screens.lesson_offer import LessonOffer
from ui.screens.names_dialog import NamesDialog
from ui.screens.replay import ReplayScreen
from ui.screens.setup.people import looks_in, onlookers_of
from ui.screens.shell import Screen, Shell
from ui.screens.unsaved import UnsavedWork
from ui.sound.voice import speak, voice
from ui.table.by_ear.announcer import TableAnnouncer, needs_time
from ui.table.by_ear.menu import EarMenu, list_calls
from ui.table.celebration import Celebration
from ui.table.coach.table_coach import TableCoach
from ui.table.overlays.arrangement import Place
from ui.table.overlays.buttons import RoundButton
from ui.table.overlays.controls import Controls
from ui.table.overlays.notices import ALARM, Guide, Notice
from ui.table.overlays.rules_in_force import RulesInForce
from ui.table.overlays.tools import Entries, SpeedMenu, Tools, submenu
from ui.table.play.actions import TableActions
from ui.table.play.session import Halt, Phase, Session
from ui.table.soundtrack import Soundtrack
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
    """A session, the stage that acts it out, and the controls that drive it.

    Practice subclasses it, and replaces its public methods.
    """

    fills_window = True
    counts = True  # as a game, so it is guided, and its batters' days and milestones are shown

    def __init__(self, shell: Shell, saved: SavedGame, book: Scorebook | None = None) -> None:
        """`book` is the game's, if it has been made already."""
        super().__init__(shell)
        self._games = shell.games  # the game's id means nothing in saves that replace these
        settings, looks = shell.settings, looks_in(shell, saved)
        must_wait = partial(needs_time, settings)
        self.session: Session[S] = Session(saved, self.store, must_wait, self, self.find_halt)
        session = self.session
        self.stage = stage = Stage(
            session.timeline, shell.listings, settings, looks, book, onlookers_of(shell, saved)
        )
        presenter = stage.presenter
        self.setAccessibleName(stage.title)
        self.setLayout(row(stage))
        self.coaching = self.make_coach()
        self.act = act = TableActions(self, session, presenter, stage, self.coaching)
        self.controls = Controls(session, presenter, act, presenter.look_of, presenter.tap_pictures)
        self.guide = Guide(session, presenter, settings, unasked=self.counts)
        self.lesson_offer = LessonOffer(shell, saved, self._show_phase)
        self.announcer = TableAnnouncer(session, stage, act, self.controls, self.guide, settings)
        self.by_ear = EarMenu(self, stage, self.announcer, settings)
        calls = partial(list_calls, self.controls.primary, session, presenter, act)
        self.by_ear.add("List the calls…", ("M", "F9"), calls)
        self._lay_overlays()
        self.soundtrack = Soundtrack(stage, saved.match, looks, settings)
        if self.counts:
            self.lesson_offer.make()
            self.celebration = Celebration(stage, saved, shell.database, settings)

        session.stepped.connect(self._perform)
        session.jumped.connect(self._show_position)
        session.changed.connect(self._show_phase)
        session.save_tried.connect(self._show_save)
        session.ended.connect(self.finish)
        settings.changed.connect(self._show_phase)
        stage.counted.connect(self._show_count)
        stage.settled.connect(self._show_day)
        stage.rested.connect(lambda: session.shown(stage.state))
        stage.sheet.view.box_clicked.connect(self.replay)
        stage.board.answered.connect(act.answer)
        stage.board.flicked.connect(act.flick)
        presenter.answered.connect(act.answer)
        presenter.remarked.connect(lambda words: speak(words, settings.now))
        presenter.seated.connect(session.seat_newcomer)
        self.controls.primary.rattled.connect(self.soundtrack.rattle)
        act.hurried.connect(voice().hush)
        act.refused.connect(self.announcer.ask_again)
        self._show_position()

    def _lay_overlays(self) -> None:
        session, stage, act = self.session, self.stage, self.act
        self.house_rules = RulesInForce(stage.presenter.rules_on_sign(session.timeline.setup))
        self.bedtime = Notice("table/bedtime", {"Keep playing": partial(session.stop_after, None)})
        export = act.add("Export record…", partial(export_record, self, session.saved))
        rescues = {"Try again": self._save_again, export.text(): export.trigger}
        self.unsaved = Notice("table/warning", rescues, ALARM)
        buttons, entries = self.round_buttons(), self.menu_entries(export)
        self.tools = Tools(buttons, entries, self.shell.menus, self.shell.settings)
        self.controls.lay_on(stage.overlays)
        stage.overlays.lay(Place.TOOLS, self.tools)
        stage.overlays.lay(Place.LEFT, self.house_rules)
        stage.overlays.lay(Place.NOTES, self.unsaved, self.bedtime, self.lesson_offer, self.guide)
        stage.scorer.add_buttons(act.hint, act.at_bat)

    def make_coach(self) -> TableCoach[S]:
        return TableCoach(self, self.stage, self.shell.settings)

    def find_halt(self) -> Halt | None:
        """Any reason for the game to stand still where it is."""
        return None

    def round_buttons(self) -> list[RoundButton]:
        return [
            RoundButton.of(self.act.undo, "table/undo"),
            RoundButton.of(self.stage.scorer.switch, "table/scorer"),
        ]

    def menu_entries(self, export: QAction) -> Entries:
        shell, act, saved = self.shell, self.act, self.session.saved
        add, print_it = act.add, partial(print_sheet, self, shell, saved)
        this_game = [
            add("Mend a name…", self._mend_names),
            add("Replay this game", self.replay),
            add("Print score sheet…", print_it, key=QKeySequence.StandardKey.Print),
            export,
            add("Export for Retrosheet…", partial(export_retrosheet, self, saved)),
            None,
            act.call_game,
            act.concede,
        ]
        return [
            add("‹ Back", shell.back),
            add("Rules", partial(shell.show_rules, self.game_shown())),
            *self.stage.menu,
            None,
            act.at_bat,
            act.hint,
            act.redo,
            None,
            SpeedMenu(self, shell.settings).menuAction(),
            act.seats,
            act.real_dice,
            add("Guide me through this inning", self._guide_me),
            self.by_ear.menuAction(),
            None,
            submenu(self, "This game", this_game),
        ]

    def store(self, saved: SavedGame) -> None:
        """After every step."""
        self._games.save(saved)

    def finish(self) -> None:
        """The last step has been shown."""
        self.shell.push(GameOverScreen(self.shell, self.session.saved))

    def entered(self) -> None:
        self.announcer.set_the_scene()
        self.session.pause(False)
        self.controls.primary.setFocus()

    def left(self) -> None:
        self.session.pause(True)
        self.stage.skip()
        if not self.session.timeline.finished:
            voice().hush()

    def game_shown(self) -> str:
        return self.session.timeline.game.key

    def game_on_table(self) -> SavedGame | None:
        return self.session.saved

    def unsaved_work(self) -> UnsavedWork | None:
        if not self.unsaved.words.text():
            return None
        saved = self.session.saved
        save, export = partial(self.store, saved), partial(export_record, self, saved)
        return UnsavedWork(saved.title, save, export)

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

    def _guide_me(self) -> None:
        self.guide.start()
        self.announcer.begin_lessons()

    def _show_day(self) -> None:
        self.controls.instruction.show_day(self.stage.day if self.counts else None)

    def _show_count(self) -> None:
        self._show_day()
        if self.session.turn.offers:  # some calls open before the play has come to rest
            self._show_phase()

    def _show_phase(self) -> None:
        session, act, last = self.session, self.act, self.session.match.stop_after
        # The button just pressed may go, and Qt would pass the focus, and so Space, to the next.
        focus = self.focusWidget()
        if isinstance(focus, QAbstractButton) and not self.tools.isAncestorOf(focus):
            self.controls.primary.setFocus()
        self.bedtime.say(f"The game will stop after the {ordinal(last)} inning." if last else "")
        act.refresh()
        self.controls.refresh()
        turn = session.turn if session.phase is Phase.WAITING else None
        self.stage.show_turn(turn, act.calls)
        dice = self.stage.presenter.dice_in_hand(session.turn.state, act.dice_due)
        self.controls.primary.offer(dice, still=self.shell.settings.now.reduced_motion)
        self.lesson_offer.refresh()
        if not self.lesson_offer.is_open:  # one note at a time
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
