"""The coach's place at the table. All that it works out, it works out in the background."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from engine.ai.chances import accuracy, final_chance
from engine.ai.coach import Coach, Doubt, RatedCall
from engine.core.game import Evaluator, S
from engine.core.names import isolated
from engine.core.prompts import PASS
from engine.core.teams import Side
from engine.match import Mark, Match
from engine.scoring.lines import percent
from ui.kit import dialogs
from ui.settings import Settings
from ui.sound.voice import announce, speak
from ui.table.coach.hint import HintPage
from ui.table.coach.win_bar import WinBar
from ui.table.coach.wording import call_name
from ui.table.play.session import Session
from ui.table.stage import Stage
from ui.threads import Job

T = TypeVar("T")


class TableCoach(QObject, Generic[S]):
    """The win bar, hints and the tutor's doubts."""

    def __init__(self, screen: QWidget, stage: Stage[S], settings: Settings) -> None:
        super().__init__(screen)
        self._screen, self._stage, self._settings = screen, stage, settings
        self._timeline = stage.timeline
        self.coach: Coach[S] | None = None
        self._loading = False
        self._weighing: Job[Any] | None = None
        self._advising: Job[Any] | None = None
        self._waiting: Callable[[], object] | None = None  # a hint asked for before it was ready
        self.bar = WinBar(stage.presenter.team_names, stage.presenter.colours)
        stage.scorer.add_figure(self.bar)
        stage.settled.connect(self._weigh)
        stage.began.connect(self._drop_advice)
        settings.changed.connect(self._weigh)

    @property
    def on(self) -> bool:
        timeline = self._timeline
        return (
            self._settings.now.coach
            and bool(timeline.game.evaluator)
            and timeline.contest.has_sides
        )

    def hint(self, session: Session[S], make: Callable[[str], object]) -> None:
        if not (coach := self.coach):
            self._waiting = partial(self.hint, session, make)
            return
        state, sides = self._timeline.state, _sides_choosing(session.match)

        def show(rankings: list[list[RatedCall]]) -> None:
            session.mark(Mark.HINT)
            page = HintPage(self._stage.presenter, state, rankings, make)
            page.closed.connect(self._stage.scorer.uncover)
            page.closed.connect((self._screen.focusWidget() or self._screen).setFocus)
            self._stage.scorer.cover(page)
            # Tab leads to the calls. Given the focus, the best would be made by a stray Space.
            for before, after in pairwise(
                [self._screen.focusWidget() or self._screen, *page.picks]
            ):
                QWidget.setTabOrder(before, after)
            speak(page.words, self._settings.now)

        self._advise(lambda: [calls for side in sides if (calls := coach.hint(state, side))], show)

    def check(
        self,
        match: Match[S],
        answer: str | None,
        go: Callable[[], object],
        make: Callable[[str], object],
    ) -> None:
        """Go ahead, unless the tutor is on and has doubts. None stands for making no call.

        `make` takes the better call, if the player would rather.
        """
        coach, sides = self.coach, _sides_choosing(match)
        if not (coach and sides and self.on and self._settings.now.tutor):
            go()
            return
        state = self._timeline.state

        def decide(doubts: list[Doubt]) -> None:
            if not doubts:
                go()
                return
            match.marks.add(Mark.HINT)
            chosen, better = max(doubts, key=lambda doubt: doubt.cost)
            name = partial(call_name, self._stage.presenter, state)
            detail = (
                f"{name(chosen.answer)} leaves "
                f"{isolated(self._stage.presenter.team_names[chosen.side])} a "
                f"{percent(chosen.chance)} chance to win. {name(better.answer)} would give "
                f"{percent(better.chance)}. {better.reason}"
            )
            replies = {"Yes, go on": go}
            if better.answer != PASS:
                replies[f"{name(better.answer)} instead"] = partial(make, better.answer)
            dialogs.ask(self._screen, "Are you sure?", detail, replies, "Think again")
            announce(f"Are you sure? {detail}", self._settings.now)

        self._advise(
            lambda: [d for side in sides if (d := coach.doubt(state, answer, side))], decide
        )

    def _advise(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Advice is dropped if the game has moved on by the time that it comes."""
        self._drop_advice()
        state = self._timeline.state
        self._advising = Job(
            self, lambda _: work(), lambda advice: self._timeline.state is state and done(advice)
        )

    def _drop_advice(self) -> None:
        self._waiting = None
        if self._advising:
            self._advising.cancel()

    def _weigh(self) -> None:
        self.bar.setVisible(self.on)
        make, rules = self._timeline.game.evaluator, self._timeline.rules
        if not (self.on and make):
            return
        if self._weighing:
            self._weighing.cancel()
        if result := self._stage.book.result:
            self.bar.show_chance(final_chance(result.winner), "exact")
        elif self.coach:
            evaluator, state = self.coach.evaluator, self._stage.state
            show = partial(self.bar.show_chance, accuracy=accuracy(evaluator))
            self._weighing = Job(self, lambda _: evaluator.home_win(state), show)
        elif not self._loading:
            # In a moment, so that the table's first frame does not queue behind it.
            self._loading = True
            load = partial(Job, self, partial(make, rules), self._ready, self.bar.show_progress)
            QTimer.singleShot(30, self, load)

    def _ready(self, evaluator: Evaluator[S] | None) -> None:
        if evaluator:
            self.coach = Coach(self._timeline.rules, evaluator)
            self._weigh()
            if self._waiting:
                self._waiting()


def _sides_choosing(match: Match[S]) -> list[Side]:
    return list(dict.fromkeys(prompt.side for _, prompt in match.turn().choices))
