"""All that is heard at a table, but for the announcer. It follows the stage, and never leads it."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Final, Generic
from zlib import crc32

from PySide6.QtCore import QEvent, QObject, QTimer

from engine.ai.stakes import Stakes
from engine.core.events import Play
from engine.core.game import S
from engine.core.teams import Side
from engine.match import Match, Transition
from ui.settings import Settings
from ui.sound.cues import WALK_UPS, Air, Cue, Music, Noise, Order, Umpire
from ui.sound.output import sound
from ui.sound.reactions import call_of, ending_of, noises_of, reaction_to
from ui.sound.voice import voice
from ui.table.stage import Stage

_AIRS: Final = {Stakes.CALM: Air.CALM, Stakes.TENSE: Air.TENSE, Stakes.HUGE: Air.HUSHED}
_FAR_OFF_CHANCE: Final = 0.025  # of a dog or a crow, before a calm roll


class Soundtrack(QObject, Generic[S]):
    """It plays each script's sounds, and adds the air of the park, the crowd and the organ."""

    def __init__(
        self, stage: Stage[S], match: Match[S], people: Collection[str], settings: Settings
    ) -> None:
        """`people` are the names in the game that have a walk-up of their own."""
        super().__init__(stage)
        self._stage, self._match, self._settings = stage, match, settings
        self._walk_ups = walk_ups_of(people)
        self._air = Air.CALM
        self._called = self._struck = False  # an umpire, or a bat or glove, in this step so far
        self._last_up: tuple[str, int, Side] | None = None
        self._has_opened = False
        stage.began.connect(self._begin_step)
        stage.animator.sounded.connect(self.play)
        stage.board.knocked.connect(self._knock)
        stage.told.connect(self._react)
        stage.counted.connect(self._end_step)
        stage.at_stake.judged.connect(self._wait_for_roll)
        stage.installEventFilter(self)
        settings.changed.connect(self._refresh)
        voice().began.connect(self._adjust)
        voice().fell_silent.connect(self._adjust)

    @property
    def favourites(self) -> Collection[Side]:
        """The people's side against the computer, or else both."""
        match = self._match
        people = [side for side in Side if side not in match.computers]
        return people if people and match.timeline.contest.has_sides else list(Side)

    def play(self, cue: Cue) -> None:
        self._called |= isinstance(cue.sound, Umpire)
        self._struck |= cue.sound not in (Noise.DIE, Noise.RATTLE, Noise.KNOCK)
        self._send(cue)

    def rattle(self) -> None:
        self._send(Cue(Noise.RATTLE), self._air)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            QTimer.singleShot(0, self, self._open)
        elif event.type() == QEvent.Type.Hide:
            sound(self._settings.now, Air.NONE)
        return False

    def _send(self, *orders: Order) -> None:
        if self._stage.isVisible():
            sound(self._settings.now, *orders)

    def _set_air(self, air: Air) -> None:
        self._air = air
        self._send(air)

    def _adjust(self) -> None:
        sound(self._settings.now)

    def _refresh(self) -> None:
        self._adjust()
        self._send(self._air)

    def _open(self) -> None:
        if not (self._has_opened or self._stage.board.facts.step):
            self._send(Cue(Umpire.PLAY_BALL, delay=0.3))
        self._has_opened = True
        self._send(self._air, *self._walk_up(delay=1.3))

    def _begin_step(self) -> None:
        self._called = self._struck = False
        self._set_air(Air.DRUM_ROLL if self._air is Air.HUSHED else self._air)

    def _knock(self) -> None:
        if self._stage.animator.playing:  # and not being skipped
            self.play(Cue(Noise.KNOCK))

    def _react(self, transition: Transition[S]) -> None:
        events, stakes = transition.step.events, self._stage.at_stake.stakes
        batting = transition.before.situation.batting
        self._send(
            *([] if self._struck else noises_of(events)),
            *([] if self._called else call_of(events)),
            *reaction_to(events, batting, self.favourites, stakes),
        )
        if any(isinstance(event, Play) for event in events):
            self._set_air(Air.CALM)
        elif events:
            self._set_air(_AIRS[stakes])

    def _end_step(self, transition: Transition[S]) -> None:
        self._send(*ending_of(transition.step.events, self.favourites))

    def _wait_for_roll(self, stakes: Stakes) -> None:
        self._set_air(_AIRS[stakes])
        if stakes is not Stakes.HUGE and self._stage.isVisible():
            self._send(*self._walk_up())
        facts = self._stage.board.facts
        luck = Random(f"{facts.seed}/{facts.step}/far off")
        if stakes is Stakes.CALM and luck.random() < _FAR_OFF_CHANCE:
            noise, side = luck.choice((Noise.BARK, Noise.CROW)), luck.choice((-0.85, 0.85))
            self._send(Cue(noise, 0.4, side, delay=luck.uniform(0.5, 2)))

    def _walk_up(self, delay: float = 0) -> list[Cue]:
        """As a person comes up to bat. One who bats again and again has it once in a half."""
        stage, now = self._stage, self._stage.state.situation
        if now.over or stage.book.result:
            return []
        name = stage.presenter.batters_name(stage.state)
        last_up, self._last_up = self._last_up, (name, now.inning, now.batting)
        if name not in self._walk_ups or last_up == self._last_up:
            return []
        return [Cue(Music.WALK_UP, delay=delay, variant=self._walk_ups[name])]


def walk_ups_of(people: Iterable[str]) -> dict[str, int]:
    """A name has the same notes in every game, unless somebody else in this one has them first."""
    walk_ups: dict[str, int] = {}
    for name in sorted(people):
        own = crc32(name.encode()) % WALK_UPS
        in_turn = ((own + step) % WALK_UPS for step in range(WALK_UPS))
        walk_ups[name] = next((notes for notes in in_turn if notes not in walk_ups.values()), own)
    return walk_ups
