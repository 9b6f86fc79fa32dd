"""Each play from its first roll to its last, written straight through.

A play is a generator: it yields the roll that it needs, is sent the face, and returns what
happened. The state keeps only the faces so far, and the rules run the play again from the top.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import Final, TypeVar

from msgspec import Struct

from engine.core.bases import Bases, Moves, batter_out, everyone_moves, pushed, runners
from engine.core.events import BATTERS_BOX, HOME_PLATE, Flight, Move, PlayKind
from engine.core.teams import Player
from engine.games.draft import odds
from engine.games.draft.calls import STEALS
from engine.games.draft.cards.card import Card, HitterCard, PitcherCard
from engine.games.draft.odds import Chance
from engine.games.draft.state import Attempt, Infield, Outfield

T = TypeVar("T")
Rolling = Generator[Chance, int, T]

_HITS: Final = {"single": PlayKind.SINGLE, "double": PlayKind.DOUBLE, "triple": PlayKind.TRIPLE}


class Scene(Struct, frozen=True, gc=False):
    """All that a play depends on."""

    outs: int
    bases: Bases
    batter: Player
    lineup: Sequence[HitterCard]
    pitcher: PitcherCard
    infield: Infield
    outfield: Outfield
    held: bool

    def card(self, hitter: Player) -> HitterCard:
        return self.lineup[hitter.number - 1]


class PlayResult(Struct, frozen=True, gc=False):
    """What a play comes to, once all of its rolls are made."""

    kind: PlayKind
    moves: Moves
    reason: str
    flight: Flight = ""


def run(scene: Scene, attempt: Attempt, rolls: Sequence[int]) -> Chance | PlayResult:
    """How far a play gets on these rolls: to the next one, or to its end."""
    if attempt == "swing":
        play = _swing(scene)
    else:
        play = _bunt(scene) if attempt == "bunt" else _steal(scene, STEALS[attempt])
    try:
        chance = next(play)
        for face in rolls:
            chance = play.send(face)
    except StopIteration as end:
        outcome: PlayResult = end.value
        return outcome
    return chance


def endings(
    scene: Scene, attempt: Attempt, rolls: tuple[int, ...] = ()
) -> Iterator[tuple[float, PlayResult]]:
    """Every way that a play can end from here, with its chance. A swing needs its first roll."""
    reached = run(scene, attempt, rolls)
    if isinstance(reached, PlayResult):
        yield 1.0, reached
        return
    for _, first, last in reached.bands:
        share = (last - first + 1) / odds.DICE[reached.topic]
        for chance, outcome in endings(scene, attempt, (*rolls, first)):
            yield share * chance, outcome


def _test(topic: str, percent: int) -> Rolling[tuple[bool, str]]:
    """Whether it comes off, and the roll in words. A certainty is not rolled for."""
    if not 0 < percent < 100:
        return percent > 0, ""
    face = yield odds.either_or(topic, percent)
    return face <= percent, f"rolled {face} on a {percent}% chance"


def _steal(scene: Scene, base: int) -> Rolling[PlayResult]:
    runner = scene.bases[base - 2]
    assert runner, "the call was offered, so he is there"
    percent = odds.steal(scene.card(runner).steal, base, scene.held)
    face = yield odds.either_or("steal", percent)
    kind = PlayKind.STOLEN_BASE if face <= percent else PlayKind.CAUGHT_STEALING
    move = Move(runner, base - 1, base, face > percent)
    return PlayResult(kind, (move,), f"Rolled {face} on a {percent}% chance to steal")


def _bunt(scene: Scene) -> Rolling[PlayResult]:
    works, roll = yield from _test("bunt", odds.bunt(scene.infield))
    lead, *others = everyone_moves(scene.bases, 1)
    if works:
        moves = (lead, *others, batter_out(scene.batter))
        return PlayResult(PlayKind.SACRIFICE_BUNT, moves, f"A good bunt: {roll}", "bunt")
    moves = (Move(lead.runner, lead.start, lead.end, True), *others, _reaches(scene, 1))
    return PlayResult(PlayKind.FIELDERS_CHOICE, moves, f"A poor bunt: {roll}", "bunt")


def _swing(scene: Scene) -> Rolling[PlayResult]:
    face = yield odds.AT_BAT
    on_pitchers = (yield odds.CARD) > odds.HITTERS_FACES
    card = scene.pitcher if on_pitchers else scene.card(scene.batter)
    result, reason = _reading(card, face)
    if result == "out in play":
        errors = scene.pitcher.errors
        if on_pitchers and (yield odds.error(errors)) <= errors:
            moves = everyone_moves(scene.bases, 1, scene.batter)
            odds_of_it = "1 in 60 is an error" if errors == 1 else f"{errors} in 60 are errors"
            return PlayResult(PlayKind.ERROR, moves, f"{reason}, but {odds_of_it}")
        return (yield from _in_play(scene, reason))
    if result == "strikeout":
        return PlayResult(PlayKind.STRIKEOUT, (batter_out(scene.batter),), reason)
    if result == "walk":
        moves = pushed(scene.bases, scene.batter)
        hit, roll = yield from _test("hit-batter", card.hit_batters)
        if hit:
            return PlayResult(
                PlayKind.HIT_BY_PITCH, moves, _also(reason, "the pitch hits the batter", roll)
            )
        return PlayResult(PlayKind.WALK, moves, reason)
    if result == "home run":
        return PlayResult(PlayKind.HOME_RUN, everyone_moves(scene.bases, 4, scene.batter), reason)
    if result != "single" and scene.outfield == "deep":
        cut_off, roll = yield from _test("cut-off", odds.CUT_OFF)
        if cut_off:
            result, reason = "single", _also(reason, "the deep outfield cuts it off", roll)
    return (yield from _hit(scene, _HITS[result], reason))


def _reading(card: Card, face: int) -> tuple[str, str]:
    """What a face means on a card, and that in words."""
    for band in card.ranges:
        if face <= band.last:
            break
    return band.outcome, f"{face} on {card.name}'s card: {band.outcome} is {band.faces}"


def _hit(scene: Scene, kind: PlayKind, reason: str, flight: Flight = "") -> Rolling[PlayResult]:
    if kind is PlayKind.TRIPLE:
        return PlayResult(kind, everyone_moves(scene.bases, 3, scene.batter), reason)
    worth = 1 if kind is PlayKind.SINGLE else 2
    moves: list[Move] = []
    for base, runner in runners(scene.bases):
        end, why = min(base + worth, HOME_PLATE), ""
        blocked = moves and moves[-1].end == end + 1 < HOME_PLATE
        if end < HOME_PLATE and not blocked:
            topic = f"{'first' if base == 1 else 'second'}-to-{'third' if end == 2 else 'home'}"
            speed, on_third = scene.card(runner).speed, bool(scene.bases[2])
            percent = odds.extra_base(
                topic, scene.outs, speed, on_third, scene.held, scene.outfield
            )
            goes, why = yield from _test(topic, percent)
            end += goes
        moves.append(Move(runner, base, end, False, why))
    return PlayResult(kind, (*moves, _reaches(scene, worth)), reason, flight)


def _in_play(scene: Scene, reason: str) -> Rolling[PlayResult]:
    flight = odds.FLIGHT.band((yield odds.FLIGHT)).outcome
    if flight == "grounder":
        gap = odds.grounders_through(scene.infield, scene.held)
        through, roll = yield from _test("through", gap)
        if through:
            reason = _also(reason, "it gets through the gap that the infield left", roll)
            return (yield from _hit(scene, PlayKind.SINGLE, reason, "grounder"))
        return (yield from _grounder(scene, reason))
    if flight == "fly":
        drops, roll = yield from _test("drops", odds.FLIES_DROPPING[scene.outfield])
        if not drops:
            return (yield from _fly(scene, reason))
        if scene.outfield == "in":
            reason = _also(reason, "it sails over the drawn-in outfield", roll)
            return (yield from _hit(scene, PlayKind.DOUBLE, reason, "fly"))
        reason = _also(reason, "it drops in front of the deep outfield", roll)
        return (yield from _hit(scene, PlayKind.SINGLE, reason, "fly"))
    return PlayResult(PlayKind.OUT, (batter_out(scene.batter),), reason, "liner")


def _grounder(scene: Scene, reason: str) -> Rolling[PlayResult]:
    first, second, third = scene.bases
    kind, outs = PlayKind.OUT, scene.outs + 1
    moves: Moves = (batter_out(scene.batter),)
    if first and outs < 3:
        percent = odds.double_play(scene.card(scene.batter).speed, scene.infield)
        two, roll = yield from _test("double-play", percent)
        reason = _also(reason, "a double play" if two else "no double play", roll)
        moves = (Move(first, 1, 2, two), *moves)
        if two:
            kind, outs = PlayKind.DOUBLE_PLAY, outs + 1
    if outs >= 3:
        return PlayResult(kind, moves, reason, "grounder")
    pushed_on = (Move(second, 2, 3),) if first and second else ()
    if not third:
        return PlayResult(kind, pushed_on + moves, reason, "grounder")
    percent = odds.scores_on_grounder(bool(pushed_on), scene.infield)
    scores, why = yield from _test("third-to-home", percent)
    if scores:
        moves = (Move(third, 3, HOME_PLATE, False, why), *pushed_on, *moves)
    elif pushed_on and kind is PlayKind.OUT:  # he has nowhere to stay, so the throw goes home
        kind = PlayKind.FIELDERS_CHOICE
        moves = (Move(third, 3, HOME_PLATE, True, why), *pushed_on, moves[0], _reaches(scene, 1))
    else:
        moves = (Move(third, 3, 3, False, why), *moves)
    return PlayResult(kind, moves, reason, "grounder")


def _fly(scene: Scene, reason: str) -> Rolling[PlayResult]:
    _, second, third = scene.bases
    moves, scores = [], False
    if scene.outs < 2:
        if third:
            scores, why = yield from _test("third-to-home", odds.scores_on_fly(scene.outfield))
            moves.append(Move(third, 3, 3 + scores, False, why))
        if second and (scores or not third):
            tags, why = yield from _test("second-to-third", odds.TAGS_FOR_THIRD)
            moves.append(Move(second, 2, 2 + tags, False, why))
    kind = PlayKind.SACRIFICE_FLY if scores else PlayKind.OUT
    return PlayResult(kind, (*moves, batter_out(scene.batter)), reason, "fly")


def _reaches(scene: Scene, base: int) -> Move:
    return Move(scene.batter, BATTERS_BOX, base)


def _also(reason: str, what: str, roll: str) -> str:
    return f"{reason}; {what} ({roll})" if roll else f"{reason}; {what}"
