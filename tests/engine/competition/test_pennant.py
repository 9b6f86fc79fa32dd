from collections import Counter
from itertools import pairwise, product

import pytest
from msgspec.structs import replace

from engine.competition.organiser import organiser_for
from engine.competition.pennant import TIERS, next_tier, opponents, pennant_race
from engine.competition.playing import simulate
from engine.competition.rivals import RIVALS
from engine.competition.state import CompetitionState
from engine.competition.styles import CAUTIOUS, HOARDER, RECKLESS, is_late
from engine.core.game import Level
from engine.core.prompts import takes
from engine.games import game_named


def race(key, tier=1):
    organiser = organiser_for(game_named(key))
    setup = organiser.game.exhibition()
    ours, *others = (
        replace(setup.away, name=look.name, **organiser.race_handicap) for look in RIVALS[:8]
    )
    options = replace(setup.options, innings=6, **organiser.race_options)
    return organiser, pennant_race(key, options, ours, others, tier=tier)


def test_each_league_up_is_harder_and_the_first_has_every_level_and_style():
    seasons = [race("wab-basic")[1]]
    while harder := next_tier(seasons[-1]):
        seasons.append(harder)
    assert [season.name for season in seasons] == [tier.name for tier in TIERS]
    assert {each.computer for each in seasons[0].entrants[1:]} == set(Level)
    assert {each.style for each in seasons[0].entrants[1:]} == {CAUTIOUS, RECKLESS, HOARDER}
    skills = [[list(Level).index(e.computer) for e in s.entrants[1:]] for s in seasons]
    for easier, harder in pairwise(skills):
        assert easier != harder and all(map(int.__le__, easier, harder))
    assert all(season.teams == seasons[0].teams and season.people == [0] for season in seasons)


def test_the_player_meets_the_weakest_first():
    games = CompetitionState(race("wab-basic")[1]).peoples_games
    assert [max(fixture.teams) for fixture in games] == [1, 2, 3, 4, 5, 6, 7]


def test_a_coach_has_a_do_over_for_each_star():
    organiser, competition = race("wab-basic")
    state = CompetitionState(competition)
    setups = [organiser.setup(state, fixture) for fixture in state.peoples_games]
    assert [sorted((s.away.do_overs, s.home.do_overs)) for s in setups] == [
        [theirs, 3] for theirs in (1, 1, 1, 1, 2, 2, 3)
    ]


def test_no_opponent_has_the_players_name_colour_or_emblem():
    for look, namesake, other in product(RIVALS, repeat=3):
        ours = replace(look, name=namesake.name.upper(), emblem=other.emblem)
        teams = [ours, *opponents(ours)]
        assert len({t.name.upper() for t in teams}) == len({t.emblem for t in teams}) == 8
        assert ours.colour not in [team.colour for team in teams[1:]]


@pytest.mark.parametrize(
    ("key", "risks", "cards"),
    [
        ("wab-basic", ("send",), ("do-over",)),
        ("commons", ("steal", "fences"), ("out-card", "hit-card", "double-card", "advance")),
    ],
)
def test_a_managers_style_shows_in_its_games(key, risks, cards):
    organiser, competition = race(key)
    for team in range(8):
        competition = competition.with_entrant(team, computer=Level.ROOKIE)
    taken, early, late = Counter(), Counter(), Counter()
    state = CompetitionState(replace(competition, seed=5))
    for fixture, match, *_ in simulate(organiser, state, playoffs=False):
        timeline = match.timeline
        for before, step in zip(timeline.states(), timeline.steps, strict=False):
            if step.answer.startswith(risks + cards):
                while not takes(prompt := timeline.rules.prompt(before), step.answer):
                    before = timeline.rules.apply(before, "pass")[0]
                tally = taken if step.answer in risks else (early, late)[is_late(before.situation)]
                tally[competition.entrants[fixture.teams[prompt.side]].style] += 1
    assert taken[CAUTIOUS] == 0 < taken[HOARDER] / 2 < taken[RECKLESS] / 3
    assert early[HOARDER] == 0 < min(late[HOARDER], early[RECKLESS])
