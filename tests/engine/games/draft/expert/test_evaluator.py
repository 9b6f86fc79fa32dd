from random import Random

import pytest
from msgspec.structs import replace

from engine.ai.chances import after_each
from engine.core.game import Level
from engine.core.prompts import Choice, Roll
from engine.core.teams import HOME
from engine.games.draft.cards.pool import pool_named
from engine.games.draft.club import DraftSetup, average_club
from engine.games.draft.expert.evaluator import DraftEvaluator
from engine.games.draft.game import DRAFT
from engine.games.draft.ready_clubs import ready_clubs
from engine.games.draft.rules import DraftRules
from tests.engine.games.draft.support import spot
from tests.support import play, played_game


def chance_at_start(away, home):
    rules = DraftRules(DraftSetup(away=away, home=home))
    return DraftEvaluator(rules).home_win(rules.start())


def expert_calls(game):
    expert = DRAFT.managers[Level.EXPERT](game.rules, Random(1))
    return expert.choose(game.state, game.prompt)


def test_equal_clubs_are_even_and_stars_are_favoured():
    stars = ready_clubs()[2]
    assert chance_at_start(stars, stars) == pytest.approx(0.5, abs=0.015)
    assert chance_at_start(average_club(), stars) > 0.68
    assert chance_at_start(stars, average_club()) < 0.32


def test_the_chance_before_a_roll_is_the_mean_of_those_after_it():
    game = played_game("draft", 2)
    evaluator = DraftEvaluator(game.rules)
    for state in game.states()[:-1:13]:
        if isinstance(prompt := game.rules.prompt(state), Roll):
            after = [evaluator.home_win(game.rules.apply(state, a)[0]) for a in prompt.answers]
            assert evaluator.home_win(state) == pytest.approx(sum(after) / len(after), abs=0.03)


def test_every_open_call_is_weighed_and_explained():
    game = played_game("draft", 3)
    evaluator = DraftEvaluator(game.rules)
    assert evaluator.home_win(game.state) == (game.state.situation.leader is HOME)
    for state in game.states():
        if isinstance(prompt := game.rules.prompt(state), Choice):
            for call, chance in after_each(game.rules, evaluator, state, prompt).items():
                assert 0 <= chance <= 1 and evaluator.explain(state, call).endswith(".")


@pytest.mark.parametrize(("steal", "call"), [(90, "steal:2"), (50, "pass")])
def test_expert_sends_only_a_good_runner(steal, call):
    club = average_club()
    club = replace(club, lineup=tuple(replace(card, steal=steal) for card in club.lineup))
    assert expert_calls(play(spot("1", 1, both=club), "pass")) == call


def test_expert_walks_ruth_and_draws_in_when_the_game_is_on_the_line():
    club = average_club()
    ruth = replace(pool_named().cards[0], positions=("C",))
    club = replace(club, lineup=(ruth, *club.lineup[1:]))
    assert expert_calls(spot("2", 2, 9, HOME, both=club)) == "walk"
    assert expert_calls(spot("13", 0, 9, HOME, both=average_club())).endswith(":in")


def test_expert_plays_a_whole_game():
    game = played_game("draft", 1, Level.EXPERT)
    assert game.finished and game.state.situation.inning >= 9
