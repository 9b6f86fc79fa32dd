from collections import Counter
from datetime import date

import pytest
from msgspec.structs import replace

from engine.core.events import Pitch
from engine.core.teams import AWAY, HOME, Side
from engine.errors import SandlotError
from engine.games import GAME_KEYS, game_named
from engine.record import from_record, record_of
from engine.scoring.box_score import line_score, verdict
from engine.scoring.scorecard import Scorecard
from engine.scoring.symbols import result_letters, run_letters
from tests.engine.scoring.books import (
    BROWN,
    DOUBLE,
    HOMER,
    OUT,
    SIDE_OUT,
    SINGLE,
    WALK,
    game,
    record,
)
from tests.support import played_game


def squares(card, side=AWAY):
    return [square for _, half in card.halves(side) for square in half]


def letters(square):
    return [symbol.letters for symbol in square.calls]


def test_counts_and_pitch_counts():
    steps = "ball strike foul foul ball " + SINGLE + BROWN + "balk " + WALK + "strike " * 3
    card = Scorecard.of(game(steps))
    assert [square.count for square in squares(card)] == [(2, 2), (3, 0), (0, 2)]
    header, (row,) = card.pitching(HOME)
    assert (header[-2:], row[-2:]) == (["NP", "ST"], ["13", "7"])  # the balk was no pitch


def test_a_turn_cut_short_keeps_its_pitches():
    card = Scorecard.of(game(OUT * 2 + SINGLE + "ball strike " + BROWN + "steal out"))
    last = squares(card)[-1]
    assert (last.box, last.batter.number, last.count) == (None, 4, (1, 1))


def test_a_do_over_and_its_rolls_are_in_the_turn_where_they_fell():
    steps = "contact 1-2 do-over 4-5 " + OUT + "ball " + HOMER
    card = Scorecard.of(game(steps, away={"do_overs": 2}))
    assert [letters(square) for square in squares(card)] == [["DO"], [], []]
    assert [card.notation.rolled(s.rolls) for s in squares(card)] == ["1+2 4+5", "1+2", "5+6"]
    assert [square.count for square in squares(card)] == [(0, 0), (0, 0), (1, 0)]
    assert card.details(AWAY)["House rules"] == "Visitors: 2 do-overs"


def test_gods_cards_are_in_the_turn_where_they_fell():
    timeline = played_game("commons", 1).branch(0)
    for step in ["out-card", "challenge", "4", "hit-card", "no-challenge", "two-outs-card"]:
        timeline.play(step)
    card = Scorecard.of(timeline)
    assert [letters(square) for square in squares(card)] == [["OUT", "CH", "HIT"], ["2OUT"], []]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("key", GAME_KEYS)
def test_nothing_is_lost_and_the_key_explains_every_mark(key, seed):
    timeline = played_game(key, seed)
    card = Scorecard.of(timeline)
    every = [square for side in Side for square in squares(card, side)]
    calls = card.notation.calls
    made = Counter(calls[step.answer] for step in timeline.steps if step.answer in calls)
    assert Counter(call for square in every for call in square.calls) == made
    events = [event for step in timeline.steps for event in step.events]
    balls = sum(isinstance(event, Pitch) and event.call == "ball" for event in events)
    assert sum(square.pitches.count("ball") for square in every) == balls
    boxes = [square.box for square in every if square.box]
    used = {result_letters(box).rstrip("123456789 ") for box in boxes} | {c.letters for c in made}
    used |= {run_letters(*leg, card.notation) for box in boxes for leg in box.legs}
    assert used - {"", "Out", "1B", "2B", "3B", "HR"} <= {symbol.letters for symbol in card.key()}


def test_the_key_has_only_what_the_game_can_make():
    assert [s.letters for s in Scorecard.of(played_game("wab-basic", 1)).key()] == [
        "1B–HR",
        "BB",
        "K",
        "RBI",
        "NP",
        "ST",
    ]


def test_notes_and_a_line_for_each_person():
    steps = (
        DOUBLE * 3 + HOMER + SINGLE + BROWN + "steal safe " + BROWN + "double-play " + SINGLE + OUT
    )
    card = Scorecard.of(game(steps, away={"players": ["Mia", "Leo"]}))
    assert " ".join(map(str, card.notes(AWAY))) == (
        "2B: Mia (2), Leo. HR: Leo (1st, 1 on). SB: Mia. Hit into double play: Leo. "
        "Left on base: 1."
    )
    assert [row[:4] for row in card.batting(AWAY).rows] == [
        ["Mia", "4", "2", "4"],
        ["Leo", "4", "2", "2"],
        ["Totals", "8", "4", "6"],
    ]


def test_a_winner_and_a_loser_of_one_name_are_told_apart():
    notes = Scorecard.of(game(SIDE_OUT + HOMER, innings=1)).game_notes()
    assert list(map(str, notes)) == ["Win: Pitcher (Home).", "Loss: Pitcher (Visitors)."]


def test_namesake_cards_keep_their_own_lines():
    setup = game_named("draft").exhibition()
    club = replace(setup.away, lineup=tuple(replace(c, name="Twin") for c in setup.away.lineup))
    card = Scorecard.of(played_game("draft", 1, setup=replace(setup, away=club)))
    assert len(card.batting(AWAY).rows) == 10


def test_a_mercy_ending_is_named_and_leaves_no_x():
    ended = record(HOMER + SIDE_OUT * 2)
    ended["options"]["mercy"] = 1
    book = Scorecard.of(from_record(ended)).book
    assert verdict(book) == "Visitors win. Ended by the mercy rule"
    assert "X" not in line_score(book).rows[HOME]


def test_a_record_keeps_its_date_until_it_is_played_on():
    timeline = game(SINGLE, date="1927-07-04")
    assert (timeline.day, record_of(timeline)["date"]) == (date(1927, 7, 4), "1927-07-04")
    assert Scorecard.of(timeline).details()["Date"] == "Monday 4 July 1927"
    timeline.play("ball")
    assert "date" not in record_of(timeline)


@pytest.mark.parametrize("written", ["4 July", "2026-02-30", "0001-01-01", 20260704, ""])
def test_a_bad_date_is_refused_by_name(written):
    with pytest.raises(SandlotError, match="`date` must be a day"):
        game("", date=written)
