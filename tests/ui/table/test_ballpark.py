"""The ballpark in the window: what is drawn, what is heard, and when anything is told."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject

from engine.ai.stakes import Stakes
from engine.competition.organiser import Organiser
from engine.competition.playing import contest_of
from engine.core.events import Play
from engine.core.prompts import Roll
from engine.core.teams import HOME
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Match
from saves.games import SavedGame
from tests.engine.competition.contests import contest, played_out
from tests.support import play, played_game
from tests.ui.driver import click, settle, sit_down
from ui.art.poses import Pose
from ui.screens.replay import ReplayScreen
from ui.sound.cues import Cue, Noise
from ui.table.board.diamond import LIVELY_FOR
from ui.table.board.park.parts import point
from ui.table.plan.ground import BASES, POSITIONS
from ui.table.plan.places import cast_of
from ui.table.plan.waiting import at_rest

DIAMOND_GAMES = ["wab-basic", "wab-advanced", "commons", "party", "draft"]


def one_inning(key):
    setup = game_named(key).exhibition()
    return replace(setup, options=replace(setup.options, innings=1))


def all_but_the_board(window):
    settle()
    stage = window.current.stage
    return [each.grab().toImage() for each in (*stage.overlays.shown, stage.scorer)]


def start(window, key, answers, setup=None):
    """The last answer has just been given, and its first frame is showing."""
    game = game_named(key)
    timeline = play(Timeline(game, setup or game.exhibition(), 1), " ".join(answers[:-1]))
    window.play(SavedGame.new(Match(timeline)))
    table = window.current
    table.session.pause(True)  # before the table makes a roll of its own
    settle()
    table.session.answer(answers[-1])
    table.stage.animator.stop_clock()
    return table


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr("ui.table.soundtrack.sound", lambda _, *orders: sounds.extend(orders))
    return sounds


def rolls_that_matter(key):
    """The game's last roll and one more, each with another face that would end differently."""
    timeline = played_game(key, 2, setup=one_inning(key))
    answers = [step.answer for step in timeline.steps]
    for at, step in reversed(list(enumerate(timeline.steps))):
        prompt = timeline.rules.prompt(state := timeline.states()[at])
        kinds = {event.kind for event in step.events if isinstance(event, Play)}
        for face in prompt.answers if kinds and isinstance(prompt, Roll) else ():
            events = timeline.rules.apply(state, face)[1]
            if events and kinds != {event.kind for event in events if isinstance(event, Play)}:
                yield answers[: at + 1], [*answers[:at], face]
                break


@pytest.mark.parametrize("key", DIAMOND_GAMES)
def test_until_its_moment_one_result_looks_like_any_other(launch, heard, key):
    window, rolls = launch(speed="normal", guided=(key,)), rolls_that_matter(key)
    for pair in (next(rolls), next(rolls)):
        pictures = []
        for answers in pair:
            heard.clear()
            table, told = start(window, key, answers, one_inning(key)), []
            stage = table.stage
            stage.told.connect(lambda *what, told=told: told.append(what))
            score = stage.scoreboard.accessibleDescription()
            stage.animator.seek(min([stage.board.plan.moment, *stage.board.run_times()]) - 0.01)
            pictures.append(all_but_the_board(window))
            assert stage.suspense and not told and not stage.board.banner.isVisible()
            assert stage.scoreboard.accessibleDescription() == score
            assert not {"cheer", "roar", "fanfare"} & set(heard)
            stage.animator.seek(stage.board.plan.moment + 0.1)
            assert len(told) == 1 and stage.board.banner.comment == told[0][1]
            assert all_but_the_board(window) != pictures[-1]
            window.back()
        assert pictures[0] == pictures[1]


def test_a_whole_at_bat_names_no_winner_before_the_last_out_is_seen(qtbot, launch):
    game, steps = game_named("wab-basic"), "contact 5-6 " + "strike " * 15 + "contact"
    setup = one_inning("wab-basic")
    seed = next(n for n in range(99) if play(Timeline(game, setup, n), steps).roll().events[1:])
    window = launch(speed="slow", scorers_view={"wab-basic": True})
    table = sit_down(window, "wab-basic", steps, seed=seed, setup=setup)
    click(table, "Whole at-bat")
    stage = table.stage
    stage.animator.stop_clock()
    first = all_but_the_board(window)
    stage.animator.seek(stage.board.plan.moment - 0.01)
    assert table.session.timeline.finished and all_but_the_board(window) == first
    assert "win" not in stage.play_by_play.toPlainText() + table.controls.instruction.text()
    assert "Final" not in stage.scoreboard.accessibleDescription()


def test_a_skipped_play_is_still_told_once(launch):
    table, told = start(launch(speed="normal"), "wab-basic", ["contact", "5-6"]), []
    table.stage.told.connect(lambda _, comment: told.append(comment.headline))
    table.stage.animator.finish()
    assert told == ["Home run!"]


def test_each_sound_comes_on_the_frame_that_makes_it(launch, heard):
    table = start(
        launch(speed="normal"), "wab-advanced", ["contact", "4-5", "contact", "2-2", "double-play"]
    )
    board, catches = table.stage.board, []
    for frame in range(180):
        heard.clear()
        table.stage.animator.seek(frame / 60)
        if any(isinstance(cue, Cue) and cue.sound is Noise.GLOVE for cue in heard):
            catches.append(board.troupe.ball.stance.pose)
    assert catches == [Pose.HELD] * 3


