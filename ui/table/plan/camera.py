"""Where the camera looks during a step. Mostly it keeps still."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.ai.stakes import Stakes
from ui.table.plan.ground import HEIGHT, HOME, MOUND, WIDTH, Spot, size_at
from ui.table.plan.plan import Plan, Show
from ui.table.plan.tracks import Stance

SKY: Final = 440  # how far above the picture the camera may look
_MIDDLE: Final[Spot] = complex(WIDTH, HEIGHT) / 2
_MARGIN: Final = 60  # the ball is kept this far inside the picture
_RATE: Final = 30  # shots to a second
_BRISK, _UNHURRIED = 8, 12  # half as many shots as a move takes
_LEAD, _LINGER = 0.3, 0.5  # seconds for which it looks before a tag, and after one or a home run
_SOARING: Final = 105  # a home run is followed from this height


class Shot(NamedTuple):
    """What the camera sees: the park is enlarged and then shifted, and its edges darkened."""

    zoom: float = 1
    shift: complex = 0j
    dark: float = 0  # from 0 to 1

    def shows(self, place: Spot) -> Spot:
        """Where that place appears."""
        return place * self.zoom + self.shift

    def towards(self, other: "Shot", share: float) -> "Shot":
        """So much of the way from this shot to that."""
        if share >= 1:
            return other
        return Shot(
            self.zoom + (other.zoom - self.zoom) * share,
            self.shift + (other.shift - self.shift) * share,
            self.dark + (other.dark - self.dark) * share,
        )


def looking_at(place: Spot, zoom: float, dark: float = 0) -> Shot:
    """With that place as near the middle as the edges of the park allow."""
    wanted = _MIDDLE - place * zoom
    across = min(max(wanted.real, WIDTH * (1 - zoom)), 0)
    down = min(max(wanted.imag, HEIGHT * (1 - zoom)), SKY * zoom)
    return Shot(zoom, complex(across, down), dark)


WIDE: Final = Shot()
CLOSE: Final = looking_at(MOUND - 115j, 1.12, dark=1)  # left field stays clear of the score


def shot_for(stakes: Stakes, still: bool) -> Shot:
    """While a roll is waited for. With reduced motion only the light changes."""
    if stakes is not Stakes.HUGE:
        return WIDE
    return WIDE._replace(dark=1) if still else CLOSE


class Filming(NamedTuple):
    """A shot for each thirtieth of a second, until the camera comes to rest."""

    shots: Sequence[Shot]

    @property
    def seconds(self) -> float:
        return (len(self.shots) - 1) / _RATE

    def at(self, time: float) -> Shot:
        frame, share = divmod(time * _RATE, 1)
        if frame >= len(self.shots) - 1 or time >= self.seconds:
            return self.shots[-1]
        return self.shots[int(frame)].towards(self.shots[int(frame) + 1], share)


def glide(source: Shot, target: Shot) -> Filming:
    """From one shot to another, between steps."""
    return _steadied([source, target], _UNHURRIED)


def film(plan: Plan, opening: Shot, has_play: bool) -> Filming:
    """It follows a home run, closes in on a tag, and after any play ends on the whole park."""
    gone = next((e.start for e in plan.effects if e.show is Show.INTO_THE_SEATS), None)
    # A run is never out of the picture as it crosses the plate.
    tags = [tag for tag in plan.close_plays if gone is None and (not plan.runs or _at_home(tag[1]))]
    if gone is None and not tags and (opening == WIDE or not has_play):
        return Filming([opening])
    last = max([plan.moment, gone or 0, *(time for time, _ in tags)])
    wanted, resting = [], opening
    for frame in range(_BRISK, round((last + _LINGER) * _RATE)):
        time = frame / _RATE
        ball = plan.ball.at(min(time, gone or time))
        if time > plan.moment or not _in_the_picture(resting, seen_at(ball)):
            resting = WIDE
        tag = next((place for when, place in tags if -_LEAD < time - when < _LINGER), None)
        if tag is not None:
            resting = WIDE
            wanted.append(looking_at(tag - 30j, 1.2 + 0.34 / size_at(tag)))
        elif gone is not None and (time > gone or ball.height > _SOARING):
            resting = WIDE
            wanted.append(looking_at(seen_at(ball) - 10j, 1.2))
        else:
            wanted.append(resting)
    return _steadied([opening, *wanted, WIDE], _BRISK)


def seen_at(ball: Stance) -> Spot:
    """Where in the picture it is, once its height is allowed for."""
    return ball.spot - 1j * ball.height * size_at(ball.spot)


def _at_home(place: Spot) -> bool:
    return abs(place - HOME) < _MARGIN


def _in_the_picture(shot: Shot, place: Spot) -> bool:
    shown = shot.shows(place)
    return shown.imag > 2 * _MARGIN and _MARGIN < shown.real < WIDTH - _MARGIN


def _steadied(wanted: Sequence[Shot], reach: int) -> Filming:
    """Each shot is a weighted mean of those so many frames round it, which turns cuts into moves.

    The result starts `reach` frames sooner than `wanted` does.
    """
    weights = [reach + 1 - abs(step) for step in range(-reach, reach + 1)]
    padded = [*[wanted[0]] * 2 * reach, *wanted, *[wanted[-1]] * 2 * reach]
    windows = (padded[start : start + len(weights)] for start in range(len(wanted) + 2 * reach))
    return Filming([_mean(window, weights) for window in windows])


def _mean(shots: Sequence[Shot], weights: Sequence[int]) -> Shot:
    mean, total = shots[0], 0
    for shot, weight in zip(shots, weights, strict=True):
        total += weight
        mean = mean.towards(shot, weight / total)
    return mean
