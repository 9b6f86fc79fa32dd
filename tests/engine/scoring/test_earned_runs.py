import pytest

from engine.core.bases import everyone_moves
from engine.core.events import Move, PlayKind
from engine.record import read_record
from engine.scoring.scorebook import Scorebook
from tests.engine.scoring.books import (
    BROWN,
    DOUBLE,
    HOMER,
    LINEUP,
    OUT,
    RELIEVER,
    SINGLE,
    WALK,
    Scorer,
    book_of,
)
from tests.support import CASES

ERROR, TRIPLE = BROWN + "error ", "contact 6-6 "


def charges(book):
    """Runs and earned runs, for each of the home side's pitchers."""
    return [(line.runs, line.earned_runs) for line in book.teams[1].pitching.values()]


def with_error():
    scorer = Scorer()
    scorer.error = lambda: scorer.play(
        PlayKind.ERROR, everyone_moves(scorer.now.bases, 1, scorer.batter)
    )
    return scorer


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("error-moves-a-runner", [(1, 0)]),
        ("reliever-after-an-error", [(1, 0), (1, 1)]),
        ("forcing-an-error-runner", [(2, 1)]),
        ("loss-after-a-force", [(1, 1), (0, 0)]),
    ],
)
def test_sample_records(case, expected):
    assert charges(Scorebook.of(read_record(CASES / "scoring" / f"{case}.json"))) == expected


@pytest.mark.parametrize(
    ("steps", "runs", "earned"),
    [
        (TRIPLE + ERROR + OUT * 3, 1, 0),
        (TRIPLE + ERROR + SINGLE, 1, 1),  # he would have come home on the single
        (TRIPLE + ERROR + OUT * 2 + SINGLE, 1, 0),  # but not after the third out
        (TRIPLE + ERROR + BROWN + "balk", 1, 1),
        (TRIPLE + ERROR + BROWN + "wild-pitch safe", 1, 1),
        (TRIPLE + ERROR + BROWN + "sac-fly safe", 1, 1),
        (OUT + TRIPLE + ERROR + BROWN + "sac-fly safe", 1, 0),
        (TRIPLE + ERROR + WALK * 2, 1, 0),
        (TRIPLE + ERROR + WALK * 3, 2, 1),  # the third walk forces him in
        (SINGLE + ERROR + DOUBLE + SINGLE, 2, 1),
        (ERROR + WALK * 3, 1, 0),
        (SINGLE + ERROR + WALK * 2, 1, 0),
        (OUT + ERROR + BROWN + "steal out " + HOMER, 1, 1),  # one man cannot be out twice
        (OUT * 2 + ERROR + HOMER * 2, 3, 0),
    ],
)
def test_a_run_is_earned_if_it_would_have_scored_without_the_errors(steps, runs, earned):
    assert charges(book_of(steps)) == [(runs, earned)]


def test_a_base_owed_to_an_error_is_taken_back():
    scorer = Scorer()
    scorer.play(PlayKind.DOUBLE, [Move(LINEUP[0], 0, 3, on_error=True)])
    assert charges(scorer.plays(PlayKind.SINGLE).book) == [(1, 0)]
    assert charges(scorer.plays(PlayKind.SINGLE).book) == [(1, 1)]


def test_a_runner_who_scores_on_a_throwing_error_would_have_held():
    scorer = Scorer().plays(PlayKind.DOUBLE)
    scorer.play(PlayKind.SINGLE, [Move(LINEUP[0], 2, 4, on_error=True), Move(LINEUP[1], 0, 1)])
    assert charges(scorer.plays(PlayKind.OUT, PlayKind.OUT, PlayKind.OUT).book) == [(1, 0)]


def test_a_reliever_has_credit_only_for_the_outs_missed_behind_him():
    scorer = with_error().plays(PlayKind.OUT, PlayKind.OUT)
    scorer.error()
    scorer.pitcher = RELIEVER
    scorer.plays(PlayKind.HOME_RUN).error()
    assert charges(scorer.plays(PlayKind.HOME_RUN).book) == [(1, 0), (3, 1)]
