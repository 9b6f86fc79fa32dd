"""Games that are reopened or taken back, and what becomes of those that followed."""

import pytest

from engine.competition.competition import Competition, Entrant, Format
from engine.core.timeline import CONCEDE
from engine.games import game_named
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.games import GameStore
from saves.running import next_match


class Cup:
    """A stored cup between people, whose games are won by concession."""

    def __init__(self, teams, best_of):
        setup = game_named("wab-basic").exhibition()
        entrants = tuple(Entrant(team=type(setup.away)(name=f"Team {n}")) for n in range(teams))
        self.store, self.games = CompetitionStore(Database()), GameStore(Database())
        self.store.create(
            Competition(
                game="wab-basic",
                options=setup.options,
                entrants=entrants,
                format=Format(best_of=best_of),
                seed=1,
            )
        )

    @property
    def saved(self):
        return self.store.load(1)

    def play(self, side):
        """The next game, which that side wins. Gives its fixture and its id."""
        saved = self.saved
        fixture = saved.state.unplayed[0]
        game = self.store.begin(saved, fixture, next_match(self.games, saved, fixture))
        game.match.timeline.play(CONCEDE[1 - side])
        self.games.save(game)
        return fixture, game.id

    def reopen(self, fixture, winning_side=None):
        game = self.store.game(self.saved, fixture)
        game.match.undo()
        if winning_side is not None:
            game.match.timeline.play(CONCEDE[1 - winning_side])
        self.games.save(game)

    def outside(self):
        """The ids of the games that have left the cup for Saved games."""
        self.store.load(1)
        return {each.id for each in self.games.summaries() if not each.competition}


@pytest.fixture
def finished():
    """Two semi-finals, and a final that went to its third game."""
    cup = Cup(4, (1, 3))
    return cup, [cup.play(1) for _ in range(5)]


def test_a_changed_semi_final_sends_the_whole_final_to_saved_games(finished):
    cup, played = finished
    cup.reopen(played[0][0])
    assert cup.outside() == set()  # it may yet end as it did
    cup.reopen(played[1][0], winning_side=0)  # whoever wins the other, the final is not the same
    assert cup.outside() == {id_ for _, id_ in played[2:]}
    assert len(cup.saved.entries) == 2


def test_a_game_that_a_series_no_longer_needs_goes_to_saved_games(finished):
    cup, played = finished
    cup.reopen(played[3][0], winning_side=0)
    assert cup.outside() == {played[4][1]}
    assert cup.saved.state.champion is not None


def test_a_changed_quarter_final_takes_only_its_own_line_of_the_bracket():
    cup = Cup(8, (1,))
    played = [cup.play(side) for side in (1, 1, 1, 1, 0, 0, 1)]
    cup.reopen(played[0][0], winning_side=0)
    assert cup.outside() == {played[4][1], played[6][1]}
