"""From a step's events to its plan."""

from collections.abc import Sequence
from random import Random
from typing import Final

from engine.core.bases import EMPTY
from engine.core.events import (
    BATTERS_BOX,
    HIT_BASES,
    Event,
    GameOver,
    HalfOver,
    Pitch,
    Play,
    PlayKind,
)
from engine.core.teams import Player
from ui.art.poses import Pose
from ui.sound.cues import Noise
from ui.table.plan import catches, hits, pitching
from ui.table.plan.celebrations import big_moment, change_sides, end_game
from ui.table.plan.ground import BACKSTOP, CATCHER, PITCHER
from ui.table.plan.places import Role, cast_of, loose_ball
from ui.table.plan.plan import Plan, Show
from ui.table.plan.planner import Planner
from ui.table.plan.routes import keeping_apart
from ui.table.plan.running import keep_running, put_out, race, stroll, take_bases
from ui.table.plan.snapshot import Contact, Pending, Snapshot, Wait
from ui.table.plan.tracks import Grip, Stance

_LINGER, _LAST_RETURN = 0.35, 2.1
_PLAY_TAKES, _HOME_RUN_TAKES = 2.35, 4.35  # seconds at most, after the dice
_BATTED: Final = (Wait.CONTACT, Wait.TO_FIELDER, Wait.TO_GAP)
_UNDER_WAY: Final = (Wait.STEAL, Wait.SENT, Wait.TAG_UP, Wait.LOOSE_BALL)
_FREE_PASSES: Final = (PlayKind.WALK, PlayKind.INTENTIONAL_WALK, PlayKind.HIT_BY_PITCH)
_RUNNERS_ONLY: Final = (
    PlayKind.STOLEN_BASE,
    PlayKind.CAUGHT_STEALING,
    PlayKind.WILD_PITCH,
    PlayKind.EXTRA_BASE,
)


def plan_of(
    before: Snapshot,
    events: Sequence[Event],
    after: Snapshot,
    seed: str,
    dice_rest: float = 0,
    comeback: bool = False,
    contact: Contact = Contact.UNSAID,
) -> Plan:
    """It starts from `before` and ends at `after`. Whatever the events leave open, `seed` picks."""
    planner = Planner(before, after, Random(seed), dice_rest, contact)
    acted: Event | None = None
    for event in events:
        if isinstance(event, Pitch):
            _pitch(planner, event, acted)
        elif isinstance(event, Play):
            _play(planner, event, pitched=isinstance(acted, Pitch))
        elif isinstance(event, HalfOver) and not after.ending:
            last = not any(isinstance(e, Pitch | Play) for e in events[events.index(event) :])
            fresh = after._replace(bases=EMPTY, pending=Pending())
            change_sides(planner, after if last else fresh)
        else:
            continue
        acted = event
    plays = [event for event in events if isinstance(event, Play)]
    if after.ending:
        played_out = any(isinstance(e, GameOver) and e.how == "played" for e in events)
        end_game(planner, after.ending, played_out)
    else:
        _begin_next(planner)
        # A play is left as it ended for a moment, if there is time.
        linger = max(min(_LINGER, _LAST_RETURN - planner.now), 0) if plays else 0
        homer = any(play.kind is PlayKind.HOME_RUN for play in plays)
        over_by = dice_rest + (_HOME_RUN_TAKES if homer else _PLAY_TAKES)
        planner.settle(after, planner.now + linger, over_by)
        planner.plan.cut_effects_short()
    if any(play.kind is PlayKind.HOME_RUN and all(before.bases) for play in plays):
        big_moment(planner, Show.GRAND_SLAM, planner.plan.moment, before.batting)
    elif comeback and not after.ending:
        big_moment(planner, Show.COMEBACK, planner.plan.moment, before.batting)
    planner.plan.runs.sort()
    planner.plan.meetings = keeping_apart(planner.plan.pawns)
    return planner.plan


def _get_set(planner: Planner, batter: Player | None, *may_wait: Wait) -> None:
    """Bring everyone back for a pitch, unless they are waiting in one of these ways."""
    position = planner.position
    up = planner.cast.get(planner.runner_role(BATTERS_BOX))
    waiting = position.pending.wait in (Wait.NOTHING, Wait.BUNT, *may_wait)
    if up and waiting and not planner.in_play:
        return
    # Undoing a ball in play would give the dice away; anything else may be done as they roll.
    start = planner.now if planner.in_play or position.pending.wait in _BATTED else 0
    batter = batter or (position.batter if up else planner.after.batter)
    planner.settle(position._replace(batter=batter, pending=Pending()), max(start, planner.set_at))


def _pitch(planner: Planner, pitch: Pitch, acted: Event | None) -> None:
    if isinstance(acted, Play) and acted.kind is PlayKind.WILD_PITCH:
        return  # it only counts the pitch that has just been seen
    # Only a wild pitch with nobody on turns contact into a ball.
    wild = planner.position.pending.wait is Wait.CONTACT and not acted and pitch.call == "ball"
    _get_set(planner, None, Wait.PITCHED)
    if wild:
        pitching.wild_pitch(planner)
        _pick_up(planner, planner.ball.end)
    else:
        pitching.act_pitch(planner, pitch)


