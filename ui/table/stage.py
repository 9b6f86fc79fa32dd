"""The part of the table that is watched: the park, the score over it, and the scorer's view."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, Generic

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.core.events import Event, GameOver, HalfOver, Pitch, Play
from engine.core.game import S
from engine.core.names import joined
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.match import Transition, Turn
from engine.scoring.commentary import Comment
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Scorebook
from ui.art.inks import GREEN
from ui.art.looks import Look
from ui.art.pictograms import Pictogram
from ui.kit.widgets import row
from ui.settings import PACE, Settings
from ui.table.at_stake import AtStake
from ui.table.board.board import GameFacts
from ui.table.board.markers import picture_of
from ui.table.board.script import A_FRAME, Animator, Script
from ui.table.listing import Listings
from ui.table.overlays.arrangement import Arrangement, Place
from ui.table.overlays.line_score import LineScore
from ui.table.overlays.live_sheet import SheetPage
from ui.table.overlays.play_by_play import PlayByPlay
from ui.table.overlays.scoreboard import OccasionSign, Scoreboard
from ui.table.overlays.scorers_view import NARROWEST, SHARE, ScorersView
from ui.table.overlays.turn_card import DaySoFar
from ui.table.plan.celebrations import is_comeback
from ui.table.plan.snapshot import Ending
from ui.table.play.calls import Call
from ui.table.telling import Teller, followed_by, lead_of

# Seconds for which a result is left to be read.
_HOLD: Final[dict[type[Event], float]] = {Pitch: 0.2, Play: 0.55, HalfOver: 1.1, GameOver: 0.6}
_HOLD_OTHERWISE: Final = 0.7
_HOLD_COMPUTERS_CALL: Final = 1.5


class Stage(QWidget, Generic[S]):
    """It trails the timeline: a step is already played and saved when it is acted out here."""

    began = Signal()  # to act out a step
    told = Signal(object, object)  # a transition's result may be known; with its comment, or None
    counted = Signal(object, str)  # so may the score that it leaves; with any ending not yet told
    settled = Signal()  # `state` is the step's, and the play has all but ended
    rested = Signal()  # everything shown is up to date

    def __init__(
        self,
        timeline: Timeline[S],
        listings: Listings,
        settings: Settings,
        looks: Mapping[str, Look],
        book: Scorebook | None = None,
        onlookers: tuple[Look, ...] = (),
    ) -> None:
        """`book` is the game's, if it has been made already."""
        super().__init__()
        self.timeline, self._settings, self._onlookers = timeline, settings, onlookers
        game, occasion = timeline.game, timeline.contest.occasion
        self.title = f"{occasion.stake}  ·  {game.title}" if occasion else game.title
        self.book = book or Scorebook.of(timeline, 0)
        self.presenter = presenter = listings[game.key].presenter_for(timeline, self.book, looks)
        presenter.setParent(self)
        self._teller = Teller(timeline, presenter)
        self.state = timeline.state
        self.suspense = False  # the result has yet to be told
        self.runs_to_come = 0  # runners who have yet to cross the plate, in a play that is watched
        self.winding_down_to: S | None = None  # once all is told, if the same side bats on
        self.latest: Event | None = None  # the one that the banner tells of
        self._untold = ""  # an ending, which waits for the last run
        self._shown = 0  # how many steps
        self._batter = Side.AWAY, ""  # who was up when the table was last at rest
        self.animator = Animator(self)

        props = presenter.make_props()
        self.board = presenter.make_board()
        self.scoreboard = Scoreboard(timeline.setup, presenter.has_balls)
        self.sheet = SheetPage(timeline, self.book)
        self.overlays = Arrangement(self.board)
        self.overlays.room_changed.connect(self.board.make_room)
        self.overlays.arranged.connect(self.board.keep_clear)
        self.overlays.lay(Place.SCORE, self.scoreboard)
        self.overlays.lay(Place.PAGE, self.sheet)
        if occasion:
            self.overlays.lay(Place.LEFT, OccasionSign(occasion.stake))
        for place, overlay in props.overlays:
            self.overlays.lay(place, overlay)
        self.at_stake = AtStake(timeline, presenter)
        self.overlays.lay(Place.STAKES, self.at_stake.line)
        self.at_stake.line.unfurled.connect(self.board.banner.make_way)
        self.line_score = LineScore(presenter.colours)
        self.play_by_play = PlayByPlay(self._teller.caller)
        figures = self.line_score, *props.for_scorer, self.play_by_play
        self.scorer = ScorersView(self.title, figures, settings, game.key, presenter.for_scorers)
        self.addActions([self.sheet.switch, self.scorer.switch])
        self.menu = [self.sheet.switch, self.scorer.switch]  # its part of the table's
        for text, show in props.menu:
            self.menu.append(QAction(text, self))
            self.menu[-1].triggered.connect(show)
        self.setLayout(row((self.overlays, 1), self.scorer, spacing=0))
        self.scorer.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scorer.setFixedWidth(max(round(self.width() * SHARE), NARROWEST))

    @property
    def day(self) -> DaySoFar | None:
        """The batter's, once it has begun."""
        side, name = self._batter
        if not (boxes := self.presenter.turns_of(side, name) if name else ()):
            return None
        line = sum((box.line for box in boxes), BattingLine())
        turns = tuple(picture_of((box.play,)) or Pictogram.SAFE for box in boxes)
        return DaySoFar(name, line.hits, line.at_bats, turns, self.presenter.look_of(name))

    def skip(self) -> None:
        if self.animator.playing:
            self.animator.finish()
            self._repaint_board()

    def _repaint_board(self) -> None:
        """All of it, after pieces have jumped.

        Qt forgets where a piece was if it paints anything before it has noticed the move, and the
        old picture would then stay on the screen.
        """
        self.board.viewport().update()

    def flick(self) -> None:
        self.board.flick()

    def suggest_flick(self) -> None:
        self.board.suggest()

    def show_position(self, count: int, state: S) -> None:
        """Jump to where the game stood after so many steps."""
        self.animator.finish()
        self._repaint_board()
        self.scorer.uncover()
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
            self.latest = None
            self.board.banner.say(unsettled or opening)
        else:
            self.latest, ending = lead_of(told.events), self._teller.ending(told.events)
            comment = followed_by(self._teller.lead(told.events), ending)
            self.board.banner.say(comment, picture=picture_of(told.events))
        for action in self._coming_to_rest(state):
            action()

    def show_turn(self, turn: Turn[S] | None, calls: Sequence[Call]) -> None:
        """What people may do now."""
        self.board.show_turn(turn)
        self.presenter.show_turn(turn, calls)

    def perform(self, transition: Transition[S], hurry: float = 1) -> float:
        """Act out the next step, and say how many seconds that will take."""
        self.skip()
        step, preferences = transition.step, self._settings.now
        events = step.events
        self.suspense = True
        self.scorer.uncover()
        self.began.emit()
        self.presenter.show_start(transition)
        self._reach(self._shown + 1, events, self._is_comeback(self._shown + 1))
        call = self._teller.computers_choice(transition)
        script = Script(still=preferences.reduced_motion)
        self.board.throw(transition, script)
        if (dealt := self.board.prospects_at) is not None:  # they take its place
            script.call(self.at_stake.line.hide, at=dealt)
        elif events and isinstance(events[0], Play):  # it would hide a ball that is hit high
            script.call(self.at_stake.line.hide, at=script.moment)
        self.board.act(transition, script)
        # A step with nothing to see, such as a call that the computer declines, takes no time.
        seen = events or call or step.die or script.seconds
        pace = PACE[preferences.speed] * hurry if seen else 0
        told = self._add_telling(transition, script)
        if events or call:
            holds = [_HOLD.get(type(event), _HOLD_OTHERWISE) for event in events]
            script.add(0.12, self.board.banner.fade_in, at=script.moment)
            script.wait_until(script.moment + max([*holds, _HOLD_COMPUTERS_CALL if call else 0]))
        if any(isinstance(event, GameOver) and event.how == "played" for event in events):
            self.board.celebrate(script)
        # The first three may share the last frames of the play; the board's must follow it.
        start = max(script.seconds - 2.9 * A_FRAME, told)
        script.spread(*self._coming_to_rest(transition.after), at=start)
        self.animator.play(script, pace)
        if seen and not pace:
            self._repaint_board()
        return script.seconds * pace

    def _reach(self, count: int, events: Sequence[Event], comeback: bool = False) -> None:
        """Tell the board how the game stands after so many steps, the last with these events."""
        over = next((event for event in events if isinstance(event, GameOver)), None)
        occasion = self.timeline.contest.occasion
        champions = occasion.title_for if occasion else ()
        ending = Ending(over.winner, over.winner in champions) if over else None
        self._shown = count
        tier = occasion.tier if occasion else 0
        self.board.know(
            GameFacts(self.timeline.seed, count, ending, comeback, tier, self._onlookers)
        )

    def _is_comeback(self, count: int) -> bool:
        steps = self.timeline.steps[:count]
        scored = any(event.runs for event in steps[-1].events if isinstance(event, Play))
        return scored and self.timeline.contest.has_sides and is_comeback(steps)

    def _add_telling(self, transition: Transition[S], script: Script) -> float:
        """Add all that gives a result away, and say when the last of it has been shown.

        The result waits for the script's moment, each run for its runner, and the score that
        they leave, with "Final" and the log, for both.
        """
        before, after = self.state.situation.runs, transition.after.situation.runs
        scorers = [side for side in Side for _ in range(after[side] - before[side])]
        times = [*sorted(self.board.run_times()), *[script.moment] * len(scorers)][: len(scorers)]
        self.runs_to_come = len(scorers)
        for side, time in zip(scorers, times, strict=True):
            script.call(partial(self._add_run, side), at=time)
        results = partial(self._tell, transition), partial(self.presenter.show_result, transition)
        script.spread(*results, at=script.moment)
        start = max([script.moment + 2 * A_FRAME, *times])
        log = partial(self.play_by_play.catch_up, self.book)
        script.spread(partial(self._count, transition), log, at=start)
        return start + 2 * A_FRAME

    def _add_run(self, side: Side) -> None:
        self.runs_to_come = max(self.runs_to_come - 1, 0)
        self.scoreboard.add_run(side)

    def _tell(self, transition: Transition[S]) -> None:
        self.suspense = False
        events = transition.step.events
        if not self.animator.playing:  # the play was skipped
            self.runs_to_come = 0
        if any(isinstance(event, Play) for event in events):
            self.at_stake.line.hide()
        self.book.extend([transition.step])
        comment = self._teller.result(transition, self._shown - 1)
        ending = self._teller.ending(events)
        self._untold = ending if self.runs_to_come else ""
        if comment:
            comment = comment if self.runs_to_come else followed_by(comment, ending)
            self.latest = lead_of(events) if events else None
            self.board.banner.say(comment, self._colour_of(transition), picture_of(events))
            count = self.presenter.count(self.state)
            for event in events:
                count = (event.balls, event.strikes) if isinstance(event, Pitch) else count
            outs = sum(m.out for event in events if isinstance(event, Play) for m in event.moves)
            self.scoreboard.show_count(self.state.situation.outs + outs, count)
        self.told.emit(transition, comment)

    def _count(self, transition: Transition[S]) -> None:
        events, banner = transition.step.events, self.board.banner
        if self._untold:
            comment = followed_by(banner.comment, self._untold)
            banner.say(comment, self._colour_of(transition), picture_of(events))
        self._show_score(transition.after, half_of=transition.before)
        if not any(isinstance(event, HalfOver | GameOver) for event in events):
            self.winding_down_to = transition.after
        self.counted.emit(transition, self._untold)

    def _colour_of(self, transition: Transition[S]) -> str:
        """That of the side that has cause to cheer."""
        now = transition.before.situation
        for event in transition.step.events:
            if isinstance(event, Play):
                retired = any(move.out for move in event.moves)
                return self.presenter.colours[now.fielding if retired else now.batting]
        return GREEN

    def _show_score(self, state: S, half_of: S | None = None) -> None:
        book, now = self.book, (half_of or state).situation
        leaders, runs = self.timeline.game.leaderboard(state), [team.runs for team in book.teams]
        self.scoreboard.show_score(runs, now, book.result is not None, leaders)
        self.line_score.show_score(book, now, leaders)

    def _coming_to_rest(self, state: S) -> list[Callable[[], object]]:
        shows = (self._show_score, self.presenter.show_state, self._settle, self.board.show_state)
        return [*(partial(show, state) for show in shows), self._rest]

    def _settle(self, state: S) -> None:
        self.state, now = state, state.situation
        self._batter = now.batting, "" if now.over else self.presenter.batters_name(state)
        self.scoreboard.show_count(now.outs, self.presenter.count(state))
        self.settled.emit()

    def _rest(self) -> None:
        self.winding_down_to = None
        self.sheet.refresh()
        now = self._settings.now
        stakes = self.at_stake.judge(self.state, ended=self.book.result is not None)
        self.board.show_stakes(stakes, still=now.reduced_motion or not PACE[now.speed])
        self.rested.emit()
