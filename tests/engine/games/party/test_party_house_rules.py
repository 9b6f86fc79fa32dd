import pytest

from engine.core.events import Play, PlayKind
from engine.core.game import Level
from engine.core.teams import AWAY
from engine.core.timeline import Timeline
from engine.games.party.evaluator import PartyEvaluator
from engine.games.party.game import PARTY
from engine.games.party.positions import share
from engine.games.party.setup import Character, PartyOptions, PartySetup, PartyTeam
from engine.scoring.scorebook import Scorebook
from tests.support import last_play, play, played_game


def setup(people=3, **options):
    away, home = (
        PartyTeam(people=tuple(Character(f"{side} {n}") for n in range(people))) for side in "AH"
    )
    return PartySetup(options=PartyOptions(**options), away=away, home=home)


def batter_up(chosen):
    timeline = Timeline(PARTY, chosen)
    while timeline.prompt.topic == "position":
        timeline.play(timeline.prompt.answers[0])
    return timeline


def test_a_quick_game_starts_every_batter_at_one_and_one():
    timeline = play(batter_up(setup(quick=True)), "contact 1-8 1-8")
    assert last_play(timeline).kind is PlayKind.STRIKEOUT
    assert last_play(play(timeline, "contact 2-1 2-1 2-1")).kind is PlayKind.WALK


def test_the_odds_of_a_quick_game_start_from_that_count():
    def reasons(chosen):
        timeline = batter_up(chosen)
        return timeline, PartyEvaluator(timeline.rules)

    (quick, quick_odds), (usual, usual_odds) = reasons(setup(quick=True)), reasons(setup())
    assert quick_odds.explain(quick.state, "power") != usual_odds.explain(usual.state, "power")


@pytest.mark.parametrize("people", [1, 2, 3, 4, 7])
def test_the_pitching_passes_round_each_inning(people):
    timeline = played_game("party", 1, Level.EXPERT, setup(people, pass_pitching=True, ties=True))
    halves = Scorebook.of(timeline).teams[AWAY].halves
    pitchers = [{e.pitcher.name for _, e in half.events if isinstance(e, Play)} for half in halves]
    assert pitchers == [{f"H {inning % people}"} for inning in range(9)]
    for seats, posts in zip(timeline.state.sides, timeline.state.posts, strict=True):
        assert {posts.count(seat) for seat in seats} == {share(people)}


def test_in_a_mixer_whoever_has_waited_longest_pitches():
    timeline = played_game("party", 1, setup=setup(2, mixer=True, pass_pitching=True, innings=2))
    assert len({half.boxes[0].play.pitcher for half in Scorebook.of(timeline).halves}) >= 3


def test_pitching_may_be_capped_apart_from_the_other_modifiers():
    options = PartyOptions(pitching_limit=1)
    options.check(Character("Mia", power=2, pitching=1))
    with pytest.raises(ValueError, match=r"Pitching must be from 0 to \+1"):
        options.check(Character("Mia", pitching=2))


def test_a_modifier_below_nothing_is_refused_with_its_limit():
    with pytest.raises(ValueError, match=r"Contact must be from 0 to \+2"):
        PartyOptions().check(Character("Mia", contact=-1))
