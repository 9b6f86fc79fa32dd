"""Animation as a list of timed cues, which can be played at any pace or skipped to the end."""

from collections.abc import Callable
from typing import Final, NamedTuple

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, QPointF, Qt, QTimer, Signal

from ui.sound.cues import Cue, Noise
from ui.table.plan.ground import WIDTH
from ui.table.plan.sounds import pan_at

FRAME_MS: Final = 16
A_FRAME: Final = FRAME_MS * 1.1 / 1000  # in seconds, and a little over

ease_out: Final = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress
ease_both: Final = QEasingCurve(QEasingCurve.Type.InOutQuad).valueForProgress

Motion = Callable[[float], object]  # told how far along it is, from 0 to 1


class Timed(NamedTuple):
    """A motion, and when it runs."""

    start: float
    seconds: float
    motion: Motion


class Bounce(NamedTuple):
    """A die strikes the ground."""

    time: float
    place: QPointF
    hardness: float  # from 0 to 1

    @property
    def cue(self) -> Cue:
        return Cue(Noise.DIE, 0.25 + 0.75 * self.hardness, pan_at(self.place.x() / WIDTH))


class Script:
    """What is to be seen and heard of one step."""

    def __init__(self, still: bool = False) -> None:
        self.cues: list[Timed] = []
        self.sounds: list[tuple[float, Cue]] = []  # each with its time
        self.bounces: list[Bounce] = []
        self.followers: list[Callable[[float], object]] = []  # each is told every frame's time
        self.seconds = 0.0
        self.moment = 0.0  # at which the eye knows the result. Nothing may tell it sooner
        self.still = still  # things jump to their places, but keep their timing

    def add(self, seconds: float, motion: Motion, at: float | None = None) -> None:
        """After all that is there so far, unless it is given a time to start."""
        start = self.seconds if at is None else at
        self.cues.append(Timed(start, seconds, motion))
        self.seconds = max(self.seconds, start + seconds)

    def throughout(self, seconds: float, follower: Callable[[float], object]) -> None:
        """It is told the time for so many seconds, and for as long as anything else goes on."""
        self.followers.append(follower)
        self.add(seconds, lambda _: None, at=0)

    def call(self, action: Callable[[], object], at: float | None = None) -> None:
        self.add(0, lambda _: action(), at)

    def spread(self, *actions: Callable[[], object], at: float | None = None) -> None:
        """One a frame, so that no frame has too much to paint."""
        start = self.seconds if at is None else at
        for frame, action in enumerate(actions):
            self.call(action, start + frame * A_FRAME)

    def wait(self, seconds: float) -> None:
        self.seconds += seconds

    def wait_until(self, time: float) -> None:
        self.seconds = max(self.seconds, time)


class Animator(QObject):
    """Plays one script at a time. Every cue is run to its end, however the script ends."""

    sounded = Signal(object)  # a sound is due. Those of a script that is skipped are left out

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cues: list[Timed] = []
        self._sounds: list[tuple[float, Cue]] = []
        self._script = Script()
        self._pace, self._still = 1.0, False
        self._clock = QElapsedTimer()
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return bool(self._cues)

    def play(self, script: Script, pace: float) -> None:
        """`pace` stretches time."""
        self.finish()
        self._cues = sorted(script.cues, key=lambda cue: cue.start)
        knocks = [(bounce.time, bounce.cue) for bounce in script.bounces]
        self._sounds = sorted([*script.sounds, *knocks], key=lambda sound: sound[0])
        self._script, self._pace, self._still = script, pace, script.still
        if not pace:
            self.finish()
            return
        self._clock.start()
        self._frames.start()
        self.seek(0)

    def finish(self) -> None:
        self._sounds = []
        self.seek(float("inf"))

    def abandon(self) -> None:
        """Stop, and leave everything as far as it has got."""
        self._cues, self._sounds = [], []
        self._frames.stop()

    def stop_clock(self) -> None:
        """Leave it to whoever calls `seek`, as a camera does."""
        self._frames.stop()

    def seek(self, time: float) -> None:
        while self._sounds and self._sounds[0][0] <= time:
            self.sounded.emit(self._sounds.pop(0)[1])
        for follower in self._script.followers if self._cues else ():
            follower(min(time, self._script.seconds))
        due = [cue for cue in self._cues if cue.start <= time]
        self._cues = [cue for cue in self._cues if cue.start + cue.seconds > time]
        if not self._cues:
            self._frames.stop()
        for start, seconds, motion in due:
            motion(1.0 if self._still or time >= start + seconds else (time - start) / seconds)

    def _tick(self) -> None:
        self.seek(self._clock.elapsed() / 1000 / self._pace)