@pytest.mark.parametrize("key", DIAMOND_GAMES)
def test_the_last_frame_drawn_is_the_engines_state(launch, key):
    window = launch(speed="normal")
    table = sit_down(window, key, setup=one_inning(key))
    table.session.pause(True)
    board, timeline = table.stage.board, table.session.timeline
    for step in played_game(key, 4, setup=one_inning(key)).steps[:70]:
        table.session.show(timeline.state, timeline.play(step.answer))
        table.stage.animator.finish()
        board.life.finish()
        now = board.snapshot(timeline.state)._replace(tense=board.stakes > Stakes.CALM)
        drawn = {(pawn.outfit, pawn.stance) for pawn in board.troupe.pawns}
        assert drawn == set(cast_of(now).values())
        assert now.ending or board.troupe.ball.stance == at_rest(now).ball.at(0)
        assert not board.effects.showing
        on_base = {
            p.stance.spot: p.outfit.who for p in board.troupe.pawns if p.stance.spot in BASES[1:4]
        }
        if not (now.ending or now.running):
            bases = zip(BASES[1:4], timeline.state.situation.bases, strict=True)
            assert on_base == {base: runner.name for base, runner in bases if runner}


def test_a_replay_acts_a_play_as_it_was_first_acted(launch):
    window = launch(speed="normal")
    table = start(window, "wab-basic", ["ball", "contact", "1-2"])
    first = table.stage.board.plan
    table.replay(2)
    again = window.current.stage.board.plan
    assert again is not first and again.ball.legs == first.ball.legs


@pytest.mark.parametrize(
    ("steps", "picture"),
    [("foul", "foul"), ("ball " * 4, "ball"), ("contact 4-6", "double"), ("contact 1-2", "out")],
)
def test_the_banner_has_a_picture_of_the_result(window, steps, picture):
    assert start(window, "wab-basic", steps.split()).stage.board.banner.picture == picture


def test_with_reduced_motion_the_next_side_is_still_called_up_by_name(launch):
    table = start(launch(speed="normal", reduced_motion=True), "wab-basic", ["strike"] * 9)
    table.stage.animator.seek(table.stage.board.plan.seconds - 0.5)
    assert [picture.details[0] for picture in table.stage.board.effects.showing] == ["Home to bat!"]
    table.stage.animator.finish()
    assert not table.stage.board.effects.showing


def test_a_play_that_may_be_done_over_hangs_in_the_air(window):
    setup = game_named("wab-basic").exhibition()
    setup = replace(setup, away=replace(setup.away, do_overs=1))
    table = sit_down(window, "wab-basic", "contact 1-2", setup=setup)
    hanging = table.stage.board.troupe.ball.stance
    assert hanging.pose is Pose.HANGING and hanging.height > 100
    table.session.answer("pass")
    flight = table.stage.board.plan.ball.legs[0]
    assert flight.source == hanging
    assert (flight.target.spot.real - hanging.spot.real) * (hanging.spot.real - 600) >= 0


def test_the_game_that_wins_a_title_ends_with_the_cup_held_up(window):
    state = played_out(contest(2, best_of=(3,)), lambda fixture: HOME)
    held_up = []
    for fixture in (state.playoffs[0], state.playoffs[-1]):
        game = game_named("wab-basic")
        final = contest_of(Organiser(game), state, fixture)
        timeline = Timeline(game, one_inning("wab-basic"), contest=final)
        saved = SavedGame.new(Match(play(timeline, "strike " * 9 + "contact 5-6")))
        window.push(replay := ReplayScreen(window, saved, len(timeline.steps) - 1))
        held_up.append(
            Pose.LIFT_CUP in [pawn.stance.pose for pawn in replay.stage.board.troupe.pawns]
        )
    assert held_up == [False, True]


def test_an_idle_table_paints_nothing(qtbot, qapp, launch):
    class Counter(QObject):
        paints = 0

        def eventFilter(self, watched, event):
            self.paints += event.type() == QEvent.Type.Paint
            return False

    table = start(
        launch(speed="normal"), "wab-advanced", ["contact", "4-5", "contact", "2-2", "steal"]
    )
    board = table.stage.board
    table.stage.animator.finish()
    assert board.life.playing
    for animator in (board.life, board.closing_in):
        animator.seek(LIVELY_FOR + 0.1)
    qtbot.wait(100)
    qapp.installEventFilter(counter := Counter())
    qtbot.wait(600)
    qapp.removeEventFilter(counter)
    assert counter.paints == 0


@pytest.mark.parametrize("key", DIAMOND_GAMES)
def test_home_to_second_is_a_third_of_a_laptops_height(launch, key):
    window = launch(guided=(key,))
    window.resize(1366, 768)
    board = sit_down(window, key).stage.board
    home, second = (board.mapFromScene(point(BASES[base])) for base in (0, 2))
    assert home.y() - second.y() >= 768 / 3


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768), (1920, 1080)])
def test_large_text_reaches_the_board_and_the_banner_hides_nobody(launch, size):
    heights = []
    for large in (False, True):
        window = launch(large_text=large)
        window.resize(*size)
        board = sit_down(window, "party", "").stage.board
        banner = board.banner.sceneBoundingRect()
        assert banner.bottom() < POSITIONS[8].imag - 52
        assert board.viewport().rect().contains(board.mapFromScene(banner).boundingRect().center())
        heights.append(banner.height() * board.transform().m22())
    assert heights[1] > heights[0] * (1.1 if size[0] > 1024 else 0.9)
