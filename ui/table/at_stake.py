"""What hangs on the roll that the table is waiting for."""

from collections.abc import Sequence
from functools import partial
from typing import Final, Generic

from PySide6.QtCore import QObject, QTimer, Signal

from engine.ai.stakes import Stakes, StakesGauge, plain_play, roll_ahead, turning_points
from engine.core.count import BALLS_FOR_WALK
from engine.core.events import Play, PlayKind
from engine.core.game import Evaluator, S
from engine.core.timeline import Timeline
from ui.table.overlays.stakes_line import Clause, StakesLine
from ui.table.plan.snapshot import Wait
from ui.table.presenter import Presenter
from ui.threads import Job

_AT_THE_PLATE: Final = (PlayKind.SINGLE, PlayKind.DOUBLE, PlayKind.HOME_RUN, PlayKind.OUT)
_ON_THE_BASES: Final = (Wait.STEAL, Wait.SENT, Wait.TAG_UP, Wait.LOOSE_BALL)
_SOLVE_AFTER_MS: Final = 200  # so that the table's first frame does not queue behind it


class AtStake(QObject, Generic[S]):
    """It judges each position at once, by the usual odds until a game's own are ready."""

    judged = Signal(object)  # with the stakes, each time that the table comes to rest

    def __init__(self, timeline: Timeline[S], presenter: Presenter[S]) -> None:
        super().__init__(presenter)
        self._timeline, self._presenter = timeline, presenter
        self._gauge = StakesGauge(timeline.rules)
        self.stakes, self.line = Stakes.CALM, StakesLine()
        self._wanted = True
        if timeline.game.solved and (solve := timeline.game.evaluator):
            load = partial(Job, self, partial(solve, timeline.rules), self._use)
            QTimer.singleShot(_SOLVE_AFTER_MS, self, load)

    def keep_calm(self) -> None:
        """From now on nothing is said to be at stake."""
        self._wanted = False

    def judge(self, state: S, ended: bool) -> Stakes:
        """A game may have `ended` with rolls still to make, if it was conceded or called."""
        in_doubt = self._wanted and self._timeline.contest.has_sides and not ended
        self.stakes = self._gauge.stakes(state) if in_doubt else Stakes.CALM
        self.line.show_stakes(self.stakes, self._clauses(state) if self.stakes else ())
        self.judged.emit(self.stakes)
        return self.stakes

    def _use(self, solution: Evaluator[S] | None) -> None:
        self._gauge = StakesGauge(self._timeline.rules, solution)

    def _clauses(self, state: S) -> Sequence[Clause]:
        rules, presenter = self._timeline.rules, self._presenter
        state, prompt = roll_ahead(rules, state)
        now = state.situation
        if prompt is None:
            return ()
        if presenter.pending(state).wait in _ON_THE_BASES:
            steps = (rules.apply(state, answer)[1] for answer in prompt.answers)
            plays = [events[0] for events in steps if events and isinstance(events[0], Play)]
            by_call = {_call_of(point.play): point for point in turning_points(now, plays)}
            return [Clause(call, point) for call, point in by_call.items()]
        balls, _ = presenter.count(state) or (0, 0)
        may_walk = balls == BALLS_FOR_WALK - 1 and presenter.pending(state).wait is Wait.NOTHING
        kinds = (PlayKind.WALK, *_AT_THE_PLATE) if may_walk else _AT_THE_PLATE
        possible = (kind for kind in kinds if presenter.may_bring(state, kind))
        plays = [plain_play(kind, now.bases, self._timeline.game.hit_moves) for kind in possible]
        points = turning_points(now, plays)
        return [Clause(presenter.cause_of(state, point.play.kind), point) for point in points]


def _call_of(play: Play) -> str:
    return "out" if play.moves[0].out else "safe"
