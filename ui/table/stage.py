"""The part of the table that is watched: scoreboard, board, side panel and play-by-play."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, Generic

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.core.events import Event, GameOver, HalfOver, Note, Pitch, Play, Step
from engine.core.game import S
from engine.core.names import joined
from engine.core.prompts import PASS, Choice, takes
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.match import Transition, Turn, answered_in
from engine.scoring.commentary import Comment, describe
from engine.scoring.log import telling_of
from engine.scoring.scorebook import Scorebook
from ui.art.inks import GREEN
from ui.kit.widgets import Button, column, row
from ui.settings import PACE, Settings
from ui.sound.cues import sound, sounds_of
from ui.table.board.board import GameFacts
from ui.table.board.markers import picture_of
from ui.table.board.script import A_FRAME, Animator, Script
from ui.table.listing import Listings
from ui.table.overlays.live_sheet import LiveSheet
from ui.table.overlays.play_by_play import PlayByPlay
from ui.table.overlays.scoreboard import Scoreboard
from ui.table.overlays.side_panel import SidePanel
from ui.table.plan.celebrations import is_comeback
from ui.table.plan.snapshot import Ending

# Seconds for which a result is left to be read.
_HOLD: Final[dict[type[Event], float]] = {Pitch: 0.3, Play: 0.55, HalfOver: 1.1, GameOver: 0.6}
_HOLD_OTHERWISE: Final = 0.7
_HOLD_COMPUTERS_CALL: Final = 1.5


class Stage(QWidget, Generic[S]):
    """It trails the timeline: a step is already played and saved when it is acted out here."""

    began = Signal()  # to act out a step
    told = Signal(object, object)  # a transition's result may be known; with its comment, or None
    settled = Signal()  # `state` is the step's, and the play has all but ended
    rested = Signal()  # everything shown is up to date
    box_clicked = Signal(int)  # on the score sheet, with the index of its step

    def __init__(self, timeline: Timeline[S], listings: Listings, settings: Settings) -> None:
        super().__init__()
        self.timeline, self._settings = timeline, settings
        self.presenter = listings[timeline.game.key].presenter_for(timeline)
        self.presenter.setParent(self)
        self.presenter.person_up = lambda side: self.book.teams[side].person_up
        self.book = Scorebook.of(timeline, 0)
        self.state = timeline.state
        self.suspense = False  # the result has yet to be told
        self.title_for: Collection[Side] = ()  # the sides whom a win would make champions
        self._shown = 0  # how many steps
        self.animator = Animator(self)
        self.animator.sounded.connect(self._sound)
        self.scoreboard = Scoreboard(self.presenter.colours, self.presenter.has_balls)
        self.board = self.presenter.make_board()
        self.board.knocked.connect(self._knock)
        self.play_by_play = PlayByPlay(self._caller)
        self.sheet = LiveSheet(timeline)
        self.sheet.box_clicked.connect(self.box_clicked)
        self.sheet_button = Button("Score sheet")
        self.sheet_button.setCheckable(True)
        self.sheet_button.toggled.connect(self._show_sheet)
        self.surfaces = QStackedWidget()
        self.surfaces.addWidget(self.board)
        self.surfaces.addWidget(self.sheet)
        self.side = SidePanel(self.presenter.make_panel(), self.play_by_play, settings)
        main = column(self.scoreboard, (self.surfaces, 1), spacing=6)
        self.setLayout(row((main, 5), self.side.handle, (self.side, 2), spacing=0))
        self.side.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scoreboard.fit(self.window().height())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.scoreboard.fit(self.window().height())

    def show_position(self, count: int, state: S) -> None:
        """Jump to where the game stood after so many steps."""
        self.animator.finish()
        self.side.uncover()
        last = None
        with suppress(SandlotError):  # a game from before a rule was corrected shows no dice
            last = Transition.latest(self.timeline, count)
        self.book.turn_to(self.timeline.steps, count)
        self._reach(count, self.timeline.steps[count - 1].events if count else ())
        self.play_by_play.catch_up(self.book)
        self.board.show_dice(last)
        self.presenter.show_result(last)
        told = next((step for step in reversed(self.timeline.steps[:count]) if step.events), None)
        opening = Comment("Play ball!", joined(self.presenter.team_names, " at "))
        unsettled = self.presenter.so_far(last) if last else None
        if told is None or unsettled:
            self.board.banner.say(unsettled or opening)
        else:
            self.board.banner.say(self._comment(told.events), picture=picture_of(told.events))
        for action in self._coming_to_rest(state):
            action()

    def show_turn(self, turn: Turn[S] | None) -> None:
        self.board.show_turn(turn)
        self.presenter.show_turn(turn)
        self.side.need_chart(bool(turn and self.presenter.needs_panel(turn)))

    def perform(self, transition: Transition[S], hurry: float = 1) -> float:
        """Act out the next step, and say how many seconds that will take."""
        self.animator.finish()
        step, preferences = transition.step, self._settings.now
        events = step.events
        self.suspense = True
        self.side.uncover()
        self.began.emit()
        self._reach(self._shown + 1, events, self._is_comeback(self._shown + 1))
        call = self._computers_call(transition)
        script = Script(still=preferences.reduced_motion)
        self.board.throw(transition, script)
        self.board.act(transition, script)
        if not script.sounds:
            script.sounds += [(script.moment, name) for name in sounds_of(events)]
        script.sounds += [(0.0, "dice")] * bool(step.die)
        # A step with nothing to see, such as a call that the computer declines, takes no time.
        pace = PACE[preferences.speed] * hurry * bool(events or call or step.die or script.seconds)
        script.spread(*self._telling(transition), at=script.moment)
        if events or call:
            holds = [_HOLD.get(type(event), _HOLD_OTHERWISE) for event in events]
            script.add(0.12, self.board.banner.fade_in, at=script.moment)
            script.wait_until(script.moment + max([*holds, _HOLD_COMPUTERS_CALL * bool(call)]))
        if any(isinstance(event, GameOver) and event.how == "played" for event in events):
            self.board.celebrate(script)
        # The first three may share the last frames of the play; the board's must follow it.
        start = max(script.seconds - 2.9 * A_FRAME, script.moment + 4 * A_FRAME)
        script.spread(*self._coming_to_rest(transition.after), at=start)
        self.animator.play(script, pace)
        return script.seconds * pace

    def _reach(self, count: int, events: Sequence[Event], comeback: bool = False) -> None:
        """Tell the board how the game stands after so many steps, the last with these events."""
        over = next((event for event in events if isinstance(event, GameOver)), None)
        ending = Ending(over.winner, over.winner in self.title_for) if over else None
        self._shown = count
        self.board.know(GameFacts(self.timeline.seed, count, ending, comeback))

    def _is_comeback(self, count: int) -> bool:
        steps = self.timeline.steps[:count]
        scored = any(event.runs for event in steps[-1].events if isinstance(event, Play))
        return scored and self.timeline.contest.has_sides and is_comeback(steps)

    def _telling(self, transition: Transition[S]) -> list[Callable[[], object]]:
        """Everything that gives a result away is here, and so waits for the script's moment."""
        return [
            partial(self._tell, transition),
            partial(self._show_score, transition.before),
            partial(self.presenter.show_result, transition),
            lambda: self.play_by_play.catch_up(self.book),
        ]

    def _computers_call(self, transition: Transition[S]) -> Comment | None:
        step = transition.step
        if not step.by_computer or step.die or step.answer == PASS:
            return None
        if not isinstance(prompt := self.timeline.rules.prompt(transition.before), Choice):
            return None
        if step.events:
            comment = self._comment(step.events)
        else:
            comment = Comment(self.presenter.call(transition.before, prompt, step.answer).label)
        credit = self._credit(self._shown - 1, step, transition.before, prompt, comment.headline)
        return comment._replace(story=f"{comment.story} {credit}".strip())

    def _caller(self, index: int, event: Event, headline: str) -> str:
        """Who made the call, if the step with this index was one and led first to this event."""
        if index >= len(self.timeline.steps):
            return ""  # it was undone while it was being acted out
        step, rules = self.timeline.steps[index], self.timeline.rules
        if step.die or step.answer == PASS:
            return ""
        with suppress(SandlotError):  # a game from before a rule was corrected has no states
            state = answered_in(rules, self.timeline.states()[index], step.answer)
            prompt = rules.prompt(state)
            if isinstance(prompt, Choice) and takes(prompt, step.answer):  # and not a concession
                own = len(rules.apply(state, step.answer)[1])  # the rest came of declined calls
                if own and step.events[-own:][0] is event:
                    return self._credit(index, step, state, prompt, headline)
        return ""

    def _credit(self, index: int, step: Step, state: S, prompt: Choice, headline: str) -> str:
        """In the name of the person who was up then, and not of whoever is up now."""
        presenter, up_now = self.presenter, self.presenter.person_up
        presenter.person_up = lambda side: self.book.teams[side].person_up_at(index)
        words = presenter.credit(state, prompt, step, headline)
        presenter.person_up = up_now
        return words

    def _tell(self, transition: Transition[S]) -> None:
        self.suspense = False
        events, banner = transition.step.events, self.board.banner
        self.book.extend([transition.step])
        call = self._computers_call(transition)
        comment = call or (self._comment(events) if events else self.presenter.so_far(transition))
        if comment:
            banner.say(comment, self._colour_of(transition), picture_of(events))
            count = self.presenter.count(self.state)
            for event in events:
                count = (event.balls, event.strikes) if isinstance(event, Pitch) else count
            outs = sum(m.out for event in events if isinstance(event, Play) for m in event.moves)
            self.scoreboard.show_count(self.state.situation.outs + outs, count)
        if not self.animator.playing:  # the play was skipped, and its own sounds with it
            self._sound(*sounds_of(events))
        self.told.emit(transition, comment)

    def _comment(self, events: Sequence[Event]) -> Comment:
        """The event that matters most leads, and the end of a half or of the game is added."""
        told = partial(telling_of, self.book)
        lead = max(
            reversed(events), key=lambda e: (isinstance(e, Play), isinstance(e, Pitch | Note))
        )
        endings = [told(e) for e in events if isinstance(e, HalfOver | GameOver) and e is not lead]
        comment = told(lead)
        story = [comment.story, *(ending.story or ending.headline for ending in endings[-1:])]
        return comment._replace(story=" ".join(story).strip())

    def _colour_of(self, transition: Transition[S]) -> str:
        """That of the side that has cause to cheer."""
        now = transition.before.situation
        for event in transition.step.events:
            if isinstance(event, Play):
                retired = any(move.out for move in event.moves)
                return self.presenter.colours[now.fielding if retired else now.batting]
        return GREEN

    def _knock(self) -> None:
        if self.animator.playing:  # and not being skipped
            self._sound("knock")

    def _sound(self, *names: str) -> None:
        sound(self._settings.now, *names)

    def _show_score(self, state: S) -> None:
        self.scoreboard.show_score(
            self.book, state.situation, self.timeline.game.leaderboard(state)
        )

    def _coming_to_rest(self, state: S) -> list[Callable[[], object]]:
        shows = (self._show_score, self.presenter.show_state, self._settle, self.board.show_state)
        return [*(partial(show, state) for show in shows), self._rest]

    def _settle(self, state: S) -> None:
        self.state = state
        self.scoreboard.show_count(state.situation.outs, self.presenter.count(state))
        self.settled.emit()

    def _rest(self) -> None:
        self._show_sheet(self.sheet_button.isChecked())
        self.rested.emit()

    def _show_sheet(self, shown: bool) -> None:
        self.surfaces.setCurrentWidget(self.sheet if shown else self.board)
        if shown:
            self.sheet.follow(self.book)
            self.sheet.show_latest()


def verdict(timeline: Timeline[S]) -> str:
    """Who won a finished game. With no winning side, its last note says who did."""
    *before, ending = timeline.steps[-1].events
    notes = [
        event for event in before if isinstance(event, Note) and not timeline.contest.has_sides
    ]
    return describe(notes[-1] if notes else ending, timeline.setup.team_names).headline
