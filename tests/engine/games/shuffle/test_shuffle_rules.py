from math import dist

import pytest

from engine.core.events import PlayKind
from engine.core.prompts import End
from engine.core.teams import AWAY, HOME, Options
from engine.core.timeline import Timeline
from engine.errors import IllegalStep
from engine.games.shuffle.calls import LANDS
from engine.games.shuffle.game import SHUFFLE
from engine.games.shuffle.motion import Keyframe, Motion
from engine.games.shuffle.setup import ShuffleSetup, ShuffleTeam
from engine.games.shuffle.state import IN_POSITION
from engine.games.shuffle.table import (
    BALL,
    COIN_RADIUS,
    COINS,
    DIAGONAL,
    DIE,
    EDGE,
    POSITIONS,
    RINGS,
    Lie,
    Zone,
    middle,
    polar,
    rounded,
    zone_of,
)
from engine.record import from_record, record_of
from engine.scoring.scorebook import Scorebook
from tests.support import last_play, play

SPOTS = {zone: polar(-40, middle(zone)) for zone in RINGS} | {
    Zone.COIN: COINS[0],
    Zone.FOUL: polar(47, 400),
    Zone.OFF: polar(0, EDGE + 5),
}
OUTS = "lands:gutter " * 3


def start(innings=9):
    return Timeline(SHUFFLE, ShuffleSetup(options=Options(innings=innings)), 1)


def slide(game, die, face, stops):
    """Play a flick that takes each die straight to a zone or a point."""
    dice = game.state.dice
    tracks = {
        n: [Keyframe(0, dice[n]), Keyframe(99, rounded(*SPOTS.get(stop, stop)))]
        for n, stop in stops.items()
    }
    game.play(str(Motion(die, face, tracks)))
    return game


def ends(game):
    return [(move.end, move.on_error) for move in last_play(game).moves]


def test_a_dies_centre_decides_its_zone_but_any_part_counts_on_a_coin():
    for zone, (inner, outer) in RINGS.items():
        assert {zone_of(Lie(*polar(-42, r))) for r in (inner + 0.1, outer - 0.1)} == {zone}
    assert [zone_of(Lie(x, 300)) for x in (300, 300.1)] == [Zone.INFIELD, Zone.FOUL]
    x, y = COINS[1]
    gap = COIN_RADIUS + DIE / 2
    assert zone_of(Lie(x + gap - 0.1, y)) is Zone.COIN
    assert zone_of(Lie(x + gap + 0.1, y)) is Zone.GUTTER
    assert zone_of(Lie(x + gap + 3, y, 45)) is Zone.COIN  # by a corner


@pytest.mark.parametrize(
    ("zone", "face", "kind", "reached"),
    [
        (Zone.SINGLE, 5, "single", (1, False)),
        (Zone.DOUBLE, 5, "double", (2, False)),
        (Zone.TRIPLE, 5, "triple", (3, False)),
        (Zone.TRIPLE, 1, "out", (1, False)),
        (Zone.SINGLE, 6, "single", (2, True)),
        (Zone.TRIPLE, 6, "triple", (4, True)),
        (Zone.COIN, 1, "home-run", (4, False)),
        (Zone.COIN, 6, "home-run", (4, False)),
        (Zone.GUTTER, 6, "out", (1, False)),
        (Zone.OFF, 5, "out", (1, False)),
    ],
)
def test_the_zone_and_face_decide_on_the_screen_as_on_a_real_table(zone, face, kind, reached):
    game = slide(start(), BALL, face, {BALL: zone})
    assert (last_play(game).kind, ends(game)) == (kind, [reached])
    real = f"lands:{zone}" + f":{face}" * (zone in ("single", "double", "triple"))
    assert start().play(real).events == game.steps[-1].events


def test_three_short_flicks_are_an_out_and_a_foul_is_never_the_third():
    game = start()
    for zone in (Zone.FOUL, Zone.INFIELD, Zone.FOUL):
        slide(game, BALL, 6, {BALL: zone})
    assert (game.state.strikes, game.state.situation.outs) == (2, 0)
    assert last_play(play(game, "lands:infield")).kind is PlayKind.STRIKEOUT


def test_an_error_gives_everyone_a_base_and_only_a_run_owed_to_it_lacks_an_rbi():
    game = play(start(), "lands:single:5 lands:double:5 lands:single:1 lands:single:6")
    assert ends(game) == [(4, False), (4, True), (2, True)]
    away, home = Scorebook.of(game).teams
    assert (away.runs, away.hits, home.errors, away.halves[0].boxes[-1].rbi) == (2, 3, 1, 1)


DEEP = polar(10, middle(Zone.SINGLE))


