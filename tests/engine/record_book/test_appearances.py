import pytest
from msgspec.structs import replace

from engine.core.game import Level
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Mark, Match
from engine.record_book.appearances import appearances, leaders, people_in
from engine.record_book.rematch import rematch
from engine.scoring.lines import BattingLine, PitchingLine
from engine.scoring.scorebook import Scorebook
from tests.engine.record_book.family import (
    AWAY_WIN,
    HOMER,
    SIDE_OUT,
    party_game,
    party_setup,
    short_game,
)
from tests.support import play, played_game


def results(match):
    return [(each.name or each.level, each.outcome) for each in appearances(match)]


def test_people_who_bat_get_their_own_lines():
    mia, leo, dad = appearances(short_game(AWAY_WIN, away="Mia Leo"))
    assert BattingLine(*mia.batting) == BattingLine(
        plate_appearances=2, at_bats=2, runs=1, hits=1, home_runs=1, rbi=1, strikeouts=1
    )
    assert BattingLine(*leo.batting) == BattingLine(plate_appearances=2, at_bats=2, strikeouts=2)
    assert (PitchingLine(*mia.pitching).outs, PitchingLine(*leo.pitching).outs) == (3, 0)
    assert (dad.outcome, dad.score, PitchingLine(*dad.pitching).era) == ("L", (0, 1), 9)


def test_an_unfinished_game_and_a_nameless_one_count_for_nothing():
    assert appearances(short_game(HOMER)) == appearances(short_game(AWAY_WIN, "", "")) == []


def test_conceding_is_a_loss_and_a_called_game_may_be_a_tie():
    assert results(short_game(HOMER + "concede:away")) == [("Mia", "L"), ("Dad", "W")]
    called = short_game(SIDE_OUT * 2 + "call-game", innings=9)
    assert results(called) == [("Mia", "T"), ("Dad", "T")]


def test_the_computer_plays_for_itself_unless_it_was_handed_the_seat():
    computer = {1: Level.EXPERT}
    assert results(short_game(AWAY_WIN, computers=computer))[1] == (Level.EXPERT, "L")
    handed = short_game(AWAY_WIN, computers=computer, marks=[Mark.HANDED_OVER])
    assert results(handed)[1] == ("Dad", "L")


def test_a_name_counts_once_and_never_against_itself():
    assert results(short_game(AWAY_WIN, "Mia Leo mia", "Dad LEO")) == [("Mia", "W"), ("Dad", "L")]


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_game_credits_one_person_a_side_with_the_teams_lines(key):
    setup = party_setup(False, "Mia", "Dad") if key == "party" else game_named(key).exhibition()
    away, home = replace(setup.away, players=("Mia",)), replace(setup.home, players=("Dad",))
    setup = replace(setup, away=away, home=home, options=replace(setup.options, innings=2))
    timeline = played_game(key, 2, setup=setup)
    book = Scorebook.of(timeline)
    found = appearances(Match(timeline))
    assert [each.name for each in found] == ["Mia", "Dad"]
    assert found[book.result.winner].outcome == "W"
    for each, team, other in zip(found, book.teams, book.teams[::-1], strict=True):
        assert each.score == (team.runs, other.runs)
        assert BattingLine(*each.batting).hits == team.hits
        if key != "party":  # where an NPC may pitch
            assert PitchingLine(*each.pitching).hits == other.hits


def test_at_party_ball_those_who_never_came_up_share_the_result():
    timeline = play(Timeline(game_named("party"), party_setup(False)), "concede:home")
    assert results(Match(timeline, {3: Level.ROOKIE})) == [
        ("Mia", "W"),
        ("Dad", "W"),
        ("Gran", "L"),
        (Level.ROOKIE, "L"),
    ]


def test_somebody_who_gave_no_name_at_party_ball_gets_no_page():
    setup = party_setup(False)
    people = tuple(replace(p, name=f"Player {n}") for n, p in enumerate(setup.home.people, 3))
    setup = replace(setup, home=replace(setup.home, people=people))
    assert people_in(Match(Timeline(game_named("party"), setup))) == ["Mia", "Dad"]


def test_a_mixer_goes_by_points_and_ties_share_the_win():
    shared = 0
    for seed in range(12):
        match = party_game(True, seed, innings=1)
        points = {member.person.name: member.points for member in match.timeline.state.members}
        best = {name for name in points if points[name] == max(points.values())}
        assert {name for name, outcome in results(match) if outcome == "W"} == best
        assert set(leaders(match.timeline)) == best
        shared += len(best) > 1
    assert 0 < shared < 12


def test_changing_ends_keeps_the_computer_in_its_own_seats():
    again = rematch(short_game(AWAY_WIN, computers={1: Level.EXPERT}), change_ends=True)
    assert (again.seats, again.computers, again.marks) == (
        ("Blues", "Reds"),
        {0: Level.EXPERT},
        set(),
    )
    party = rematch(party_game(False, computers={0: Level.ROOKIE}, away="Mia"), change_ends=True)
    assert (party.seats, party.computers) == (("Gran", "Leo", "Mia"), {2: Level.ROOKIE})
