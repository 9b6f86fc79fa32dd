from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QQuaternion, QVector3D

from ui.table.board.dice import Die
from ui.table.board.dice.solids import EYE, SOLIDS, UP
from ui.table.board.dice.swing import Fling
from ui.table.board.dice.tumble import Attitude, Tumble, length, lying, on_its_corner, rebounding

WALLS = QRectF(100, 100, 900, 300)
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


@shapes
def test_every_throw_ends_flat_on_the_rolled_face_with_no_jump_on_the_way(shape):
    solid, luck = SOLIDS[shape], Random(1)
    for facet in list(range(len(solid.facets))) * 6:
        place = QPointF(luck.uniform(100, 1000), luck.uniform(100, 400))
        turn = QQuaternion.fromEulerAngles(*(luck.uniform(-180, 180) for _ in range(3)))
        start = Attitude(place, turn, luck.uniform(0, 30), 0.7)
        path = rebounding(
            place, QLineF.fromPolar(luck.uniform(70, 1500), luck.uniform(0, 360)).p2(), WALLS
        )
        rest = Attitude(path(1), lying(solid, facet, luck.uniform(-10, 10)))
        tumble = Tumble(start, path, rest, luck.uniform(430, 620), luck.uniform(-160, 160))
        frames = [tumble.at(n / 100) for n in range(101)]
        assert frames[-1] == rest and solid.top(rest.turn) == facet
        assert (rest.turn.rotatedVector(solid.facets[facet].normal) - UP).length() < 1e-3
        assert (
            length(frames[0].place - place) < 1e-6 and degrees_between(frames[0].turn, turn) < 0.5
        )
        assert len({solid.top(frame.turn) for frame in frames}) > 1
        assert {solid.top(frame.turn) for frame in frames[85:]} == {facet}
        for a, b in pairwise(frames):
            assert WALLS.contains(b.place) and b.lift >= 0
            assert length(b.place - a.place) < 40 and degrees_between(a.turn, b.turn) < 25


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
