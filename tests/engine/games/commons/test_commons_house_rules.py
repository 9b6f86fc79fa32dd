from random import Random

import pytest
from msgspec.structs import replace

from engine.ai.chances import accuracy
from engine.core.game import Level
from engine.core.teams import HOME
from engine.core.timeline import Timeline
from engine.games.commons.deck import SMALL_DECK, CommonsOptions, CommonsSetup
from engine.games.commons.expert.evaluator import CommonsEvaluator
from engine.games.commons.game import COMMONS
from engine.games.commons.ready_decks import ready_decks
from engine.games.commons.state import Hand
from tests.engine.games.commons.plain_cards import deck, moved_to
from tests.support import play, played_game

SMALL = ready_decks()[0].cut_down(SMALL_DECK)


def game(away=None, home=None, **options):
    away, home = away or deck("Away"), home or deck("Home")
    return Timeline(COMMONS, CommonsSetup(options=CommonsOptions(**options), away=away, home=home))


def test_a_side_may_start_with_fewer_gods_and_the_super_gods_may_be_left_out():
    timeline = game(home=replace(deck(), out_cards=0, hit_cards=1), super_gods=False)
    assert [dugout.hand for dugout in timeline.state.dugouts] == [
        Hand(3, 3, 3, 2, False, False),
        Hand(1, 0, 3, 2, False, False),
    ]
    assert play(timeline, "pass").prompt.topic == "walk"


def test_with_no_cap_ranks_are_not_counted():
    stars = deck(batters={place: {"rank": 10} for place in range(1, 51)})
    assert game(stars, cap=False).prompt.topic == "skip"
    with pytest.raises(ValueError, match="over the cap of 420"):
        game(stars)
    uncapped = stars.cut_down(SMALL_DECK._replace(cap=None))
    with pytest.raises(ValueError, match="total 220, over the cap of 168"):
        game(uncapped, SMALL, small_decks=True)


@pytest.mark.parametrize("whole", ready_decks(), ids=lambda whole: whole.name)
def test_every_ready_deck_cuts_down_to_a_legal_small_one_that_keeps_its_top(whole):
    small = whole.cut_down(SMALL_DECK)
    assert small.faults(SMALL_DECK) == [] and small.batters[:9] == whole.batters[:9]


def test_a_small_deck_runs_out_of_pitchers_after_four():
    timeline = play(game(SMALL, SMALL, small_decks=True), "skip skip skip skip")
    assert timeline.prompt.answers == ("pitcher:1", "pitcher:2", "pitcher:3", "pitcher:4")


def test_expert_plays_nine_innings_with_small_decks_through_every_shortage():
    setup = game(SMALL, SMALL, small_decks=True).setup
    states = played_game("commons", 1, Level.EXPERT, setup).states()
    assert {"pick-pitcher", "remove"} <= {state.phase for state in states}
    assert max(place for state in states for place in state.offence.batters) == 20


def test_expert_spends_a_card_that_it_would_keep_if_mercy_lets_it_end_the_game():
    def call(**options):
        hand = {"hand": Hand(0, 1, 0, 0, False, False)}
        spot = {"batting": HOME, "outs": 2, "runs": (3, 0), "phase": "out-card"}
        timeline = moved_to(game(*ready_decks()[:2], **options), "", hand, hand, **spot)
        expert = COMMONS.managers[Level.EXPERT](timeline.rules, Random())
        return expert.choose(timeline.state, timeline.prompt)

    assert (call(), call(mercy=3)) == ("pass", "out-card")


@pytest.mark.parametrize(
    ("options", "word"),
    [({"super_gods": False}, "estimated"), ({"mercy": 5}, "rough"), ({"cap": False}, "rough")],
)
def test_the_odds_say_when_they_are_rough(options, word):
    assert accuracy(CommonsEvaluator(game(**options).rules)) == word
