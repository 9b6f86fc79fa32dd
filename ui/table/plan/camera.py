"""Where the camera looks during a step. Mostly it keeps still."""

from itertools import pairwise
from typing import Final, NamedTuple

from engine.ai.stakes import Stakes
from ui.table.plan.ground import HEIGHT, MOUND, WIDTH, Spot, size_at
from ui.table.plan.plan import Plan, Show
from ui.table.plan.tracks import Stance

SKY: Final = 220  # how far above the picture the camera may look
_MIDDLE: Final[Spot] = complex(WIDTH, HEIGHT) / 2
_MARGIN: Final = 60  # the ball is kept this far inside the picture
_SWING: Final = 0.45  # seconds to get from one shot to the next
_SAMPLE: Final = 1 / 30


class Shot(NamedTuple):
    """What the camera sees: the park is enlarged and then shifted, and its edges darkened."""

    zoom: float = 1
    shift: complex = 0j
    dark: float = 0  # from 0 to 1

    def shows(self, place: Spot) -> Spot:
        """Where that place appears."""
        return place * self.zoom + self.shift

    def towards(self, other: "Shot", share: float) -> "Shot":
        """So far into a move that starts and stops gently."""
        if share >= 1:
            return other
        eased = share * share * (3 - 2 * share)
        return Shot(
            self.zoom + (other.zoom - self.zoom) * eased,
            self.shift + (other.shift - self.shift) * eased,
            self.dark + (other.dark - self.dark) * eased,
        )


def looking_at(place: Spot, zoom: float, dark: float = 0) -> Shot:
    """With that place as near the middle as the edges of the park allow."""
    wanted = _MIDDLE - place * zoom
    across = min(max(wanted.real, WIDTH * (1 - zoom)), 0)
    down = min(max(wanted.imag, HEIGHT * (1 - zoom)), SKY * zoom)
    return Shot(zoom, complex(across, down), dark)


WIDE: Final = Shot()
CLOSE: Final = looking_at(MOUND, 1.2, dark=1)


def shot_for(stakes: Stakes, still: bool) -> Shot:
    """While a roll is waited for. With reduced motion only the light changes."""
    if stakes is not Stakes.HUGE:
        return WIDE
    return WIDE._replace(dark=1) if still else CLOSE


class Filming(NamedTuple):
    """The shots of one step, each with the time at which the camera is there."""

    shots: list[tuple[float, Shot]]

    @property
    def seconds(self) -> float:
        return self.shots[-1][0]

    def at(self, time: float) -> Shot:
        for (start, source), (end, target) in pairwise(self.shots):
            if time < end:
                return source.towards(target, (time - start) / (end - start))
        return self.shots[-1][1]

    def move(self, shot: Shot, start: float, end: float) -> None:
        """It waits until the move before is over."""
        start = max(start, self.seconds)
        self.shots.extend([(start, self.shots[-1][1]), (max(end, start + _SWING / 2), shot)])


def film(plan: Plan, opening: Shot, has_play: bool) -> Filming:
    """It follows a home run, closes in on a tag, and after any play ends on the whole park."""
    filming = Filming([(0.0, opening)])
    gone = next((e.start for e in plan.effects if e.show is Show.INTO_THE_SEATS), None)
    if gone is not None:
        _follow_home_run(filming, plan, gone)
    elif has_play and opening != WIDE:
        tagged = plan.close_plays[0][0] - _SWING if plan.close_plays else plan.moment
        leaves = min(_leaves_the_picture(plan, opening) - _SWING / 2, plan.moment)
        if leaves + _SWING <= tagged or not plan.close_plays:
            filming.move(WIDE, leaves, leaves + _SWING)
    if plan.close_plays and gone is None:
        time, place = plan.close_plays[-1]
        filming.move(looking_at(place - 40j, 1.35), time - _SWING - 0.1, time - 0.1)
        filming.move(WIDE, time + 0.35, time + 0.35 + _SWING)
    return filming


def seen_at(ball: Stance) -> Spot:
    """Where in the picture it is, once its height is allowed for."""
    return ball.spot - 1j * ball.height * size_at(ball.spot)


def _follow_home_run(filming: Filming, plan: Plan, gone: float) -> None:
    """Up with the ball, over to where it lands, and back for the runners."""
    path = [(time, seen_at(plan.ball.at(time))) for time in _times(gone)]
    top_time, top = min(path, key=lambda moment: moment[1].imag)
    lands = path[-1][1]
    sky = looking_at(complex(lands.real, top.imag + 90), 1.22)
    filming.move(sky, max(top_time - 0.6, 0), top_time + 0.15)
    filming.move(WIDE, gone + 0.3, gone + 1.0)


def _leaves_the_picture(plan: Plan, shot: Shot) -> float:
    for time in _times(plan.moment):
        place = shot.shows(seen_at(plan.ball.at(time)))
        if place.imag < 2 * _MARGIN or not _MARGIN < place.real < WIDTH - _MARGIN:
            return time
    return plan.moment + _SWING


def _times(until: float) -> list[float]:
    return [frame * _SAMPLE for frame in range(int(until / _SAMPLE) + 1)]
