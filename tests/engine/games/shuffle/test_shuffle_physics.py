import subprocess
import sys
from collections import Counter
from itertools import combinations
from math import dist, sqrt
from random import Random

import pytest

from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.errors import IllegalStep
from engine.games.shuffle.aim import REACH, Aim, is_clear, steadied, stopping_point
from engine.games.shuffle.collisions import collide
from engine.games.shuffle.game import SHUFFLE
from engine.games.shuffle.motion import SLOWING, TICKS_A_SECOND, Motion, motion_of
from engine.games.shuffle.physics import flick, travel
from engine.games.shuffle.setup import ShuffleSetup, ShuffleTeam
from engine.games.shuffle.table import (
    BALL,
    BANDS,
    DIAGONAL,
    DIE,
    EDGE,
    PLATE,
    POSITIONS,
    Lie,
    bearing_to,
    polar,
    rail_gap,
    rounded,
    zone_of,
)
from engine.simulation import simulate
from tests.support import play

DICE = {BALL: PLATE, **POSITIONS}


def scattered(rng):
    """Nine dice anywhere, often in a huddle or against a rail."""
    dice, centre = {}, polar(rng.uniform(-50, 50), rng.uniform(0, EDGE - 4 * DIE))
    spread = rng.choice([4 * DIE, 400])
    for die in DICE:
        while die not in dice:
            x, y = polar(rng.uniform(0, 360), rng.uniform(0, spread), centre)
            apart = all(dist((x, y), pose.point) > DIAGONAL for pose in dice.values())
            if apart and rail_gap(x, y) > DIAGONAL / 2 and dist((x, y), (0, 0)) < EDGE:
                dice[die] = rounded(x, y, rng.uniform(0, 90))
    return dice


def test_no_die_passes_through_another_or_a_rail_at_full_power():
    rng, knocks = Random(1), 0
    for number in range(120):
        dice = scattered(rng)
        die, target = rng.sample(sorted(dice), 2)
        at_a_die = bearing_to(dice[target].point, dice[die].point)
        aim = Aim(die, at_a_die if number % 3 else rng.uniform(0, 360), 1)
        motion = flick(dice, aim, rng.random())
        Motion.parse(str(motion)).check(dice)
        knocks += len(motion.knocks)
        # A die moves under half its width in a tick, so it cannot cross anything unseen.
        for tick in range(round(motion.seconds * TICKS_A_SECOND) + 1):
            poses = (dice | motion.at(tick / TICKS_A_SECOND)).values()
            points = [pose.point for pose in poses if dist(pose.point, (0, 0)) < EDGE]
            assert min(rail_gap(*point) for point in points) > 0
            assert min(dist(*pair) for pair in combinations(points, 2)) > DIE / 2
        lying = [p.point for p in (dice | motion.rest).values() if dist(p.point, (0, 0)) < EDGE]
        assert min(dist(*pair) for pair in combinations(lying, 2)) > DIE - 1
    assert knocks > 100


@pytest.mark.parametrize("power", [0.1, 0.4, 0.75])
def test_a_clear_slide_stops_where_predicted_by_formula_and_in_pymunk_alike(power):
    aim = Aim(BALL, 14, power)
    by_formula = travel(DICE, aim, 1)[BALL][-1].pose
    speed = sqrt(2 * SLOWING * power * REACH)
    simulated = collide(DICE, BALL, polar(14, speed), 450 * power)[BALL][-1].pose
    assert dist(by_formula.point, stopping_point(DICE, aim)) < 0.1
    assert simulated == pytest.approx(by_formula, abs=4)


def test_a_glancing_blow_sets_a_square_die_spinning_and_a_rail_turns_a_die_back():
    motion = Motion(BALL, 1, travel(DICE, Aim(BALL, 4, 0.6), 0))
    assert motion.rest[1].y > POSITIONS[1].y + 50 and abs(motion.rest[1].turn) > 5
    assert motion.at(motion.knocks[0])[1] == POSITIONS[1]
    assert travel(DICE, Aim(BALL, 180, 0.5), 0)[BALL][-1].pose.y > 0


def test_playback_is_smooth_and_ends_where_the_rules_judged():
    motion = flick(DICE, Aim(BALL, 14, 0.6), 0.5)
    assert motion_of(str(motion)) == motion and motion_of("lands:gutter") is None
    assert (motion.at(-1), motion.at(99)) == ({BALL: PLATE}, motion.rest)
    gone = dist(motion.rest[BALL].point, (0, 0))
    stops = sqrt(2 * gone / SLOWING)
    for frame in range(int(stops * 60)):
        ideal = gone - SLOWING * (stops - frame / 60) ** 2 / 2
        assert dist(motion.at(frame / 60)[BALL].point, (0, 0)) == pytest.approx(ideal, abs=0.7)


def test_the_face_is_fair_and_no_two_flicks_are_alike():
    draw = Random(2).random
    motions = [flick(DICE, Aim(BALL, 32, 0.2), draw()) for _ in range(1200)]
    faces = Counter(motion.face for motion in motions)
    assert sorted(faces) == [1, 2, 3, 4, 5, 6] and min(faces.values()) > 160
    assert len({motion.rest[BALL] for motion in motions}) > 1000


def test_the_feeblest_flick_is_a_strike():
    game = Timeline(SHUFFLE, ShuffleSetup(), 1)
    game.flick(str(Aim(BALL, 370, 0)))
    assert game.state.strikes == 1


@pytest.mark.parametrize("aim", ["", "aim:0:0:1.5", "aim:0:nan:1", "aim:4:0:0.5", "aim:2:0:0.5"])
def test_a_bad_aim_is_refused(aim):
    with pytest.raises(IllegalStep):
        Timeline(SHUFFLE, ShuffleSetup(), 1).flick(aim)


def test_the_assist_steadies_only_its_own_sides_aims():
    for bearing, power in ((100, 0.02), (-20, 1), (0, 0.3)):
        aim = steadied(DICE, Aim(BALL, bearing, power))
        assert is_clear(DICE, aim)
        assert zone_of(Lie(*stopping_point(DICE, aim))) in BANDS and steadied(DICE, aim) == aim
    game = Timeline(SHUFFLE, ShuffleSetup(home=ShuffleTeam(assist=True)), 1)
    assert motion_of(game.flick("aim:0:30:0.1").answer).rest[BALL].y < 100
    play(game, "lands:single:2")
    assert BALL in motion_of(game.flick("aim:4:10:0.01").answer).tracks


def test_pymunk_is_not_loaded_until_dice_collide():
    code = "import sys, engine.games.shuffle.game; sys.exit('pymunk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_steadier_hand_scores_more():
    levels = (Level.EXPERT, Level.ROOKIE)
    (game,) = simulate(SHUFFLE, ShuffleSetup(), levels, 1, 1)
    assert game.final.runs[AWAY] > game.final.runs[HOME]
    assert sum(map(len, game.answers)) < 100_000
