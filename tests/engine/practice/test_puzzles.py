from collections import Counter
from functools import cache
from itertools import islice

import pytest
from msgspec.structs import replace

from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.games import COURSE_KEYS, course_for
from engine.practice.matches import PuzzleMatch
from engine.practice.progress import Activity, Attempt, PracticeHistory, Stars
from engine.practice.puzzles import HARDEST, make_puzzles, own_mistakes, puzzle_at
from engine.practice.stock import Stock
from tests.support import play

BASIC = course_for("wab-basic")
# With two outs in the last inning, the home side lets its own last out stand, with two do-overs.
GIVES_UP = "strike " * 6 + "contact 5-6 " + "strike " * 9 + "contact 2-3 pass"


@cache
def forty(key):
    return list(islice(make_puzzles(course_for(key), 5), 40))


def given_up():
    setup = BASIC.puzzle_setup(None)
    setup = replace(setup, options=replace(setup.options, innings=1))
    return play(Timeline(BASIC.game, setup, 1), GIVES_UP)


@pytest.mark.parametrize("key", COURSE_KEYS)
def test_puzzles_are_clear_and_varied(key):
    puzzles = forty(key)
    assert min(puzzle.margin for puzzle in puzzles) >= 0.02
    assert max(Counter(puzzle.best for puzzle in puzzles).values()) <= 16
    assert len({puzzle.level for puzzle in puzzles}) >= HARDEST - 1
    assert len({puzzle.key for puzzle in puzzles}) == 40


@pytest.mark.parametrize("key", COURSE_KEYS)
def test_a_puzzle_asks_its_one_question_and_then_stands_still(key):
    for puzzle in forty(key)[:10]:
        match = PuzzleMatch(puzzle)
        ((_, asked),) = match.turn().choices
        assert set(asked.answers) == {call.answer for call in puzzle.calls}
        assert match.turn().deliberate and not match.can_undo
        match.timeline.play(puzzle.best)
        assert match.answer == puzzle.best and not match.turn().waits_for_people


def test_a_persons_puzzles_have_them_at_the_plate_and_the_same_answers():
    named = list(islice(make_puzzles(BASIC, 5, name="Mia"), 40))
    assert [(p.best, p.margin) for p in named] == [(p.best, p.margin) for p in forty("wab-basic")]
    assert all("Mia" in puzzle.calls[0].reason for puzzle in named if puzzle.best == "send")


def test_a_mistake_is_found_only_for_the_side_that_made_it():
    timeline = given_up()
    (mistake,) = own_mistakes(BASIC, timeline, [HOME], 7)
    assert (mistake.played, mistake.best, mistake.saved_game) == ("pass", "do-over", 7)
    assert mistake.calls[1].chance == 0
    assert own_mistakes(BASIC, timeline, [AWAY], 7) == []
    assert puzzle_at(timeline, len(timeline.steps) - 1, 0).key == mistake.key


def test_the_level_follows_how_a_person_does():
    def level(results):
        stars = (Stars.DONE if each == "+" else Stars.NONE for each in results)
        return PracticeHistory(Attempt("commons", Activity.PUZZLE, "", s) for s in stars).level(
            "commons"
        )

    assert [level(each) for each in ("", "---", "++", "+++", "+++-", "+" * 40)] == [
        1,
        1,
        1,
        2,
        1,
        5,
    ]
    assert level("+" * 40 + "--") == 4


def test_the_stock_gives_the_nearest_level_and_varies_its_answers():
    stock = Stock()
    stock.add(forty("commons"))
    taken = [stock.take(2) for _ in range(4)]
    assert {puzzle.level for puzzle in taken} == {2}
    assert len({puzzle.best for puzzle in taken}) >= 3


def test_an_own_mistake_returns_until_it_is_solved():
    stock = Stock()
    stock.add(forty("wab-basic"))
    (mistake,) = stock.own = own_mistakes(BASIC, given_up(), [HOME], 7)
    assert [stock.take(1) is mistake for _ in range(4)] == [True, False, True, False]
    stock.solved(mistake)
    assert stock.take(1) is not mistake
