from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QVector3D

from ui.table.board.dice import Die
from ui.table.board.dice.solids import EYE, SOLIDS, UP
from ui.table.board.dice.swing import Fling
from ui.table.board.dice.tumble import Attitude, Teeter, Tumble, length, lying, on_its_corner

shapes = pytest.mark.parametrize("shape", SOLIDS)


def degrees_between(one, other):
    angle = (one * other.conjugated()).normalized().getAxisAndAngle()[1]
    return min(angle, 360 - angle)


@pytest.mark.parametrize(
    ("shape", "sides", "corners"), [("cube", 6, 8), ("d8", 8, 6), ("d10", 10, 12)]
)
def test_a_solid_has_flat_sides_that_pair_off_and_each_number_once(shape, sides, corners):
    solid = SOLIDS[shape]
    assert (len(solid.facets), len(solid.corners)) == (sides, corners)
    for facet, opposite in zip(solid.facets, solid.facets[::-1], strict=True):
        assert QVector3D.dotProduct(facet.normal, opposite.normal) == pytest.approx(-1, abs=1e-4)
        heights = [QVector3D.dotProduct(facet.normal, solid.corners[n]) for n in facet.corners]
        assert max(heights) - min(heights) < 0.01
    assert len({Die("1", shape=shape).face_on(n).word for n in range(sides)}) == sides


def some_tumble(solid, facet, seconds, luck, teeter=None):
    path = QPainterPath(QPointF(1100, 650))
    path.quadTo(QPointF(700, luck.uniform(260, 680)), QPointF(luck.uniform(100, 700), 450))
    rest = Attitude(path.currentPosition(), lying(solid, facet, luck.uniform(-15, 15)))
    return Tumble(solid, path, rest, seconds, luck, teeter)


@shapes
@pytest.mark.parametrize(
    ("seconds", "teeter"), [(0.46, None), (0.75, None), (2, None), (2.5, Teeter(1.2, ()))]
)
def test_every_throw_ends_flat_on_the_rolled_face_with_no_jump_on_the_way(shape, seconds, teeter):
    solid, luck = SOLIDS[shape], Random(1)
    for facet in range(len(solid.facets)):
        tumble = some_tumble(solid, facet, seconds, luck, teeter)
        frames = [tumble.at(n / 200) for n in range(round(seconds * 200) + 1)]
        assert frames[-1] == tumble.rest and solid.top(tumble.rest.turn) == facet
        assert (frames[-1].turn.rotatedVector(solid.facets[facet].normal) - UP).length() < 1e-3
        assert length(frames[0].place - QPointF(1100, 650)) < 1e-6
        # Shortly before it lands, the result cannot be read yet.
        assert len({solid.top(frame.turn) for frame in frames[-130:]}) > 1
        for a, b in pairwise(frames):
            assert b.lift >= 0 and abs(b.lift - a.lift) < 12
            assert length(b.place - a.place) < 40 and degrees_between(a.turn, b.turn) < 20


def test_a_die_is_on_the_ground_at_each_bounce_and_the_first_is_hardest():
    tumble = some_tumble(SOLIDS["cube"], 0, 2, Random(1))
    bounces = tumble.bounces
    assert len(bounces) > 5 and bounces[-1].time == pytest.approx(2)
    assert all(tumble.at(bounce.time).lift == pytest.approx(0) for bounce in bounces)
    assert bounces[0].hardness == 1 and all(0 < each.hardness < 1 for each in bounces[1:])


def test_a_teeter_is_between_two_faces_and_its_last_lean_is_to_either():
    cube, last_leans = SOLIDS["cube"], set()
    for seed in range(8):
        tumble = some_tumble(cube, 0, 2.5, Random(seed), Teeter(1.2, [2]))
        assert {cube.top(tumble.at(n / 100).turn) for n in range(121, 251)} == {0, 2}
        last_leans.add(cube.top(tumble.at(2.3).turn))
    assert last_leans == {0, 2}


@shapes
def test_a_waiting_die_shows_several_faces_equally(shape):
    turn = on_its_corner(SOLIDS[shape], 25)
    seen = [QVector3D.dotProduct(turn.rotatedVector(f.normal), EYE) for f in SOLIDS[shape].facets]
    assert seen.count(pytest.approx(max(seen), abs=1e-3)) >= 3


def test_a_swing_is_as_fast_as_its_end_and_a_hand_that_stopped_has_no_speed():
    swing = Fling(QPointF(), 0)
    for milliseconds, x in ((500, 10), (540, 50), (580, 90)):
        swing.reach(QPointF(x, 0), milliseconds)
    assert swing.velocity == QPointF(1000, 0)
    swing.reach(QPointF(90, 0), 900)
    assert swing.velocity.isNull()