def _play(planner: Planner, play: Play, pitched: bool) -> None:
    kind = play.kind
    if kind in _FREE_PASSES or kind is PlayKind.STRIKEOUT:
        _at_the_plate(planner, play, pitched)
    elif kind is PlayKind.BALK:
        _get_set(planner, play.batter)
        pitching.balk(planner)
        stroll(planner, play.moves, planner.now + 0.1)
    elif kind in _RUNNERS_ONLY or planner.position.pending.wait is Wait.TAG_UP:
        _on_the_bases(planner, play)
    else:
        _get_set(planner, play.batter, Wait.PITCHED, *_BATTED)
        if kind is PlayKind.HOME_RUN:
            hits.home_run(planner, play)
        elif kind in HIT_BASES:
            hits.hit(planner, play)
        elif kind is PlayKind.ERROR:
            catches.error(planner, play)
        else:
            catches.fielded(planner, play)
    if kind is not PlayKind.HOME_RUN and any(move.scores for move in play.moves):
        planner.show(Show.OVATION, planner.now, 0.6)
    take_bases(planner, play.moves)
    planner.position = planner.position._replace(pending=Pending())


def _at_the_plate(planner: Planner, play: Play, pitched: bool) -> None:
    """A game with no count shows just the last pitch."""
    if not pitched:
        _get_set(planner, play.batter, Wait.PITCHED)
        if play.kind is PlayKind.STRIKEOUT:
            pitching.strike(planner)
        elif play.kind is PlayKind.HIT_BY_PITCH:
            pitching.hit_batter(planner)
        else:
            pitching.ball(planner, on_purpose=play.kind is PlayKind.INTENTIONAL_WALK)
    if play.kind is PlayKind.STRIKEOUT:
        planner.batter.act(planner.batter.last.pose, planner.batter.end, 0.3)
        put_out(planner, planner.batter, planner.now)
        planner.fielder(PITCHER).jump_for_joy(planner.now + 0.1, 0.4)
        planner.now += 0.35
    else:
        stroll(planner, play.moves, max(planner.now + 0.2, planner.batter.end))
        planner.now += 0.7


def _on_the_bases(planner: Planner, play: Play) -> None:
    """The runners may be on their way already, from the step before."""
    moves = [move for move in play.moves if move.start]
    position, start = planner.position, planner.now
    if position.pending.wait in (*_UNDER_WAY, Wait.RELAY):
        thrower, ready = position.ball_is_for, start
        keep_running(planner)
        if position.pending.wait is Wait.LOOSE_BALL:
            ready = _pick_up(planner, start)
    elif play.kind is PlayKind.EXTRA_BASE:
        thrower, ready = PITCHER, max(start, planner.ball.end)
    else:
        _get_set(planner, play.batter, Wait.PITCHED)
        if play.kind is PlayKind.WILD_PITCH:
            start = pitching.wild_pitch(planner)
            thrower, ready = CATCHER, _pick_up(planner, planner.ball.end)
        else:
            start = ready = pitching.deliver(planner)
            thrower = CATCHER
    if moves:
        race(planner, moves, start, thrower, ready, moves[0].end)


def _pick_up(planner: Planner, start: float) -> float:
    """The catcher runs down a wild pitch. Says when he has it."""
    catcher = planner.fielder(CATCHER)
    catcher.run(Stance(BACKSTOP + 50, Pose.SCOOP, 0, -1), start, start + 0.18)
    catcher.act(Pose.SCOOP, start + 0.18, 0.1)
    planner.ball.go(Grip(catcher), start + 0.18, start + 0.22, Pose.HELD)
    return start + 0.22


def _begin_next(planner: Planner) -> None:
    """Act as much of the next play as comes before the roll or the call that decides it."""
    after, ball = planner.after, planner.ball
    wait = after.pending.wait
    if wait is planner.position.pending.wait and not planner.in_play:
        return
    if wait is Wait.PITCHED:
        _get_set(planner, after.batter)
        pitching.deliver(planner, loose_ball(after))
    elif wait in (Wait.TO_FIELDER, Wait.TO_GAP) and (hanging := loose_ball(after)):
        _get_set(planner, after.batter, Wait.PITCHED, *_BATTED)
        start = pitching.make_contact(planner)
        ball.go(hanging, start, start + 0.4, Pose.BALL, 24)
        planner.decide(start + 0.4)
    elif wait is Wait.TAG_UP:
        _get_set(planner, after.batter, *_BATTED)
        _, catching = cast_of(after)[Role(after.batting.other, "fielder", after.ball_is_for)]
        catches.catch(planner, after.ball_is_for, catching.spot, pitching.put_in_play(planner))
    elif wait is Wait.LOOSE_BALL:
        _get_set(planner, after.batter)
        pitching.wild_pitch(planner)
    elif wait is Wait.STEAL and after.ball_is_for == CATCHER:
        _get_set(planner, after.batter, Wait.PITCHED)
        planner.sound(Noise.GLOVE, pitching.deliver(planner))
    if after.running:
        start = (
            max(planner.now - 0.25, 0) if wait is Wait.STEAL and planner.in_play else planner.now
        )
        for base in after.running:
            role = planner.runner_role(base)
            planner.cast[role].run(cast_of(after)[role][1], start, start + 0.5)
        planner.decide(start + 0.2)
