import pytest

from engine.core.game import Level
from engine.core.teams import AWAY
from engine.match import Match
from engine.record_book.appearances import appearances
from engine.record_book.feats import feats
from engine.record_book.milestones import Past, milestones
from engine.record_book.story import tell
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Scorebook
from tests.engine.record_book.family import HOMER, SIDE_OUT, STRIKEOUT, short_game
from tests.engine.scoring.test_box_score import family_game

SINGLE, DOUBLE, TRIPLE, WALK = "contact 4-5 ", "contact 5-5 ", "contact 6-6 ", "ball " * 4
CYCLE = HOMER + TRIPLE + DOUBLE + SINGLE
FAMILY = {"Mia", "Dad", "Leo"}
NO_RECORDS = dict.fromkeys(["hits", "home runs", "runs batted in", "strikeouts"], 0)


def headlines(steps, before=None, **game):
    match = short_game(steps, **game)
    return [each.headline for each in milestones(match, Scorebook.of(match.timeline), before)]


def test_a_cycle_is_one_persons_four_hits_and_comes_once_with_the_last_of_them():
    timeline = short_game(CYCLE + CYCLE).timeline
    assert [(each.feat, each.step) for each in feats(timeline, Scorebook.of(timeline))] == [
        ("cycle", 7)
    ]
    assert feats(timeline, Scorebook.of(timeline, 7)) == []
    assert headlines(CYCLE, away="Mia Leo") == []


def test_a_hit_cut_short_by_a_walk_off_does_not_complete_a_cycle():
    assert headlines(HOMER * 2 + SIDE_OUT + HOMER + SINGLE + DOUBLE + SINGLE + TRIPLE) == []


def test_a_grand_slam():
    assert headlines(WALK * 3 + HOMER, away="Mia Leo") == ["Leo hits a grand slam!"]
    assert headlines(WALK * 2 + HOMER) == []


@pytest.mark.parametrize(
    ("steps", "game", "found"),
    [
        (HOMER + SIDE_OUT * 6, {}, ["Mia throws a perfect game!"]),
        (HOMER + SIDE_OUT * 6, {"away": "Mia Leo"}, ["Reds throw a perfect game!"]),
        (HOMER + SIDE_OUT * 6, {"away": ""}, ["Reds throw a perfect game!"]),
        (HOMER + SIDE_OUT + WALK + SIDE_OUT * 5, {}, ["Mia throws a no-hitter!"]),
        (HOMER + SIDE_OUT + SINGLE + SIDE_OUT * 5, {}, []),
        (HOMER + SIDE_OUT * 5 + STRIKEOUT * 2, {}, []),
        (HOMER + SIDE_OUT * 5 + STRIKEOUT + "concede:home", {}, []),
        (HOMER + SIDE_OUT * 4 + "call-game", {}, []),
    ],
)
def test_a_no_hitter_takes_three_innings_and_the_end_of_the_game(steps, game, found):
    assert headlines(steps, innings=3, **game) == found


def test_a_first_home_run_is_a_persons_and_only_their_first():
    before = Past(frozenset({"Leo"}), NO_RECORDS, FAMILY)
    assert headlines(HOMER * 4, before, away="Mia Leo") == ["Mia’s first home run!"]
    assert headlines(HOMER, before, computers={AWAY: Level.ROOKIE}) == []


def test_a_family_record_falls_once_when_it_is_passed_and_not_when_it_is_equalled():
    before = Past(frozenset({"Mia"}), NO_RECORDS | {"runs batted in": 2, "strikeouts": 2}, FAMILY)
    assert headlines(HOMER * 2 + STRIKEOUT * 2, before) == []
    assert headlines(HOMER + WALK * 2 + HOMER * 2 + SIDE_OUT, before) == [
        "Mia breaks the family record for runs batted in at What About Baseball!",
        "Dad breaks the family record for strikeouts at What About Baseball!",
    ]


def test_a_sides_feat_is_everyones_and_a_batters_is_their_own():
    match = short_game(WALK * 3 + HOMER + SIDE_OUT * 6, away="Mia Leo", innings=3)
    assert {each.name: each.feats for each in appearances(match)} == {
        "Mia": ("perfect game",),
        "Leo": ("grand slam", "perfect game"),
        "Dad": (),
    }


def test_the_rarest_milestone_leads_the_story():
    timeline = short_game(WALK * 3 + CYCLE + SIDE_OUT * 2).timeline
    book = Scorebook.of(timeline)
    story = tell(timeline, book, feats(timeline, book))
    assert (story.headline, story.subhead) == (
        "Mia hits for the cycle!",
        "Reds shut out Blues, 5–0",
    )
    assert "one game. Mia hits a grand slam! Reds shut out Blues, 5–0. Reds went" in story.lede


@pytest.mark.parametrize("key", ["commons", "draft"])
def test_a_cards_home_run_belongs_to_the_person_whose_turn_it_was(key):
    match = Match(family_game(key, True))
    book = Scorebook.of(match.timeline)
    team, before = book.teams[AWAY], Past(frozenset(), NO_RECORDS, FAMILY)
    mia, dad = (BattingLine(*each.batting) for each in appearances(match)[:2])
    assert mia + dad == sum(team.batting.values(), BattingLine())
    boxes = [box for half in team.halves for box in half.boxes]
    homers = {box.step: team.people[n % 2] for n, box in enumerate(boxes) if box.line.home_runs}
    found = milestones(match, book, before)
    firsts = [(m.step, m.name) for m in found if m.feat == "first home run" and m.side is AWAY]
    assert bool(firsts) == bool(homers)
    assert all(homers[step] == name for step, name in firsts)
