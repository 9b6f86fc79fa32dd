from random import Random

import pytest

from engine.core.events import Move, PlayKind, Substitution
from engine.core.teams import Player
from engine.games import GAME_KEYS
from engine.scoring.lines import BattingLine, PitchingLine
from engine.scoring.scorebook import Scorebook
from tests.engine.scoring.books import (
    BROWN,
    DOUBLE,
    HOMER,
    LINEUP,
    OUT,
    RELIEVER,
    SIDE_OUT,
    SINGLE,
    STARTER,
    WALK,
    Scorer,
    book_of,
    game,
)
from tests.support import played_game


def batting(book, side=0):
    return sum(book.teams[side].batting.values(), BattingLine())


def pitching(book, side=1):
    return sum(book.teams[side].pitching.values(), PitchingLine())


def test_a_winning_double_with_the_bases_full_is_a_single_and_one_run():
    book = book_of(SIDE_OUT + WALK * 3 + DOUBLE, innings=1)
    line = batting(book, 1)
    assert (line.runs, line.rbi, line.hits, line.doubles) == (1, 1, 1, 0)
    assert book.teams[1].left_on_base == 3


def test_a_winning_home_run_counts_in_full():
    line = batting(book_of(SIDE_OUT + WALK * 3 + HOMER, innings=1), 1)
    assert (line.runs, line.rbi, line.home_runs) == (4, 4, 1)


def test_a_runner_sent_in_to_win_is_batted_in_by_the_hit():
    book = book_of(SIDE_OUT + WALK + DOUBLE + "send safe", innings=1, send_runner=True)
    assert book.halves[1].boxes[1].rbi == 1
    assert batting(book, 1).doubles == 1


def test_a_batter_whose_runner_makes_the_third_out_is_not_charged_and_leads_off():
    book = book_of(OUT * 2 + SINGLE * 2 + BROWN + "steal out " + SIDE_OUT + OUT)
    assert len(book.halves[0].boxes) == 4
    assert book.halves[0].left_on_base == 1
    assert book.halves[2].boxes[0].play.batter.number == 5


def test_a_runner_caught_stealing_stays_out_through_the_next_home_run():
    book = book_of(SINGLE + BROWN + "steal out " + HOMER)
    caught, homer = book.halves[0].boxes
    assert (caught.reached, caught.out_number, homer.reached, homer.rbi) == (1, 1, 4, 1)
    assert (book.teams[0].runs, batting(book).caught_stealing) == (1, 1)


@pytest.mark.parametrize("face", ["error", "balk", "steal safe", "wild-pitch safe"])
def test_no_run_is_batted_in_on_a_gift(face):
    line = batting(book_of("contact 6-6 " + BROWN + face))
    assert (line.runs, line.rbi) == (1, 0)


def test_no_run_is_batted_in_on_a_double_play():
    scorer = Scorer().plays(PlayKind.TRIPLE, PlayKind.WALK)
    moves = [Move(LINEUP[0], 3, 4), Move(LINEUP[1], 1, 2, True), Move(LINEUP[2], 0, 1, True)]
    scorer.play(PlayKind.DOUBLE_PLAY, moves)
    assert (batting(scorer.book).runs, batting(scorer.book).rbi) == (1, 0)


@pytest.mark.parametrize(
    ("before", "kind"),
    [
        (SINGLE, "out-advancing"),
        (SINGLE * 2, "wild-pitch"),
        (OUT * 2 + SINGLE * 2, "out-advancing"),
    ],
)
def test_a_wild_pitch_needs_an_advance(before, kind):
    (half,) = book_of(before + BROWN + "wild-pitch out").halves
    caught = next(box for box in half.boxes if box.reached and box.out_number)
    assert caught.legs[-1][1] == kind


def test_walks_and_sacrifices_are_not_at_bats():
    line = batting(book_of(WALK + "contact 6-6 " + BROWN + "sac-fly safe"))
    assert (line.plate_appearances, line.at_bats, line.sacrifice_flies, line.rbi) == (3, 1, 1, 2)


def test_runs_are_unearned_once_an_error_has_cost_the_third_out():
    book = book_of(HOMER + OUT * 2 + BROWN + "error " + HOMER)
    assert (pitching(book).runs, pitching(book).earned_runs, book.teams[1].errors) == (3, 1, 1)


def test_a_run_is_charged_to_the_pitcher_who_let_the_runner_on():
    scorer = Scorer().plays(PlayKind.WALK)
    scorer.pitcher = RELIEVER
    staff = scorer.plays(PlayKind.HOME_RUN).book.teams[1].pitching
    assert (staff[STARTER].runs, staff[RELIEVER].runs) == (1, 1)


def test_a_force_out_does_not_let_the_departed_pitcher_off():
    scorer = Scorer().plays(PlayKind.WALK)
    scorer.pitcher = RELIEVER
    scorer.play(PlayKind.FIELDERS_CHOICE, [Move(LINEUP[0], 1, 2, True), Move(LINEUP[1], 0, 1)])
    staff = scorer.plays(PlayKind.HOME_RUN).book.teams[1].pitching
    assert (staff[STARTER].runs, staff[RELIEVER].runs) == (1, 1)


def test_a_pinch_runner_gets_the_run_and_the_batter_keeps_the_box():
    scorer, runner = Scorer().plays(PlayKind.TRIPLE), Player(10, "Legs")
    scorer.enter(Substitution("runner", runner, LINEUP[0], ""))
    scorer.play(PlayKind.SINGLE, [Move(runner, 3, 4), Move(LINEUP[1], 0, 1)])
    lines, box = scorer.book.teams[0].batting, scorer.book.halves[0].boxes[0]
    assert (lines[runner].runs, lines[LINEUP[0]].runs, lines[LINEUP[0]].triples) == (1, 0, 1)
    assert (box.reached, box.pinch_runner) == (4, runner)


def test_a_book_can_stop_at_any_step():
    timeline = game(HOMER + HOMER)
    assert [Scorebook.of(timeline, n).teams[0].line for n in (0, 1, 2, 4)] == [[], [0], [1], [2]]


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_book_balances(key):
    timeline = played_game(key, 11)
    book = Scorebook.of(timeline)
    assert tuple(team.runs for team in book.teams) == timeline.state.situation.runs
    for side, team in enumerate(book.teams):
        offence, defence = batting(book, side), pitching(book, 1 - side)
        assert offence.runs == defence.runs == team.runs
        assert offence.hits == defence.hits == team.hits
        assert offence.plate_appearances == team.runs + defence.outs + team.left_on_base
    for half in book.halves:
        stranded = [box for box in half.boxes if not box.out_number and box.reached < 4]
        assert len(stranded) == half.left_on_base


@pytest.mark.parametrize("key", ["wab-advanced", "commons", "party", "draft"])
def test_a_book_turned_back_is_the_book_of_those_steps(key, monkeypatch):
    monkeypatch.setattr("engine.scoring.scorebook._STEPS_PER_BOOKMARK", 7)
    timeline, luck = played_game(key, 3), Random(key)
    book, last = Scorebook.of(timeline), len(timeline.steps)
    for count in [last - 1, last, 0, *(luck.randrange(last) for _ in range(25)), last]:
        book.turn_to(timeline.steps, count)
        fresh = Scorebook.of(timeline, count)
        assert repr((book.teams, book.halves, book.result)) == repr(
            (fresh.teams, fresh.halves, fresh.result)
        )
