"""The camera's moves, over the plans of seeded games."""

from functools import cache
from itertools import pairwise

import pytest

from engine.ai.stakes import Stakes
from engine.core.events import PlayKind
from tests.support import played_game
from tests.ui.table.plan.test_plans import act
from ui.art.poses import Pose
from ui.table.plan.camera import CLOSE, SKY, WIDE, film, glide, seen_at, shot_for
from ui.table.plan.ground import BASES, HEIGHT, WIDTH

OPENINGS = pytest.mark.parametrize("opening", [WIDE, CLOSE], ids=["wide", "close"])


@cache
def steps():
    return [step for seed in (0, 1) for step in act(played_game("wab-advanced", seed))]


def is_home_run(step):
    return any(play.kind is PlayKind.HOME_RUN for play in step.plays)


def filmed(step, opening):
    return film(step.plan, opening, bool(step.plays))


def frames(seconds):
    return [frame / 60 for frame in range(int(seconds * 60) + 2)]


def in_view(place):
    return 0 < place.real < WIDTH and 0 < place.imag < HEIGHT


def tags_of(step):
    """Those from which no run would be missed."""
    tags = step.plan.close_plays
    return [tag for tag in tags if not step.plan.runs or abs(tag[1] - BASES[0]) < 60]


def test_a_run_is_in_the_picture_as_it_crosses_the_plate():
    runs = [(step, time) for step in steps() if not is_home_run(step) for time in step.plan.runs]
    assert any(step.plan.close_plays for step, _ in runs)
    assert all(in_view(filmed(step, WIDE).at(time).shows(BASES[0])) for step, time in runs)


def test_it_moves_only_for_a_home_run_or_a_tag():
    moved = [bool(filmed(step, WIDE).seconds) for step in steps()]
    assert moved == [is_home_run(step) or bool(tags_of(step)) for step in steps()]
    assert 0 < sum(moved) < len(moved) / 10


@OPENINGS
def test_it_never_jumps_nor_looks_past_the_edge_of_the_park(opening):
    for step in steps():
        filming = filmed(step, opening)
        shots = [filming.at(time) for time in frames(filming.seconds)]
        assert shots[0] == opening and shots[-1] == (WIDE if step.plays else opening)
        for shot in shots:
            corner, far_corner = shot.shows(-SKY * 1j), shot.shows(complex(WIDTH, HEIGHT))
            assert max(corner.real, corner.imag) < 1e-6
            assert far_corner.real > WIDTH - 1e-6 and far_corner.imag > HEIGHT - 1e-6
        middles = [shot.shows(BASES[2]) for shot in shots]
        assert all(abs(after - before) < 45 for before, after in pairwise(middles))


@OPENINGS
def test_the_ball_stays_in_the_picture_all_through_a_home_run(opening):
    home_runs = [step for step in steps() if is_home_run(step)]
    assert len(home_runs) >= 3
    for step in home_runs:
        filming = filmed(step, opening)
        for time in frames(step.plan.moment):
            ball = step.plan.ball.at(time)
            assert ball.pose is Pose.GONE or in_view(filming.at(time).shows(seen_at(ball)))
        assert max(shot.shift.imag for shot in filming.shots) > HEIGHT / 3


@OPENINGS
def test_a_tag_is_seen_from_close_by(opening):
    tags = [(step, *tag) for step in steps() for tag in tags_of(step)]
    assert tags
    for step, time, place in tags:
        shot = filmed(step, opening).at(time)
        assert shot.zoom > 1.3 and in_view(shot.shows(place))


def test_only_a_huge_roll_narrows_the_light_and_with_reduced_motion_nothing_moves():
    assert [shot_for(stakes, still=False) for stakes in Stakes] == [WIDE, WIDE, CLOSE]
    assert shot_for(Stakes.HUGE, still=True) == WIDE._replace(dark=1)
    assert all(in_view(CLOSE.shows(base)) for base in BASES)
    closing = glide(WIDE, CLOSE)
    assert (closing.at(0), closing.at(closing.seconds)) == (WIDE, CLOSE)
