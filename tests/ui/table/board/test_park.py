"""The picture of the park: its shape, its light, its crowd, and what the camera does to it."""

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from engine.ai.stakes import Stakes
from engine.competition.pennant import TIERS
from engine.games import game_named
from saves.people import PeopleStore
from tests.ui.driver import settle, sit_down
from ui.art.faces import look_of
from ui.table.board.park.daylight import Daylight, daylight_in
from ui.table.board.park.fans import Gesture, fans_of
from ui.table.board.park.layout import PARKS, park_for, park_named
from ui.table.board.park.parts import point
from ui.table.board.park.scenery import paint_scenery
from ui.table.plan.camera import CLOSE, WIDE
from ui.table.plan.ground import BALLPLAYER, BASES, BATTERS_SPOT, size_at


def acting(table, answer):
    table.session.answer(answer)
    table.stage.animator.stop_clock()
    return table.stage.board, table.stage.animator


def paused(window, steps="", **details):
    table = sit_down(window, "wab-basic", steps, **details)
    table.session.pause(True)
    return table


@pytest.mark.parametrize("name", PARKS)
def test_a_park_leaves_no_gap_in_the_widest_or_the_tallest_window(qapp, name):
    for daylight in Daylight:
        picture = QImage(220, 140, QImage.Format.Format_ARGB32)
        picture.fill("transparent")
        with QPainter(picture) as painter:
            painter.scale(0.1, 0.1)
            painter.translate(500, 680)
            area = QRectF(-500, -680, 2200, 1400)
            paint_scenery(painter, area, park_named(name), daylight, ("red", "blue"))
        assert min(bytes(picture.constBits())[3::4]) > 160  # edges are blended
    assert 24 <= len(fans_of(park_named(name), ())) <= 48


def test_each_league_has_its_own_park_and_other_games_go_by_their_seed():
    by_league = [park_for(7, tier) for tier in range(1, len(TIERS) + 1)]
    assert len(set(by_league)) == len(TIERS)
    assert {park_for(seed) for seed in range(20)} == set(by_league)


@pytest.mark.parametrize(
    ("innings", "lights"), [(9, "AAAASSSNNN"), (6, "AASSNNN"), (3, "ASNN"), (1, "ASN")]
)
def test_the_afternoon_turns_to_sunset_and_then_to_night(innings, lights):
    seen = [daylight_in(inning, innings).name[0] for inning in range(1, len(lights) + 1)]
    assert "".join(seen) == lights


def test_night_falls_on_the_board_and_an_undo_brings_the_day_back(window):
    setup = game_named("wab-basic").exhibition()
    setup = replace(setup, options=replace(setup.options, innings=3))
    table = paused(window, "strike " * 35, setup=setup)

    def sky():
        settle()
        return table.stage.board.grab().toImage().pixelColor(3, 3).lightness()

    at_sunset = sky()
    table.session.answer("strike")
    assert sky() < at_sunset - 50
    table.session.undo()
    assert sky() == at_sunset


@pytest.mark.parametrize("size", [(1024, 560), (1024, 768), (1366, 768), (1920, 1080)])
def test_the_whole_diamond_shows_with_the_batter_a_fifth_of_the_window(window, size):
    window.resize(*size)
    board = paused(window).stage.board
    assert board.size() == window.size()
    assert all(board.rect().contains(board.mapFromScene(point(base))) for base in BASES)
    assert BALLPLAYER * size_at(BATTERS_SPOT) * board.transform().m22() >= size[1] / 5 - 0.5


def test_the_family_who_are_not_playing_watch(window):
    gran, _ = PeopleStore(window.database).welcome(["Gran", "Mia"])
    setup = game_named("wab-basic").exhibition()
    table = paused(window, setup=replace(setup, away=replace(setup.away, players=("Mia",))))
    assert [fan.look for fan in table.stage.board.crowd.fans if fan.is_family] == [look_of(gran)]


def test_the_crowd_cheers_a_home_run_only_once_it_has_gone(launch):
    board, animator = acting(paused(launch(speed="normal"), "contact"), "5-6")
    animator.seek(board.plan.moment - 0.01)
    assert set(board.crowd.gestures) == {Gesture.REST}
    assert board.viewfinder.shot.shift.imag > 0
    animator.seek(board.plan.moment + 0.6)
    assert set(board.crowd.gestures) == {Gesture.CHEER, Gesture.LEAP}
    animator.finish()
    assert board.viewfinder.shot == WIDE


def test_the_crowd_groans_when_a_runner_is_stranded(launch):
    board, animator = acting(paused(launch(speed="normal"), "contact 4-5 strike strike"), "strike")
    animator.seek(board.plan.moment + 0.36)
    assert Gesture.GROAN in board.crowd.gestures


def test_the_crowd_claps_while_it_is_tense_and_then_stops(launch):
    board = paused(launch(speed="normal")).stage.board
    board.show_stakes(Stakes.TENSE)
    board.life.seek(2)
    assert set(board.crowd.gestures) == {Gesture.CLAP, Gesture.HANDS_APART}
    board.life.seek(10.1)
    assert set(board.crowd.gestures) == {Gesture.REST} and not board.life.playing


def test_the_camera_closes_in_for_a_huge_roll_and_leaves_the_banner_where_it_is(launch):
    board = paused(launch(speed="normal")).stage.board
    banner = board.banner.sceneBoundingRect()
    board.show_stakes(Stakes.HUGE)
    board.closing_in.finish()
    assert board.viewfinder.shot == CLOSE and board.banner.sceneBoundingRect() == banner


def test_with_reduced_motion_the_camera_and_the_crowd_keep_still(launch):
    board, animator = acting(paused(launch(speed="normal", reduced_motion=True), "contact"), "5-6")
    for tenth in range(60):
        animator.seek(tenth / 10)
        assert board.viewfinder.shot[:2] == WIDE[:2] and not board.confetti.isVisible()
        assert set(board.crowd.gestures) == {Gesture.REST}
    board.show_stakes(Stakes.HUGE, still=True)
    assert board.viewfinder.shot == WIDE._replace(dark=1) and not board.life.playing


def test_frame_by_frame_painting_leaves_nothing_behind(launch):
    """Only what changes is repainted, through a camera move and as ballplayers stop and start."""
    window = launch(speed="normal")
    window.resize(1024, 560)
    _, animator = acting(paused(window, "contact 4-5 contact"), "5-6")
    for frame in range(1, 150):
        animator.seek(frame / 30)
        settle()
        if frame % 25 == 0:
            on_screen = window.screen().grabWindow(window.winId())
            patched, whole = (pixels_of(picture) for picture in (on_screen, window.grab()))
            assert (abs(patched - whole) > 96).mean() < 1e-4, frame


def pixels_of(picture):
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)