@pytest.mark.parametrize(
    ("fielder", "stops", "real", "kind", "reached"),
    [
        (6, {6: DEEP}, "miss", "double", (2, False)),
        (6, {6: (0, 300)}, "miss", "double", (2, False)),  # he was in the infield already
        (6, {6: DEEP, BALL: Zone.GUTTER}, "gutter", "out", (1, False)),
        (6, {6: DEEP, BALL: Zone.SINGLE}, "single", "single", (1, False)),
        (6, {6: DEEP, BALL: Zone.TRIPLE}, "triple", "triple", (3, False)),
        (6, {6: DEEP, BALL: Zone.FOUL}, "foul", "double", (2, False)),
        (6, {6: Zone.OFF, BALL: Zone.COIN}, "coin", "home-run", (4, False)),
        (6, {6: DEEP, BALL: Zone.INFIELD}, "infield", "double", (3, True)),
        (6, {6: DEEP, BALL: Zone.OFF}, "off", "double", (3, True)),
        (6, {6: Zone.OFF, BALL: Zone.GUTTER}, "error", "double", (3, True)),
        (7, {7: (0, 300), BALL: Zone.SINGLE}, "error", "double", (3, True)),
        (6, {6: DEEP, 8: (0, 300)}, "error", "double", (3, True)),
    ],
)
def test_a_ground_ball_is_judged_where_it_then_lies(fielder, stops, real, kind, reached):
    game = slide(start(), BALL, 3, {BALL: Zone.DOUBLE})
    assert (game.prompt.side, game.prompt.answers) == (HOME, ("pass",))
    for table in (slide(game, fielder, 0, stops), play(start(), f"lands:double:3 fielded:{real}")):
        assert (last_play(table).kind, ends(table)) == (kind, [reached])
    assert last_play(game).fielder == fielder


def test_a_declined_ground_ball_stands_and_a_record_needs_no_pass():
    game = play(start(), "lands:double:2 pass lands:single:4 pass")
    slide(game, BALL, 5, {BALL: Zone.SINGLE})
    assert game.state.situation.runs == (1, 0)
    record = record_of(game)
    assert "pass" not in record["steps"] and from_record(record).state == game.state


def test_a_declined_ground_ball_can_end_the_game():
    game = play(start(1), OUTS + "lands:triple:5 lands:double:2")
    with pytest.raises(IllegalStep, match="over"):
        game.play("lands:gutter")
    assert from_record(record_of(play(game, "pass"))).prompt == End(HOME)


def test_fielders_stay_where_bumped_until_the_half_ends_and_runners_are_no_obstacle():
    game = slide(start(), BALL, 5, {BALL: Zone.SINGLE, 1: (30, 260)})
    assert set(game.state.dice) == {BALL, *POSITIONS}
    assert from_record(record_of(play(game, "lands:off lands:off"))).state.dice[1] == (30, 260, 0)
    assert play(game, "lands:off").state.fielders == IN_POSITION
    assert game.state.situation.fielding is AWAY


def test_a_fielder_off_the_table_or_on_the_plate_goes_back_or_as_near_as_there_is_room():
    stops = {BALL: Zone.INFIELD, 1: (5, 5), 8: Zone.OFF, 4: POSITIONS[8].point}
    dice = slide(start(), BALL, 5, stops).state.dice
    assert dice[1] == POSITIONS[1]
    assert DIAGONAL <= dist(dice[8].point, POSITIONS[8].point) < 2 * DIE


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("pass", "no ground ball"),
        ("fielded:miss", "no ground ball"),
        ("field:1:1@0,0,200,0;9,0,300,0", "no ground ball"),
        ("lands:single", "not a flick"),
        ("bat:7:0@0,0,0,0;9,0,99,0", "not a flick"),
        ("bat:1:0@0,0,0,0;9,nan,99,0", "not a flick"),
        ("bat:1:0@0,0,0,0;9,0,99,0\n", "not a flick"),
        ("bat:1:1@0,0,200,0;9,0,300,0", "first to move"),
        ("bat:1:0@0,0,9,0;9,0,99,0", "does not start"),
        ("bat:1:0@0,0,0,0/2@0,0,0,0", "does not start"),
        ("bat:1:0@0,0,0,0/0@0,0,0,0", "twice"),
        ("bat:1:0@0,0,0,0;9,0,9,0;9,0,99,0", "out of order"),
        ("bat:1:0@0,0,0,0;999,0,99,0", "too long"),
        ("bat:1:0@0,0,0,0;9,300,0,0", "where no die can"),
        ("bat:1:0@0,0,0,0;9,0,199,0", "same place"),
    ],
)
def test_an_impossible_flick_is_refused_with_the_cause(step, cause):
    with pytest.raises(IllegalStep, match=cause):
        start().play(step)


def test_the_win_chance_starts_even_and_follows_the_play():
    game = start()
    odds = SHUFFLE.evaluator(game.rules, print)
    assert odds.home_win(game.state) == pytest.approx(0.5)
    triple = odds.home_win(play(start(), "lands:triple:5").state)
    assert odds.home_win(play(game, "lands:coin").state) < triple < 0.5


@pytest.mark.parametrize(("strict", "tenth"), [(True, "Dad"), (False, "Mia")])
def test_people_bat_in_strict_rotation_unless_the_game_is_an_older_one(strict, tenth):
    team = ShuffleTeam(players=("Mia", "Dad"))
    setup = ShuffleSetup(options=Options(strict_rotation=strict), away=team)
    game = Timeline(SHUFFLE, setup, 1)
    homer = next(answer for answer, (zone, _) in LANDS.items() if zone is Zone.COIN)
    for _ in range(9):
        game.play(homer)
    assert game.rules.batter(game.state).name == tenth
