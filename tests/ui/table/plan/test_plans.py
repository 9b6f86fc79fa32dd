"""Properties of every step's plan, over seeded games of every kind on the diamond."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from engine.core.events import FREE_PASSES, HIT_BASES, GameOver, HalfOver, Pitch, Play, PlayKind
from engine.core.prompts import PASS
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Transition
from engine.record import read_record
from engine.scoring.scorebook import Scorebook
from tests.support import RECORDS, play, played_game
from ui.art.poses import Mood, Pose
from ui.games import LISTINGS
from ui.sound.cues import Noise
from ui.table.board.board import GameFacts
from ui.table.board.diamond import snapshot_of
from ui.table.board.dice.tray import THROW_SECONDS
from ui.table.plan.celebrations import is_comeback
from ui.table.plan.ground import BASES, DOORS, FENCE, bearing_of, feet_of, is_open_ground, size_at
from ui.table.plan.places import Role, cast_of
from ui.table.plan.plan import Plan, Prop, Show
from ui.table.plan.plays import plan_of
from ui.table.plan.routes import crowding
from ui.table.plan.snapshot import Contact, Ending, Snapshot, Wait
from ui.table.plan.waiting import at_rest, fidgets

GAMES = ["wab-basic", "wab-advanced", "sending", "do-overs", "commons", "party", "mixer", "draft"]
RARE_RECORDS = ["wab-rare-*", "wab-walk-off-*", "commons-super-gods", "commons-out-of-*"]
SEEDS = range(3)
TICK = 1 / 120
REACH = 45  # scene units: a pawn is about 40 across


class Acted(NamedTuple):
    before: Snapshot
    events: tuple
    after: Snapshot
    plan: Plan
    dice: float
    contact: Contact

    @property
    def plays(self):
        return [event for event in self.events if isinstance(event, Play)]

    def pawn(self, job, number):
        side = self.before.batting if job == "runner" else self.before.batting.other
        roles = list(cast_of(self.before))
        role = Role(side, job, number)  # a batter who was not yet up is the first to come out
        return self.plan.pawns[roles.index(role) if role in roles else len(roles)]

    def holder(self, time):
        """The position of the fielder who has the ball in his glove, or 0."""
        holder, roles = self.plan.ball.holder_at(time), list(cast_of(self.before))
        index = self.plan.pawns.index(holder) if holder else len(roles)
        return roles[index].number if index < len(roles) and roles[index].job == "fielder" else 0

    def first(self, happens):
        ticks = (n * TICK for n in range(int(self.plan.seconds / TICK) + 1))
        return next((time for time in ticks if time >= self.dice and happens(time)), None)

    def ball_held_at(self, base):
        def there(time):
            ball = self.plan.ball.at(time)
            near = abs(ball.spot - BASES[base]) < REACH * size_at(ball.spot)
            return near and ball.pose is Pose.HELD and self.holder(time)

        return self.first(there)

    def reaches(self, move):
        """When the runner first gets to the base that he was making for."""
        runner = self.pawn("runner", move.start)
        ends = [leg.end for leg in runner.legs[1:] if leg.target.spot == BASES[move.end]]
        return min(ends, default=None)


def set_up(kind):
    key = {"sending": "wab-advanced", "do-overs": "wab-advanced", "mixer": "party"}.get(kind, kind)
    setup = game_named(key).exhibition()
    if kind in ("sending", "do-overs"):
        setup = replace(setup, options=replace(setup.options, send_runner=True))
    if kind == "do-overs":
        away, home = (replace(team, do_overs=5) for team in (setup.away, setup.home))
        setup = replace(setup, away=away, home=home)
    if kind == "mixer":
        setup = replace(setup, options=replace(setup.options, mixer=True, innings=3))
    return key, setup


def act(timeline):
    presenter = LISTINGS[timeline.game.key].presenter_for(timeline, Scorebook.of(timeline, 0), {})
    before = snapshot_of(presenter, timeline.states()[0], GameFacts(timeline.seed))
    for number, (step, state) in enumerate(zip(timeline.steps, timeline.states()[1:], strict=True)):
        ending = next((Ending(e.winner) for e in step.events if isinstance(e, GameOver)), None)
        after = snapshot_of(presenter, state, GameFacts(timeline.seed, number, ending))
        dice = THROW_SECONDS * bool(step.die)
        contact = presenter.contact(Transition(timeline.states()[number], step, state))
        plan = plan_of(before, step.events, after, str(number), dice, contact=contact)
        yield Acted(before, step.events, after, plan, dice, contact)
        before = after


def seeded(timeline):
    timeline.seed = 1
    return timeline


@cache
def steps_of(kind):
    """Every other game leaves out the calls that were declined, as people at the table do."""
    if kind == "rare":
        paths = sorted(path for name in RARE_RECORDS for path in RECORDS.glob(f"{name}.json"))
        return [each for path in paths for each in act(seeded(read_record(path)))]
    key, setup = set_up(kind)
    steps = []
    for seed in SEEDS:
        timeline = played_game(key, seed, setup=setup)
        if seed % 2:
            answers = [step.answer for step in timeline.steps if step.answer != PASS or step.events]
            timeline = Timeline(timeline.game, setup, seed)
            for answer in answers:
                timeline.play(answer)
        steps += act(timeline)
    return steps


@pytest.fixture(params=[*GAMES, "rare"])
def steps(request, qapp):
    return steps_of(request.param)


def single_plays(steps):
    return [(each, each.plays[0]) for each in steps if len(each.plays) == 1]


def last_step(steps, key="wab-advanced", **options):
    game = game_named(key)
    setup = game.exhibition()
    setup = replace(setup, options=replace(setup.options, **options))
    return list(act(play(Timeline(game, setup, 1), steps)))[-1]


def shows(acted):
    return [effect.show for effect in acted.plan.effects]


def test_the_ball_beats_every_runner_who_is_out(steps):
    outs = 0
    for acted, made in single_plays(steps):
        for move in (move for move in made.moves if move.out):
            if not move.start and acted.before.pending.wait is Wait.TAG_UP:
                continue  # he was caught on the step before
            outs += 1
            assert acted.reaches(move) is None, made
            if made.kind is PlayKind.STRIKEOUT:
                assert acted.holder(acted.plan.moment) == 2
                continue
            held = acted.ball_held_at(move.end)
            if held is None and not move.start:  # then it was caught, without touching the ground
                held = acted.first(acted.holder)
                assert Noise.BOUNCE not in [noise for _, noise, _ in acted.plan.sounds]
            assert held is not None and held <= acted.plan.moment + TICK, made
    assert outs > 40


def test_every_safe_runner_is_there_before_the_ball(steps):
    for acted, made in single_plays(steps):
        for move in made.moves:
            if move.end > move.start and not move.out:
                there, held = acted.reaches(move), acted.ball_held_at(move.end)
                given = made.kind in FREE_PASSES  # the catcher has the ball, and makes no play
                assert there is not None and (given or held is None or there < held), made


def test_a_named_fielder_is_the_one_who_fields():
    named = [each for each in single_plays(steps_of("party")) if each[1].fielder]
    for acted, made in named:
        if made.kind is not PlayKind.HOME_RUN:
            fielded = acted.first(acted.holder) or 0
            assert acted.holder(fielded) == made.fielder, made
    assert {made.fielder for _, made in named} == set(range(1, 10))


def test_a_hit_falls_fair_where_nobody_is_and_only_a_home_run_clears_the_fence(steps):
    for acted, made in single_plays(steps):
        if made.kind not in HIT_BASES:
            continue
        legs = [leg for leg in acted.plan.ball.legs if leg.start >= acted.dice]
        furthest = max(abs(feet_of(leg.target.spot)) for leg in legs)
        assert (furthest > FENCE) == (made.kind is PlayKind.HOME_RUN), made
        if made.kind is not PlayKind.HOME_RUN:
            lands = next(leg for leg in legs if not leg.target.height)
            fielders = (acted.pawn("fielder", n).at(lands.end).spot for n in range(1, 10))
            assert min(abs(lands.target.spot - place) for place in fielders) > 15, made
            assert abs(bearing_of(lands.target.spot)) < 45


def test_no_piece_jumps(steps):
    for acted in steps:
        for track in (acted.plan.ball, *acted.plan.pawns):
            fastest = 3200 if track is acted.plan.ball else 1500  # scene units a second
            for leg in track.legs:
                seen = Pose.GONE not in (leg.pose, leg.source.pose)
                distance = abs(leg.target.spot - leg.source.spot)
                assert not seen or distance <= fastest * (leg.end - leg.start) + 1, (
                    leg,
                    acted.events,
                )
            for earlier, later in pairwise(track.legs):
                assert earlier.start <= later.start


def test_nobody_passes_through_anybody_else_or_the_scenery(steps):
    """A body is about 24 across and 11 deep, which is 0.6 of the room that it likes."""
    for acted in (each for each in steps[: len(steps) // 2] if each.plays or each.after.running):
        acted.plan.keep_apart()
        pawns = acted.plan.pawns
        moving = [p for p in pawns if any(leg.source.spot != leg.target.spot for leg in p.legs)]
        standing = [pawn.last.spot for pawn in pawns if pawn not in moving]
        for frame in range(int(acted.plan.cleared * 30) + 1) if moving else ():
            places = [pawn.at(frame / 30).spot for pawn in moving]
            places = [
                place for place in places if DOORS[0].real + 50 < place.real < DOORS[1].real - 50
            ]
            for index, place in enumerate(places):
                assert is_open_ground(place), (acted.events, frame)
                near = (other for other in (*places[:index], *standing) if abs(other - place) < 50)
                assert all(crowding(place, other) > 0.6 for other in near), (acted.events, frame)


def test_the_ball_is_thrown_from_a_hand_to_a_glove(steps):
    for acted in steps:
        for before, throw in pairwise(acted.plan.ball.flights):
            if throw.pose is Pose.THROWN:
                assert before.target.bare and not throw.target.bare
                assert before.target.holder.at(throw.start).pose is Pose.THROW
                assert throw.target.holder.at(throw.end - TICK).pose is Pose.CATCH, acted.events


def test_each_run_is_timed_as_it_crosses_the_plate(steps):
    for acted in steps:
        assert len(acted.plan.runs) == sum(made.runs for made in acted.plays)
        for time in acted.plan.runs:
            assert acted.dice < time <= acted.plan.seconds
            assert any(abs(pawn.at(time).spot - BASES[0]) < 1 for pawn in acted.plan.pawns)


def test_nobody_waits_in_mid_stride_and_fidgets_end_as_they_began(steps):
    for acted in steps[::7]:
        resting = [stance for _, stance in cast_of(acted.after).values()]
        assert not {stance.pose for stance in resting} & {Pose.RUN, Pose.JOG, Pose.WALK, Pose.THROW}
        waiting = fidgets(acted.after, acted.after, 10)
        assert waiting.cleared < 10 and [pawn.last for pawn in waiting.pawns] == resting


def test_a_runner_who_must_bat_again_leaves_a_ghost_on_base():
    game = game_named("wab-basic")
    setup = game.exhibition()
    setup = replace(setup, away=replace(setup.away, players=("Mia", "Dad")))
    *_, acted = act(play(Timeline(game, setup, 1), "ball " * 8))
    runners = {
        role.number: (outfit.who, outfit.ghost)
        for role, (outfit, _) in cast_of(acted.after).items()
        if role.job == "runner"
    }
    assert runners == {2: ("Mia", True), 1: ("Dad", False), 0: ("Mia", False)}


def test_the_benches_stand_when_it_is_tense():
    calm = last_step("ball").after
    waiting = fidgets(calm, calm._replace(tense=True), 10)
    seated = [pawn for pawn in waiting.pawns if pawn.at(0).pose is Pose.SIT]
    assert len(seated) == 6 and {pawn.last.pose for pawn in seated} == {Pose.ANXIOUS}


def stagings(steps, key="wab-advanced"):
    """The ways in which the last step is acted: who does what, and how the ball goes."""
    acted = last_step(steps, key)
    plans = (
        plan_of(acted.before, acted.events, acted.after, str(seed), 0.5, contact=acted.contact)
        for seed in range(40)
    )
    return [plan for plan in plans if not plan.props]


def poses_in(plan):
    return frozenset(leg.pose for pawn in plan.pawns for leg in pawn.legs[1:])


@pytest.mark.parametrize(
    "steps",
    ["ball", "strike", "foul", "contact 2-2 error"]
    + [f"contact {roll}" for roll in ("2-4", "3-5", "4-5", "4-6", "5-6", "6-6")],
)
def test_each_result_is_staged_in_three_ways_or_more(steps):
    ways = {
        (
            poses_in(plan),
            tuple(flight.arc for flight in plan.ball.flights if flight.pose is Pose.BALL),
        )
        for plan in stagings(steps)
    }
    assert len(ways) >= 3


def test_a_two_is_a_dribbler_and_an_eight_is_a_hit_taken_away():
    dribblers = stagings("contact 1-1", "wab-basic")
    assert all(abs(feet_of(plan.ball.legs[0].target.spot)) < 45 for plan in dribblers)
    assert len({plan.pawns.index(plan.ball.flights[1].target.holder) for plan in dribblers}) == 3
    assert all(poses_in(plan) & {Pose.DIVE, Pose.LEAP} for plan in stagings("contact 3-5"))
    assert not any(poses_in(plan) & {Pose.DIVE, Pose.LEAP} for plan in stagings("contact 2-4"))


def test_something_unexpected_happens_about_twice_a_game():
    plans = [acted.plan for kind in GAMES[:4] for acted in steps_of(kind)]
    seen = [prop for plan in plans for prop, _ in plan.props if prop is not Prop.DOG_WITH_BALL]
    assert len(set(seen)) == 3 and 1 <= len(seen) / (4 * len(SEEDS)) <= 3


def test_the_losers_are_sad_and_then_shake_hands():
    plan = last_step("strike " * 9 + "contact 5-6", innings=1).plan
    losers = [p for p in plan.pawns if p.outfit.side == 0 and p.last.pose is Pose.SHAKE_HANDS]
    assert len(losers) == 4
    for loser in losers:
        sad = loser.posture_at(plan.runs[0] + 1.2)
        assert sad.mood is Mood.DISMAY and Pose.CHEER not in [leg.pose for leg in loser.legs]


def test_a_plan_runs_from_the_state_before_to_the_state_after(steps):
    for acted in steps:
        for time, now in ((-1, acted.before), (acted.plan.cleared, acted.after)):
            looks = [p.outfit_at(time) for p in acted.plan.pawns]
            stances = [p.at(time) if time >= 0 else p.legs[0].source for p in acted.plan.pawns]
            seen = [pawn for pawn in zip(looks, stances, strict=True) if pawn[1].spot not in DOORS]
            assert set(seen) == set(cast_of(now).values()) and len(seen) == len(cast_of(now)), (
                acted.events
            )
        ball, resting = acted.plan.ball.at(acted.plan.cleared), at_rest(acted.after).ball.at(0)
        assert ball == resting or ball.pose is resting.pose is Pose.GONE
        assert all(effect.start >= 0 for effect in acted.plan.effects)


def test_the_moment_is_no_sooner_than_the_dice_or_the_play(steps):
    for acted in steps:
        assert acted.dice <= acted.plan.moment
        verdicts = (Show.OUT, Show.SAFE, Show.BALL, Show.STRIKE)
        for effect in acted.plan.effects:
            assert effect.show not in verdicts or acted.dice <= effect.start <= acted.plan.moment
    for acted, made in single_plays(steps):
        if made.kind in (PlayKind.SINGLE, PlayKind.DOUBLE, PlayKind.TRIPLE, PlayKind.STOLEN_BASE):
            arrivals = [acted.reaches(move) for move in made.moves if move.end > move.start]
            assert max(arrivals) <= acted.plan.moment + 1e-9


def test_nothing_drags(steps):
    """The dice count towards each limit."""
    for acted in steps:
        if acted.after.ending:
            continue
        wild = acted.before.pending.wait is Wait.CONTACT
        pitch = len(acted.events) == 1 and isinstance(acted.events[0], Pitch) and not wild
        limit = sum(5 if made.kind is PlayKind.HOME_RUN else 3 for made in acted.plays)
        limit = (limit or (0.821 if pitch else 3)) + 2 * any(
            isinstance(e, HalfOver) for e in acted.events
        )
        assert acted.plan.seconds <= limit - 0.02, acted.events


def test_the_same_step_is_always_acted_alike_and_others_differently():
    acted = last_step("contact 1-2")
    ways = [
        plan_of(acted.before, acted.events, acted.after, str(n % 12)).ball.legs for n in range(24)
    ]
    assert ways[:12] == ways[12:] and len({way[0].target.spot for way in ways}) > 6


@pytest.mark.parametrize("face", ["steal", "sac-fly", "wild-pitch"])
def test_a_runner_is_poised_between_bases_while_the_black_die_waits(face):
    acted = last_step(f"contact 4-5 contact 2-2 {face}")
    stance = acted.pawn("runner", 1).last
    assert stance.pose is Pose.LEAD_OFF
    assert BASES[2].real + 60 < stance.spot.real < BASES[1].real - 60


def test_a_wild_pitch_for_ball_four_walks_the_batter_who_was_up():
    acted = last_step("ball ball ball contact 2-2 wild-pitch")
    assert acted.pawn("runner", 0).last.spot == BASES[1] and acted.plan.seconds < 3


def test_a_runner_who_is_not_forced_is_tagged_before_he_is_called_out():
    acted = last_step("contact 4-5 contact 2-2 steal out")
    ball, runner = (
        piece.at(acted.plan.moment) for piece in (acted.plan.ball, acted.pawn("runner", 1))
    )
    assert abs(ball.spot - runner.spot) < 30 and ball.height < 25 and runner.pose is Pose.SLIDE


def test_a_close_play_looks_the_same_until_the_dice_stop():
    safe, out = (last_step(f"contact 4-5 contact 2-2 steal {face}") for face in ("safe", "out"))
    for one, other in zip(
        (safe.plan.ball, *safe.plan.pawns), (out.plan.ball, *out.plan.pawns), strict=False
    ):
        assert one.at(THROW_SECONDS - TICK) == other.at(THROW_SECONDS - TICK)


def test_big_moments_outdo_a_home_run():
    loaded, three_outs = "ball " * 12, "strike " * 9
    homer, slam = last_step("contact 5-6"), last_step(loaded + "contact 5-6")
    walk_off = last_step(three_outs + "contact 5-6", innings=1)
    assert Show.OVATION in shows(homer) and Show.FIREWORK not in shows(homer)
    assert {Show.GRAND_SLAM, Show.FIREWORK} <= set(shows(slam))
    assert {Show.WALK_OFF, Show.FIREWORK} <= set(shows(walk_off))
    cup = walk_off.after._replace(ending=walk_off.after.ending._replace(cup=True))
    title = walk_off._replace(plan=plan_of(walk_off.before, walk_off.events, cup, ""))
    assert shows(title).count(Show.FIREWORK) > shows(walk_off).count(Show.FIREWORK)
    assert Pose.LIFT_CUP in [pawn.last.pose for pawn in title.plan.pawns]


def test_the_winners_end_up_on_the_field(steps):
    for acted in steps:
        if ending := acted.after.ending:
            cheering = [
                pawn.outfit.side for pawn in acted.plan.pawns if pawn.last.pose is Pose.CHEER
            ]
            assert set(cheering) == ({0, 1} if ending.winner is None else {ending.winner})


@pytest.mark.parametrize("steps", ["", "contact", "contact 4-5 contact 2-2 sac-fly"])
def test_a_game_may_be_conceded_at_any_point_with_no_confetti(steps):
    acted = last_step(f"{steps} concede:home")
    assert [pawn.outfit.side for pawn in acted.plan.pawns if pawn.last.pose is Pose.CHEER] == [
        0
    ] * 5
    assert not acted.plan.effects


def test_a_comeback_is_taking_the_lead_from_three_down():
    def comebacks(down):
        game, homers = game_named("wab-basic"), "contact 5-6 "
        steps = play(
            Timeline(game, game.exhibition()), homers * down + "strike " * 9 + homers * 6
        ).steps
        return [count for count in range(len(steps) + 1) if is_comeback(steps[:count])]

    assert comebacks(2) == [] and comebacks(3) == [6 + 9 + 8]
